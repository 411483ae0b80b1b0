"""Puts any game state on one handheld, and visits every frame that its seat can reach."""

from types import SimpleNamespace

from buzzdeck.rig import Rig
from engine.autoplay import RANDOM, Autoplay
from engine.game import MISS
from engine.newgame import new_game
from handheld.link.packet import MATCH, RESULT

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
    """The pages see only a session, so a few lines can stand in for the whole link."""

    def __init__(self, name=b""):
        rig = Rig(1, link="none")
        self.unit = rig.units[0]
        self.unit.check_overlaps = True
        rig.switch_on()
        self.name = name.ljust(6, b"\0")

    def _seat(self, game, seat):
        app, load = self.unit.app, self.unit.importer.load
        layout = load("handheld.link.packet").Roster
        roster = layout(bytearray(layout.SIZE))
        roster.members, roster.mode, roster.players = 255, game.state[0], game.players
        roster.stage = RESULT if game.over() else MATCH
        roster.seats[:] = bytes(range(8))
        for slot in range(8):
            roster.profile(slot).name[:] = self.name
        app.names = load("handheld.names").Names(roster, seat)
        app.session = SimpleNamespace(
            roster=roster,
            finale=None,
            seat=seat,
            slot=seat,
            view=lambda: game.view(0).view(1) if seat < 0 else game.view(seat),
            times=lambda: [
                (999, 59999, -59999)[each % 3] * (each < game.players) for each in range(8)
            ],
            feats=lambda: load("handheld.link.feats").Feats(b"\xea\x5f\0\xff\xff\xff"),
            prompt=lambda: 0,
            asking=lambda: False,
            leads=lambda: not seat,
            **dict.fromkeys(("watched", "pressed", "move"), lambda *_: None),
        )
        return app, lambda name: load("handheld.pages." + name).Page

    def watched(self, game):
        """Yields what a latecomer is shown."""
        app, kind = self._seat(game, -1)
        page = kind("result" if game.over() else "watch")(app, 0)
        page.refresh()
        yield self._draw("scores", page)
        if not game.over() and game.pause_ms() and page.screen.PUBLIC_NEWS:
            page.news_until = 1
            yield self._draw("news", page)

    def frames(self, game, seat):
        """Yields (what, text, frame bytes). Drawing off the screen or over anything raises."""
        app, kind = self._seat(game, seat)
        page = kind("play")(app, 1)
        page.refresh()
        if game.pause_ms():
            yield from self._beats("news", page)
        page.news_until = 0
        if game.over():
            for party in (0, 1):
                yield from self._beats("ceremony", kind("ceremony")(app, party))
            page = kind("result")(app, 0)
            page.refresh()
            yield self._draw("result", page)
        elif game.racing():
            yield from self._race(page, page.race)
        else:
            yield from self._turn(page, page.turn)

    def _beats(self, what, page):
        """Plays an animation, and yields what is there a moment before each redraw and the end."""
        canvas, now = self.unit.app.canvas, 0
        canvas.motion.begin(0)
        while True:
            canvas.clear()
            canvas.motion.before_redraw(now)
            page.draw(canvas)
            while canvas.motion.running() and not canvas.motion.needs_redraw(now):
                now = max(canvas.motion.step(now), now + 150)
            yield what, canvas.read(), bytes(canvas.frame)
            if not canvas.motion.running():
                return

    def _draw(self, what, page):
        canvas = self.unit.app.canvas
        canvas.clear()
        canvas.motion.skip()
        canvas.motion.before_redraw(0)
        page.draw(canvas)
        return what, canvas.read(), bytes(canvas.frame)

    def _race(self, page, race):
        yield self._draw("race", page)
        if race.state == 0:
            race.drawn(0)
            race.press(500)
            yield self._draw("pressed", page)
            wrong = [
                each for each in race.ring if not race.screen.view.wins_race(race.screen.seat, each)
            ]
            for action, fault in [(each, "") for each in wrong[:1]] + [(MISS, "Too long!")]:
                race._claim(action, fault)
                yield self._draw("missed", page)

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
