"""Puts any game state on one handheld, and visits every frame that its seat can reach."""

from buzzdeck.testing import Table
from engine.autoplay import RANDOM, Autoplay
from engine.newgame import new_game
from handheld.link.wire import LOBBY_SIZE

WIDEST_NAME = b"WMWMWM"


def states(mode, players, seed, options=None, level=RANDOM, most=400):
    """Copies of the game along one match."""
    game = new_game(mode, players, seed, options)
    bots = Autoplay(game, [level] * players, seed)
    for _ in range(most):
        yield type(game)(bytearray(game.state))
        if game.over():
            return
        bots.step()


class Stage:
    def __init__(self, name=b""):
        self.unit = Table(1, link="none", render=False)._units[0]
        self.unit.check_overlaps = True
        self.unit.power_off()
        self.unit.power_on(0)
        self.unit.world.advance(10)
        self.name = name.ljust(6, b"\0")

    def frames(self, game, seat):
        """Yields (what, text, frame bytes). Drawing off the screen or over anything raises."""
        app, load = self.unit.app, self.unit.importer.load
        times = (59999).to_bytes(2) * 8 * game.RACES
        record = load("handheld.link.wire").Record(bytearray(LOBBY_SIZE) + game.state + times)
        record.members = game.everyone()
        app.node.sit(1, seat, app.now)
        for peer in app.node.peers:
            peer.name[:] = self.name
        app.node.held = app.node.shown = app.record = record.unpack()
        app.told = 1 << 16
        page = app.page = load("handheld.pages.play").Page(app)
        page.refresh()
        if game.pause_ms():
            yield self._draw("news", page)
        page.news_until = 0
        if game.over():
            page = load("handheld.pages.result").Page(app)
            page.refresh()
            yield self._draw("result", page)
        elif game.racing():
            yield from self._race(page, page.control)
        else:
            yield from self._turn(page, page.control)

    def _draw(self, what, page):
        canvas = self.unit.app.canvas
        canvas.clear()
        page.draw(canvas)
        return what, canvas.read(), bytes(canvas.frame)

    def _race(self, page, race):
        yield self._draw("race", page)
        if race.state == 0:
            race.drawn(0)
            race.press(500)
            yield self._draw("pressed", page)

    def _turn(self, page, turn):
        for index, key in enumerate(list(turn.keys)):
            turn.index = index
            yield self._draw("choice" if key >= 0 else "look", page)
            if key >= 0x8000:
                turn.hold()
                for inner in range(len(turn.keys)):
                    turn.index = inner
                    yield self._draw("second", page)
                turn.hold()  # the last key goes back
