"""Stops a call into the game that never returns."""

import ast
import contextlib
import ctypes
import sys
import threading
import time
from collections.abc import Iterator
from types import FrameType

from buzzdeck.check.findings import Findings
from buzzdeck.check.subject import Place, Source, Subject
from buzzdeck.check.tracing import own_frames, place_of

# Of the processor's time, so a busy computer makes no difference.
LONGEST_CALL_S = 2.0
_LONGEST_SLEEP_S = 60  # for a loop that uses no processor
_LOOK_S = 0.1


class _Endless(BaseException):
    """Not an Exception, so that neither the game nor a check takes it for one and goes on."""


@contextlib.contextmanager
def watched(found: Findings) -> Iterator[None]:
    """An endless loop ends the block, and is blamed."""
    done, loops = threading.Event(), list[Place]()
    arguments = found.subject, threading.get_ident(), done, loops
    watcher = threading.Thread(target=_watch, args=arguments)
    watcher.start()
    try:
        yield
    except _Endless:
        found.add(loops[0], "this loop never ends, so the table freezes; give it a way out")
        found.notes.append("The check stopped at the endless loop.")
    finally:
        done.set()
        watcher.join()


def _watch(subject: Subject, thread: int, done: threading.Event, loops: list[Place]) -> None:
    lasting: list[FrameType] = []  # the calls that have not returned since `since`
    since = since_by_clock = 0.0
    while not done.wait(_LOOK_S):
        frames = own_frames(subject, sys._current_frames()[thread])
        lasting = [frame for frame, now in zip(lasting, frames) if frame is now]
        if not lasting:
            lasting, since, since_by_clock = frames, time.process_time(), time.monotonic()
        elif (
            time.process_time() - since > LONGEST_CALL_S
            or time.monotonic() - since_by_clock > _LONGEST_SLEEP_S
        ):
            loops.append(_loop_around(place_of(lasting[-1])))
            # Unlike a timer's signal, this works on Windows, and away from the main thread.
            interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
            interrupt(ctypes.c_ulong(thread), ctypes.py_object(_Endless))


def _loop_around(place: Place) -> Place:
    """The outermost `while`, or else `for`, that holds the line."""
    file, line = place
    loops = [
        (isinstance(node, ast.For), node.lineno)
        for node in ast.walk(Source(file, "").tree)
        if isinstance(node, ast.While | ast.For) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    return (file, min(loops)[1]) if loops else place
