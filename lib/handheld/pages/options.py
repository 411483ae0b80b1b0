"""The menu inside a match, which goes on meanwhile unless the player is alone."""

from handheld.fields import bits
from handheld.pages.menu import TableMenu
from handheld.pages.page import heading
from handheld.pages.standings import standings
from handheld.wording import mid_sentence

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(TableMenu):
    def items(self) -> list[tuple]:
        app, session, roster = self.app, self.session, self.session.roster
        rows: list[tuple] = [("Back to the game", app.go_back)]
        playable = self.orders.has_mode(roster.mode)
        if roster.in_match():
            rows = self._consents() + rows
            if session.seat < 0 and playable:
                rows += self._seats_to_ask_for()
        if playable:
            rows.append(("How to play", app.open, "rules", roster.mode))
        if app.light.has_sound:
            rows.append(
                ("Sound: " + ("off" if app.owner.saved.mute else "on"), app.owner.toggle_sound)
            )
        if app.power.percent >= 0:
            rows.append(("Battery: %d%%" % app.power.percent, None))
        if session.leads():
            rows.append(("Run the table", app.open, "table"))
            if roster.in_match():
                ending = [("End it; nobody scores", roster.match)]
                rows.append(("End this game", self.ask, "Really end it?", ending, self.orders.end))
        if session.seat < 0:
            return rows + [("Leave the table", self.leave)]
        sure = [("Leave" if session.patient else "Leave; a bot plays on", False)]
        return rows + [("Leave the match", self.ask, "Really leave?", sure, self.leave)]

    def _consents(self) -> list[tuple]:
        session, roster, names = self.session, self.session.roster, self.app.names
        rows: list[tuple] = []
        for slot in bits(roster.present()) if session.leads() else ():
            seat = self.orders.seat_wanted_by(slot)
            if 0 <= seat < roster.players:
                label = "Let %s play for %s" % (names.players[slot], names.seats[seat])
                rows.append((label, self.orders.give_seat, bytes(roster.profile(slot).identity)))
        return rows

    def _seats_to_ask_for(self) -> list[tuple]:
        session, roster, names = self.session, self.session.roster, self.app.names
        if self.orders.seat_wanted_by(session.slot) >= 0:
            label = "Asked %s; take it back" % mid_sentence(names.players[roster.leader])
            return [(label, self.orders.ask_for_seat, -1)]
        return [
            ("Ask to play for " + names.seats[seat], self.orders.ask_for_seat, seat)
            for seat in range(roster.players)
            if not roster.members >> roster.seats[seat] & 1
        ]

    def head(self, canvas: "Canvas") -> int:
        session, view = self.session, self.session.view()
        if not view:
            return heading(canvas, "Menu")
        state = (
            "Paused"
            if session.roster.present() == 1 << session.slot and session.seat >= 0
            else "Scores"
        )
        state = "Game over" if view.over() else state
        heading(canvas, "%s (%s wins)" % (state, "low" if view.LOWEST_WINS else "high"))
        return standings(canvas, self.app.names.seats, view.scores(), view)
