"""Gathers the faults of one game, each once, and turns exceptions into them."""

import traceback
from collections import Counter
from collections.abc import Hashable
from pathlib import Path
from types import FrameType

from buzzdeck.check.fault import Fault
from buzzdeck.check.subject import Place, Subject
from buzzdeck.hardware.inspector import DrawingError
from engine.game import HIDDEN

CRASHES = (Exception, SystemExit)  # what a game's code may raise

_BYTE_ERRORS = ("must be in range(0, 256)", "invalid value for format 'B'")
_LONGEST_QUOTE = 160


class Findings:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.faults: list[Fault] = []
        self.notes: list[str] = []  # worth knowing, but no fault
        self._causes: set[Hashable] = set()

    def knows(self, cause: Hashable) -> bool:
        return cause in self._causes

    def add(self, place: Place, message: str, cause: Hashable = None, alone: bool = True) -> None:
        """A `cause` is blamed once, though it shows at several lines.

        So is a line, unless the fault is not `alone` there, as when a class lacks several things.
        """
        causes = {cause or place} | ({place} if alone else set())
        if not causes & self._causes:
            self.faults.append(Fault(*place, " ".join(message.split())))
        self._causes |= causes

    def crash(self, error: BaseException, doing: str, otherwise: Place) -> None:
        """Blames the game's own deepest line, or `otherwise` if none of them was running."""
        stack = list(traceback.walk_tb(error.__traceback__))
        own = [each for each in stack if self.subject.owns(each[0].f_code.co_filename)]
        place = (Path(own[-1][0].f_code.co_filename), own[-1][1]) if own else otherwise
        if isinstance(error, RecursionError) and own:
            lines = Counter((frame.f_code.co_filename, line) for frame, line in own)
            file, line = lines.most_common(1)[0][0]
            place = Path(file), line
        frames = [frame for frame, _ in stack[stack.index(own[-1]) if own else -1 :]]
        # Every line that reads a missing attribute has the same fault.
        cause = ("lacks", error.name) if isinstance(error, AttributeError) and error.name else None
        what, advice = _explain(error, frames)
        advice = "; ".join(getattr(error, "__notes__", ())) or advice
        self.add(place, f"{what}, {doing}" + (advice and f"; {advice}"), cause)


def _explain(error: BaseException, frames: list[FrameType]) -> tuple[str, str]:
    """What went wrong and what to do, given the frames from the game's deepest one down."""
    words, inner = str(error)[:_LONGEST_QUOTE], frames[-1]
    plain = type(error).__name__ + (words and f": {words}")
    if isinstance(error, DrawingError):
        return _explain_drawing(str(error))
    if isinstance(error, ValueError) and any(each in words for each in _BYTE_ERRORS):
        value = inner.f_locals.get("value", "a value")
        advice = "keep it in range with min() or max(), or add an offset for a negative score"
        return f"{value} does not fit a byte, which holds 0 to 255", advice
    if isinstance(error, SystemExit):
        return plain, "that would stop the handheld; only finish() ends a match"
    if isinstance(error, EOFError):
        return plain, "a handheld has no keyboard for input(); offer actions, or have an option"
    if isinstance(error, RecursionError):
        return "this call never stops calling itself", "use a loop that ends"
    if isinstance(error, ZeroDivisionError) and inner.f_code.co_name == "roll":
        return "there is nothing to roll or pick from", "deal with the empty case first"
    if isinstance(error, LookupError):
        if isinstance(error, KeyError):
            plain = f"there is no entry for {words} ({type(error).__name__})"
        if any(type(each) is int and each == HIDDEN for each in frames[0].f_locals.values()):
            return plain, f"a view has HIDDEN ({HIDDEN}) in place of each secret, so allow for it"
        if error.args == (0,):
            return plain, "note that a match starts with event 0, before any announce()"
    return plain, ""


def _explain_drawing(words: str) -> tuple[str, str]:
    if "ASCII" in words:
        return words, "the font has only ASCII, and only paragraph() takes a newline"
    if " overlaps " in words:
        return words.partition(" overlaps ")[0] + " overlaps other ink", "shorten or move one"
    return words, "shorten or move it, to stay within columns 0 to 127 and rows 0 to 53"
