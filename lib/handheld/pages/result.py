"""Who won, the party's scoreboard, and what to play next."""

from engine import const
from handheld.art.marks import SHEET as MARKS
from handheld.fields import count
from handheld.link.extra.standings import party_standings
from handheld.pages.menu import WaitingRoom
from handheld.pages.page import heading
from handheld.pages.standings import standings, who_won
from handheld.wording import counted

if False:  # for annotations only
    from typing import Any

    from handheld.app import App
    from handheld.canvas import Canvas

_STAR = const(4)


class Page(WaitingRoom):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.view = self.session.view()
        self._party_scores = False

    def items(self) -> list[tuple]:
        session, roster = self.session, self.session.roster
        leave = ("Leave the table", self.leave)
        if roster.in_party and not self._party_scores:
            return [("Party scores", self._show_party), leave]
        if session.leads():
            again = "Next game" if roster.in_party and roster.party_under_way() else "Play again"
            return [
                (again, self.orders.play_on),
                ("Back to the lobby", self.orders.to_lobby),
                ("Run the table", self.app.open, "table"),
                leave,
            ]
        waiting = (self.app.names.players[roster.leader] + " picks what is next", None)
        return (self.take_lead_row() or [waiting]) + [leave]

    def _show_party(self) -> None:
        self._party_scores = True

    def head(self, canvas: "Canvas") -> int:
        view, roster, names = self.view, self.session.roster, self.app.names.seats
        if self._party_scores or roster.in_party and roster.party_is_over():
            return self._draw_party(canvas)
        if not view:
            return heading(canvas, "The game is over")
        winners = view.winners()
        if view.TEAM:
            team = "They" if self.session.seat < 0 else "You"
            heading(canvas, team + " all won!" if winners else "Out of rounds")
            return self._draw_team(canvas, view)
        heading(canvas, who_won([names[seat] for seat in winners], "won!"))
        return standings(canvas, names, view.scores(), view)

    def _draw_team(self, canvas: "Canvas", view: "Any") -> int:
        rounds = view.scores()[0]
        if not view.winners() or view.TEAM_RECORD_ROW < 0:
            canvas.paragraph("The team took %s." % counted(rounds, "round"), 14)
            return 27
        from handheld.records import fewest_rounds

        best = fewest_rounds(self.app.owner.saved, view)
        canvas.text("Rounds: %d, par %d" % (rounds, view.par()), 0, 12)
        if best >= 0:
            canvas.text("Best with %d players: %d" % (view.players, best), 0, 20)
        for star in range(view.stars(rounds)):
            canvas.sprite(MARKS, _STAR, 121 - 8 * star, 12)
        canvas.invert(0, 29, 128, 1)
        return 30

    def _draw_party(self, canvas: "Canvas") -> int:
        roster = self.session.roster
        players, points = party_standings(roster)
        names = [self.app.names.players[player] for player in players]
        title = "Party: game %d of %d" % (count(roster.played), count(roster.playlist))
        if roster.party_is_over():
            best = names[: points.count(points[0])]
            title = who_won(best, "tied!" if best[1:] else "won the party!")
        heading(canvas, title)
        if self._party_scores:
            return standings(canvas, names, points)
        games = counted(count(roster.played), "game")
        canvas.text(counted(points[0], "point") + " in " + games, 64, 16, 1)
        canvas.invert(0, 28, 128, 1)
        return 30
