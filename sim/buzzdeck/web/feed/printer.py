"""Prints the feed, without letting a reader that is slow or has gone hold up the party."""

import contextlib
import os
import queue
import threading

MOST_WAITING = 4096
_LAST_LINES_SECONDS = 1.0


class Printer:
    """It writes to a bare descriptor, so that a stuck write holds no lock at the exit."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._waiting: queue.Queue[str] = queue.Queue(MOST_WAITING)
        self._thread = threading.Thread(target=self._print, daemon=True)
        self._thread.start()

    def post(self, line: str) -> None:
        with contextlib.suppress(queue.Full):  # the reader will see a gap in the ids
            self._waiting.put_nowait(line)

    def close(self) -> None:
        self.post("")
        self._thread.join(_LAST_LINES_SECONDS)

    def _print(self) -> None:
        with contextlib.suppress(OSError):
            while line := self._waiting.get():
                os.write(self._descriptor, line.encode() + b"\n")
