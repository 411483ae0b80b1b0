"""Who won, the party's scoreboard, and what to play next."""

from engine.catalog import load
from handheld.drivers.light import WON
from handheld.link.desk.requests import AGAIN, LOBBY
from handheld.pages.menu import Menu, heading
from handheld.pages.saved import Saved
from handheld.pages.standings import standings

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.record = record = app.node.shown or app.node.held
        game = app.game()
        self.party_scores = False
        self.games = 0
        if record.party:
            self.games = len(load("handheld.link.desk.party").playlist(record.playlist))
        if app.unsaved:
            app.unsaved = False
            won = app.node.seat in game.winners()
            app.light.signal(WON * won)
            saved = Saved()
            saved.count_game(game.state[0], won, app.best_ms)
            saved.save()
        app.best_ms = 0

    def items(self) -> list[tuple]:
        app = self.app
        rows: list[tuple] = [("Leave the table", app.open, "leaving")]
        if self.games and not self.party_scores:
            return [("Party scores", setattr, self, "party_scores", True)] + rows
        leader = (app.record or self.record).leader()
        if leader != app.node.seat:
            return [(app.names()[leader] + " picks what is next", self.refresh)] + rows
        again = "Next game" if self.record.party < self.games else "Play again"
        return [(again, self._ask, AGAIN), ("Back to the lobby", self._ask, LOBBY)] + rows

    def _ask(self, request: int) -> None:
        self.app.node.request(request, self.app.now)

    def _who(self, seats: list[int], verb: str) -> str:
        names = [self.app.names()[seat] for seat in seats]
        return "%s %s" % (" and ".join(names) if len(names) < 3 else "%d of you" % len(names), verb)

    def head(self, canvas: "Canvas") -> int:
        game, names = self.app.game(), self.app.names()
        if self.party_scores:
            points = list(self.record.points)[: game.players]
            best = [seat for seat in game.seats() if points[seat] == max(points)]
            title = "Party: game %d of %d" % (self.record.party, self.games)
            if self.record.party == self.games:
                title = self._who(best, "won the party!" if len(best) < 2 else "tied!")
            heading(canvas, title)
            return standings(canvas, names, points, False)
        winners = game.winners()
        if game.TEAM:
            heading(canvas, "You all won!" if winners else "Out of rounds")
            canvas.paragraph("The team took %d rounds." % game.scores()[0], 14)
            return 27
        heading(canvas, self._who(winners, "won!"))
        return standings(canvas, names, game.scores(), game.LOWEST_WINS)
