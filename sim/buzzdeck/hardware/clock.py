"""The virtual clock."""

import heapq
import itertools
from collections.abc import Callable
from typing import Any


class Clock:
    """Runs scheduled calls in order of time, in milliseconds."""

    def __init__(self) -> None:
        self.now = 0.0
        self._calls: list[tuple[float, int, Callable[..., Any], tuple]] = []
        self._order = itertools.count()

    def at(self, time: float, call: Callable[..., Any], *arguments: Any) -> None:
        heapq.heappush(self._calls, (max(time, self.now), next(self._order), call, arguments))

    def advance(self, ms: float) -> None:
        end, calls = self.now + ms, self._calls
        while calls and calls[0][0] <= end:
            self.now, _, call, arguments = heapq.heappop(calls)
            call(*arguments)
        self.now = end

    def until(self, done: Callable[[], Any], limit_ms: float, step_ms: float = 20) -> bool:
        end = self.now + limit_ms
        while not done():
            if self.now >= end:
                return False
            self.advance(step_ms)
        return True
