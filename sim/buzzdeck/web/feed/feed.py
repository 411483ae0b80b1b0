"""Numbers the events, and hands each to every listener as a line of JSON."""

import json
import time
from collections.abc import Callable
from typing import Any

from buzzdeck.web.feed.events import Event, Reporter
from handheld.link.packet import Record

VERSION = 1

Listener = Callable[[str], None]


class Feed:
    def __init__(self) -> None:
        self._reporter = Reporter()
        self._listeners: list[Listener] = []
        self._count = 0

    def subscribe(self, listener: Listener) -> None:
        """It is told how the table stands, and then each event. It must not block."""
        self._listeners.append(listener)
        listener(self._line(self._reporter.snapshot()))

    def unsubscribe(self, listener: Listener) -> None:
        self._listeners.remove(listener)

    def follow(self, bulletin: dict[str, Any], table: int, record: Record | None) -> None:
        for event in self._reporter.report(bulletin, table, record):
            self._count += 1
            line = self._line(event)
            for listener in self._listeners:
                listener(line)

    def _line(self, event: Event) -> str:
        stamp = {"version": VERSION, "id": self._count, "time": round(time.time(), 3)}
        return json.dumps(stamp | event)
