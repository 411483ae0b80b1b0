"""Turns an exception into one line, if a pack's code is behind it."""

import ast
import contextlib
import linecache
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from buzzdeck.errors import UsageError
from buzzdeck.packs.in_use import packs_in_use
from buzzdeck.packs.overlay import as_a_board_reads, module_at
from buzzdeck.packs.pack import Pack

_LONGEST_MESSAGE = 300


class Blame(NamedTuple):
    file: Path  # in the pack's own folder
    line: int
    message: str


class PackError(UsageError):
    """A mistake in a pack's code."""

    @classmethod
    def at(cls, file: Path, line: int, message: str) -> "PackError":
        return cls(f"{file}:{line}: {message}; `buzzdeck check {file.parent}` tells more")


@contextlib.contextmanager
def blaming() -> Iterator[None]:
    """What the packs in use cause is raised as a PackError. The rest goes by."""
    try:
        yield
    except (PackError, BrokenPipeError):
        raise
    except (Exception, SystemExit) as error:
        if found := blame(error, packs_in_use()):
            raise PackError.at(*found) from None
        raise


def blame(error: BaseException, packs: Sequence[Pack]) -> Blame | None:
    """The last line of a pack that ran, here or on a simulated handheld.

    If none was running, it is the pack's class that our code was working on.
    """
    files = {module_at(name): path for pack in packs for name, path in pack.code().items()}
    reworded = isinstance(error, UsageError)
    if reworded:
        error = error.__context__ or error
    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
    if isinstance(error, SyntaxError):
        for file in files.values():
            if error.filename in (str(file), str(as_a_board_reads(file))):
                return Blame(file, error.lineno or 1, _in_words(error))
    for frame, line in frames:
        if own := files.get(frame.f_globals.get("__name__", "")):
            return Blame(own, line, _in_words(error))
    for frame, _ in () if reworded else frames:
        for kind in _classes_at_hand(frame):
            if own := files.get(kind.__module__):
                return _blame_class(own, kind.__name__, error, *frames[0])
    return None


def syntax_fault(file: Path) -> Blame | None:
    try:
        compile(file.read_bytes(), str(file), "exec", dont_inherit=True)
    except SyntaxError as error:
        return Blame(file, error.lineno or 1, _in_words(error))
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or deep nesting
        return Blame(file, 1, _in_words(error))
    return None


def line_defining(file: Path, name: str) -> int:
    """Of a class or a function, or else the first."""
    with contextlib.suppress(OSError, SyntaxError, ValueError):  # it may have been saved since
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == name:
                return node.lineno
    return 1


def _classes_at_hand(frame: FrameType) -> list[type]:
    """Of its variables, and of what `self` holds, as a page holds a screen."""
    values = [
        *frame.f_locals.values(),
        *getattr(frame.f_locals.get("self"), "__dict__", {}).values(),
    ]
    return [value if isinstance(value, type) else type(value) for value in values]


def _blame_class(file: Path, name: str, error: BaseException, frame: FrameType, line: int) -> Blame:
    code = linecache.getline(frame.f_code.co_filename, line).strip()
    where = f"{frame.f_code.co_name}, at `{code}`" if code[:6] != "raise " else frame.f_code.co_name
    message = f"Buzzdeck could not use class {name} (in {where}): {_in_words(error)}"
    return Blame(file, line_defining(file, name), message)


def _in_words(error: BaseException) -> str:
    words = error.msg if isinstance(error, SyntaxError) else str(error)[:_LONGEST_MESSAGE]
    if isinstance(error, KeyError):
        words = f"there is no key {words}"
    parts = [
        f"{type(error).__name__}: {words}".removesuffix(": "),
        *getattr(error, "__notes__", ()),
    ]
    return " ".join("; ".join(parts).split())
