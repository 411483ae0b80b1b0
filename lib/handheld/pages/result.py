"""Who won, the party's scoreboard, and what to play next."""

from engine import const
from handheld.art.marks import SHEET as MARKS
from handheld.fields import count
from handheld.link.packet import AGAIN, IDLE, TO_LOBBY
from handheld.pages.menu import Menu, heading
from handheld.pages.standings import standings, who_won

if False:  # for annotations only
    from typing import Any

    from handheld.app import App
    from handheld.canvas import Canvas

_STAR = const(4)


class Page(Menu):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.view = self.session.view()
        self.names = app.names.seats  # as they played, whoever comes or goes now
        self._party_scores = False

    def items(self) -> list[tuple]:
        session, roster = self.session, self.session.roster
        leave = ("Leave the table", session.leave)
        if roster.in_party and not self._party_scores:
            return [("Party scores", self._show_party), leave]
        if session.leads():
            again = "Next game" if roster.in_party and roster.party_under_way() else "Play again"
            return [
                (again, session.order, AGAIN),
                ("Back to the lobby", session.order, TO_LOBBY),
                ("Run the table", self.app.open, "table"),
                leave,
            ]
        if roster.profile(roster.leader).mood == IDLE:
            return [("Take the lead", session.take_lead), leave]
        return [(self.app.names.slots[roster.leader] + " picks what is next", None), leave]

    def _show_party(self) -> None:
        self._party_scores = True

    def _who(self, seats: list[int], verb: str) -> str:
        return who_won([self.names[seat] for seat in seats], verb)

    def head(self, canvas: "Canvas") -> int:
        view = self.view
        if self._party_scores:
            return self._draw_party(canvas)
        if not view:
            return heading(canvas, "The game is over")
        winners = view.winners()
        if view.TEAM:
            team = "They" if self.session.seat < 0 else "You"
            heading(canvas, team + " all won!" if winners else "Out of rounds")
            return self._draw_team(canvas, view)
        heading(canvas, self._who(winners, "won!"))
        return standings(canvas, self.names, view.scores(), view.LOWEST_WINS)

    def _draw_team(self, canvas: "Canvas", view: "Any") -> int:
        rounds = view.scores()[0]
        if not view.winners() or view.TEAM_RECORD_ROW < 0:
            canvas.paragraph("The team took %d rounds." % rounds, 14)
            return 27
        from handheld.records import team_place

        best = self.app.owner.saved.team_rounds[team_place(view.TEAM_RECORD_ROW, view.players)]
        canvas.text("Rounds: %d, par %d" % (rounds, view.par()), 0, 12)
        if best:
            canvas.text("Best with %d players: %d" % (view.players, best - 1), 0, 20)
        for star in range(view.stars(rounds)):
            canvas.sprite(MARKS, _STAR, 121 - 8 * star, 12)
        canvas.invert(0, 29, 128, 1)
        return 30

    def _draw_party(self, canvas: "Canvas") -> int:
        roster = self.session.roster
        points = roster.party_points()
        title = "Party: game %d of %d" % (count(roster.played), count(roster.playlist))
        if roster.played == roster.playlist:
            best = [seat for seat in range(len(points)) if points[seat] == max(points)]
            title = self._who(best, "won the party!" if len(best) < 2 else "tied!")
        heading(canvas, title)
        return standings(canvas, self.names, points, False)
