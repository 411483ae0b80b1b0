"""Puts any game state on one handheld, and visits every frame that its seat can reach."""

import itertools
import sys
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any, NamedTuple

from buzzdeck.check.subject import Place
from buzzdeck.check.tracing import place_of
from buzzdeck.hardware.inspector import DrawingError
from buzzdeck.rig import Rig
from engine.game import MISS, Game
from handheld.link.packet import MATCH, RESULT
from handheld.screens.screen import GROUP

# Each has all 30 pixels. They differ, since a name that is taken is cut short and numbered.
_AS_WIDE = b"Amanda Dawson Rowena Mohsen Magnus Amadou Vaughn Maryam".split()
WIDEST_NAME = _AS_WIDE[0]

# For each of a screen's methods, the first row that is not its own. A race has no rule there.
_ROWS = {"news": 54, "draw": 54, "draw_race": 56, "draw_sweep": 56}


class Frame(NamedTuple):
    what: str
    text: str
    pixels: bytes


class OverTheLine(DrawingError):
    """A screen drew where the bottom line goes."""

    def __init__(self, method: str, row: int) -> None:
        super().__init__(f"{method}() draws in row {row} or below, which is the bottom line's")
        self.method, self.row = method, row


class Stage:
    """The pages see only a session, so a few lines can stand in for the whole link.

    Drawing off the screen, or over anything, raises DrawingError.
    """

    def __init__(self, name: bytes = b"", is_typical: bool = False) -> None:
        """Press times and awards are the longest that there can be, unless it `is_typical`."""
        self._times = (812, 1040, -655) if is_typical else (999, 59999, -59999)
        self._feats = bytes(6) if is_typical else b"\xea\x5f\0\xff\xff\xff"
        rig = Rig(1, link="none")
        self.unit = rig.units[0]
        self.unit.check_overlaps = True
        rig.switch_on()
        self.name = name
        self.canvas = self.unit.app.canvas
        self.screen: Any = None  # the latest
        self.cued_at: list[Place] = []  # the callers that asked for the animation that failed
        self._over, self.canvas.motion.over = self.canvas.motion.over, self._cue

    def _cue(self, ms: int, length: int, draw: Callable[..., None], *arguments: Any) -> None:
        callers = [place_of(sys._getframe(1)), place_of(sys._getframe(2))]  # `at` calls `over`

        def cued(*given: Any) -> None:
            try:
                draw(*given)
            except Exception:
                self.cued_at = callers
                raise

        self._over(ms, length, cued, *arguments)

    def _seat(self, game: Game, seat: int) -> None:
        app, load = self.unit.app, self.unit.importer.load
        layout = load("handheld.link.packet").Roster
        roster = layout(bytearray(layout.SIZE))
        roster.members, roster.mode, roster.players = 255, game.state[0], game.players
        roster.stage = RESULT if game.over() else MATCH
        roster.seats[:] = bytes(range(8))
        for slot in range(8):
            name = _AS_WIDE[slot] if self.name == WIDEST_NAME else self.name
            roster.profile(slot).name[:] = name.ljust(6, b"\0")
        app.names = load("handheld.names").Names(roster, seat)
        app.session = SimpleNamespace(
            roster=roster,
            finale=None,
            patient=game.PATIENT,
            seat=seat,
            slot=seat,
            view=lambda: game.public_view() if seat < 0 else game.view(seat),
            times=lambda: [self._times[each % 3] * (each < game.players) for each in range(8)],
            feats=lambda: load("handheld.link.feats").Feats(self._feats),
            prompt=lambda: 0,
            asking=lambda: False,
            leads=lambda: not seat,
            **dict.fromkeys(("watched", "pressed", "move", "touch"), lambda *_: None),
        )

    def _page(self, name: str, topic: int = 0) -> Any:
        return self.unit.importer.load("handheld.pages." + name).Page(self.unit.app, topic)

    def has_ink_from(self, row: int) -> bool:
        frame = self.canvas.frame
        return any(frame[-128:]) or row < 56 and max(frame[-256:-128]) >> row - 48 > 0

    def _take(self, screen: Any) -> None:
        self.screen = screen
        for name, row in _ROWS.items():
            if hasattr(screen, name):
                setattr(screen, name, self._bounded(getattr(screen, name), name, row))

    def _bounded(self, method: Callable[..., None], name: str, row: int) -> Callable[..., None]:
        def bounded(*arguments: Any) -> None:
            method(*arguments)
            if self.has_ink_from(row):
                raise OverTheLine(name, row)

        return bounded

    def help_page(self, mode: int, number: int) -> Frame:
        page = self._page("rules", mode)
        page.at, page.draw_page = number, self._bounded(page.draw_page, "draw_page", 54)
        return self._draw("help", page)

    def watched(self, game: Game) -> Iterator[Frame]:
        """What a latecomer is shown."""
        self._seat(game, -1)
        page = self._page("result" if game.over() else "watch")
        page.refresh()
        yield self._draw("scores", page)
        if not game.over() and game.pause_ms() and page.screen.PUBLIC_NEWS:
            page.news_until = 1
            self._take(page.screen)
            yield self._draw("news", page)

    def frames(self, game: Game, seat: int) -> Iterator[Frame]:
        return itertools.chain(*self.parts(game, seat))

    def parts(self, game: Game, seat: int) -> tuple[Iterator[Frame], Iterator[Frame]]:
        """The frames of the news, and those that follow it, to be taken in that order."""
        self._seat(game, seat)
        page = self._page("play", 1)
        self._take(page.screen)
        page.refresh()
        news = self._beats("news", page) if game.pause_ms() else iter(())
        return news, self._after_news(game, page)

    def _after_news(self, game: Game, page: Any) -> Iterator[Frame]:
        page.news_until = 0
        if game.over():
            for party in (0, 1):
                yield from self._beats("ceremony", self._page("ceremony", party))
            page = self._page("result")
            page.refresh()
            yield self._draw("result", page)
        elif page.race:
            yield from self._race(page, page.race)
        else:
            yield from self._turn(page, page.turn)

    def _beats(self, what: str, page: Any) -> Iterator[Frame]:
        """Plays an animation, and yields what is there a moment before each redraw and the end."""
        canvas, now = self.canvas, 0
        canvas.motion.begin(0)
        while True:
            canvas.clear()
            canvas.motion.before_redraw(now)
            page.draw(canvas)
            while canvas.motion.running() and not canvas.motion.needs_redraw(now):
                now = max(canvas.motion.step(now), now + 150)
            yield self.frame(what)
            if not canvas.motion.running():
                return

    def frame(self, what: str) -> Frame:
        return Frame(what, self.canvas.read(), bytes(self.canvas.frame))

    def _draw(self, what: str, page: Any) -> Frame:
        canvas = self.canvas
        canvas.clear()
        canvas.motion.skip()
        canvas.motion.before_redraw(0)
        page.draw(canvas)
        return self.frame(what)

    def _race(self, page: Any, race: Any) -> Iterator[Frame]:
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

    def _turn(self, page: Any, turn: Any) -> Iterator[Frame]:
        for index, key in enumerate(list(turn.keys)):
            turn.index = index
            yield self._draw("choice" if key >= 0 else "look", page)
            if key >= GROUP:
                turn.hold()
                for inner in range(len(turn.keys)):
                    turn.index = inner
                    yield self._draw("second", page)
                turn.hold()  # the last key goes back
