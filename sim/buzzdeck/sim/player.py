"""A simulated person: sees one handheld's screen, and only ever presses its button."""

import math
import random
from collections.abc import Callable, Iterator
from typing import Any

from buzzdeck.sim.unit import Unit

Script = Iterator[float]  # yields the time to go on; a new frame wakes it sooner

TAP_MS = 70
BETWEEN_MS = 230
THINK_MS = 1500
_WATCHING = 0
_CURSOR_AFTER_MS = 200


class Hands:
    """Runs a script of waits and presses against one handheld."""

    def __init__(self, unit: Unit, seed: int = 0) -> None:
        self.unit, self.world = unit, unit.world
        self.random = random.Random(f"player {seed} {unit.index}")
        self._script = self.script()
        self._turn = 0
        self._frames = unit.frames
        unit.watchers.append(self._watch)
        self.world.at(self.world.now, self._resume, 0)

    def script(self) -> Script:
        raise NotImplementedError

    def stop(self) -> None:
        self.unit.watchers.remove(self._watch)
        self._turn = -1
        self.unit.set_button(False)

    def _watch(self, unit: Unit) -> None:
        if unit.frames != self._frames:
            self._frames = unit.frames
            self._turn += 1
            self.world.at(unit.busy_until, self._resume, self._turn)

    def _resume(self, turn: int) -> None:
        if turn == self._turn:
            self._turn += 1
            time = next(self._script, math.inf)
            if time < math.inf:
                self.world.at(time, self._resume, self._turn)

    def wait(self, ms: float, still: Callable[[], Any] = lambda: True) -> Script:
        end = self.world.now + ms
        while self.world.now < end and still():
            yield end

    def push(self, ms: float, still: Callable[[], Any] = lambda: True) -> Script:
        self.unit.set_button(True)
        yield from self.wait(ms, still)
        self.unit.set_button(False)
        yield from self.wait(BETWEEN_MS)

    def control(self) -> Any:
        """The turn or race that has the button, once any news has gone."""
        app = self.unit.app
        if (
            getattr(app, "page_name", "") == "play"
            and not app.page.news_until
            and not app.next_page
        ):
            return app.page.control
        return None

    def open_race(self) -> Any:
        control = self.control()
        racing = control and control.page.racing
        return control if racing and control.state == _WATCHING and control.frame_at >= 0 else None

    def frame_time(self, race: Any) -> float:
        """When the race's first frame was whole, on the world's clock."""
        unit, app = self.unit, self.unit.app
        return (
            self.world.now
            - (app.clock(unit.ticks_at(self.world.now)) - race.frame_at) / unit.clock_rate
        )

    def sweep_to(self, place: int, still: Callable[[], Any] = lambda: True) -> Script:
        yield from self.push(_CURSOR_AFTER_MS + (place + 0.5) * self.unit.app.sweep_ms, still)


class Player(Hands):
    """Decides as a bot of some level would, from the seat's view, and acts at a person's pace."""

    def __init__(self, unit: Unit, seed: int = 0, level: int = 1) -> None:
        self.level = level
        self.gestures: list[int] = []  # for each decision
        super().__init__(unit, seed)

    def script(self) -> Script:
        while True:
            yield from self.act()

    def act(self) -> Script:
        app, control = self.unit.app, self.control()
        if app and app.panel.asleep and app.page_name == "play" and app.light.steady:
            yield from self.push(TAP_MS)
        elif app and app.page_name == "options" and not app.next_page:
            yield from self.push(600)  # held a little too long; the first row goes back
        elif self.open_race():
            yield from self.race(control)
        elif control and not control.page.racing and app.light.steady:
            yield from self.turn(control)
        else:
            yield self.world.now + 1000

    def mind(self, control: Any) -> Any:
        return control.screen.view.bot_view(control.screen.seat, self.random.getrandbits(29))

    def reaction_ms(self, race: Any) -> float:
        return self.mind(race).reaction_ms(race.screen.seat, self.level)

    def race(self, race: Any) -> Script:
        number, screen = race.race, race.screen

        def same() -> bool:
            return self.control() is race and race.race == number

        start = self.frame_time(race)
        if self.world.now - start > 100:  # a second try, after a miss that cost nothing
            start = self.world.now
        press_at = start + self.reaction_ms(race)
        action = self.mind(race).bot(screen.seat, self.level)
        if 0 < screen.view.limit_ms() <= press_at - start:
            yield from self.wait(math.inf, same)
        taps = 0
        while (
            same()
            and taps < 8
            and screen.ring(race.target)
            and action >> 8 != screen.ring(race.target)[0] >> 8
        ):
            taps += 1
            yield from self.push(TAP_MS)
        yield from self.wait(press_at - self.world.now, same)
        if same():
            ring = screen.ring(race.target)
            self.gestures.append(taps + 1)
            if ring:
                yield from self.sweep_to(ring.index(action) if action in ring else 8, same)
            else:
                yield from self.push(TAP_MS)

    def turn(self, turn: Any) -> Script:
        actions, counter, screen = turn.actions, turn.counter, turn.screen

        def same() -> bool:
            return self.control() is turn and turn.actions == actions and turn.counter == counter

        action = self.mind(turn).bot(screen.seat, self.level)
        yield from self.wait(THINK_MS * self.random.uniform(0.5, 1.5), same)
        gestures = 0
        while same():
            wanted = action if action in turn.keys else screen.group(action)
            if wanted not in turn.keys:
                wanted = turn.keys[-1]  # the wrong list is open, and its last key goes back
            gestures += 1
            if turn.keys[turn.index] != wanted:
                yield from self.push(TAP_MS)
                continue
            yield from self.push(turn.page.hold_ms + 40)
            if wanted == action:
                self.gestures.append(gestures)
                return
