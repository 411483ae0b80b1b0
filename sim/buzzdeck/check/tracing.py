"""Finds the line to blame when no exception gives one, by running a call again and watching."""

import contextlib
import sys
from collections.abc import Callable, Container
from pathlib import Path
from types import FrameType
from typing import Any

from buzzdeck.check.subject import Place, Subject

Call = Callable[[], object]


def place_of(frame: FrameType) -> Place:
    return Path(frame.f_code.co_filename), frame.f_lineno


def own_frames(subject: Subject, frame: FrameType | None) -> list[FrameType]:
    """Of a stack, outermost first."""
    frames = []
    while frame:
        if subject.owns(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def steps(subject: Subject, call: Call, look: Callable[[], Any]) -> list[tuple[Place, Any]]:
    """Each of the game's lines that the call runs, with what `look` gives just after it."""
    found: list[tuple[Place, Any]] = []
    running: Place | None = None

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal running
        if not subject.owns(frame.f_code.co_filename):
            return None
        if running:
            try:
                found.append((running, look()))
            except Exception as error:
                found.append((running, type(error)))
        if event == "return":
            running = next(map(place_of, reversed(own_frames(subject, frame.f_back))), None)
        elif event == "line":
            running = place_of(frame)
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        with contextlib.suppress(Exception):  # it has been reported, or is what is being traced
            call()
    finally:
        sys.settrace(earlier)
    return found


def last_line(subject: Subject, call: Call) -> Place | None:
    """Where the call gets its answer: as a rule, a `return`."""
    ran = steps(subject, call, lambda: None)
    return ran[-1][0] if ran else None


def culprit(
    subject: Subject, call: Call, is_wrong: Callable[[], object], menders: Container[Place] = ()
) -> Place | None:
    """The last line that makes something wrong, or one of the `menders` that leaves it so."""
    ran = steps(subject, call, is_wrong)
    turns = [
        place
        for before, (place, after) in zip([False] + [wrong for _, wrong in ran], ran)
        if after and (not before or place in menders)
    ]
    return turns[-1] if turns else None


def method_in(error: BaseException) -> str:
    """Which one was called with the wrong arguments, if that is the error."""
    return str(error).partition("(")[0].rpartition(".")[2]
