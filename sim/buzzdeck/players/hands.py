"""A script of waits and presses, run against one handheld as the clock advances."""

import math
import random
from collections.abc import Callable, Iterator
from typing import Any

from buzzdeck.hardware.unit import Unit
from handheld.pages.race import WATCHING

Script = Iterator[float]  # yields the time to go on; a new frame wakes it sooner

TAP_MS = 70
HOLD_MS = 600
BETWEEN_MS = 230


class Hands:
    def __init__(self, unit: Unit, seed: int = 0) -> None:
        self.unit, self.clock = unit, unit.clock
        self.random = random.Random(f"player {seed} {unit.index}")
        self._script = self.script()
        self._turn = 0
        self._frames = unit.frames
        unit.watchers.append(self._watch)
        self.clock.at(self.clock.now, self._resume, 0)

    def script(self) -> Script:
        raise NotImplementedError

    def stop(self) -> None:
        self.unit.watchers.remove(self._watch)
        self._turn = -1
        self.unit.button.set(False)

    def _watch(self, unit: Unit) -> None:
        if unit.frames != self._frames:
            self._frames = unit.frames
            self._turn += 1
            self.clock.at(self.clock.now, self._resume, self._turn)

    def _resume(self, turn: int) -> None:
        if turn == self._turn:
            self._turn += 1
            time = next(self._script, math.inf)
            if time < math.inf:
                self.clock.at(time, self._resume, self._turn)

    def wait(self, ms: float, still: Callable[[], Any] = lambda: True) -> Script:
        end = self.clock.now + ms
        while self.clock.now < end and still():
            yield end

    def push(self, ms: float, still: Callable[[], Any] = lambda: True) -> Script:
        self.unit.button.set(True)
        yield from self.wait(ms, still)
        self.unit.button.set(False)
        yield from self.wait(BETWEEN_MS)

    def control(self) -> Any:
        """The turn or race that has the button, once any news has gone."""
        page = self.unit.page
        if self.unit.page_name == "play" and not page.news_until and not page.screen.view.over():
            return page.race or page.turn
        return None

    def open_race(self) -> Any:
        race = self.control() and self.unit.page.race
        return race if race and race.state == WATCHING and race.frame_at >= 0 else None

    def frame_time(self, race: Any) -> float:
        """When the race's clock started, on the virtual clock."""
        return self.clock.now - (self.unit.app_time() - race.frame_at) / self.unit.clock_rate

    def sweep_ms(self, place: int) -> float:
        lead_in = self.unit.page.screen.CURSOR_AFTER_MS
        return lead_in + (place + 0.5) * self.unit.app.owner.sweep_ms

    def sweep_to(self, place: int, still: Callable[[], Any] = lambda: True) -> Script:
        yield from self.push(self.sweep_ms(place), still)
