"""Finds the line of a pack that takes the most of the heap."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from buzzdeck.check.portability_vm import SourceDrive
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.welding import landmarks_for
from buzzdeck.vm import machine

_PLACE = re.compile(r'File "(.+)", in (\S+), which starts at line (\d+)')
_OUTLIER = 8000  # bytes; a statement that holds this much is to blame, wherever memory ran out


def culprit(source: SourceDrive, starved: str) -> tuple[Path, int, str]:
    """Its file and line, and what to say. `starved` is the output of a run that had too little."""
    size, file, line = max(_holdings(source))
    if size < _OUTLIER and (hungry := _hungry_function(source, starved)):
        return hungry
    advice = "keep a table as bytes, or work its entries out when they are needed"
    return file, line, f"this line holds the most, {size / 1000:,.0f} kB: {advice}"


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A class's members are weighed one by one. The class follows, for what comes to use it."""
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _statements(statement.body)
        yield statement


def _holdings(source: SourceDrive) -> Iterator[tuple[int, Path, int]]:
    for file in (source.pack.folder / name for name in ("rules.py", "screen.py")):
        statements = list(_statements(ast.parse(file.read_bytes()).body))
        output = source.run("weighing", [json.dumps(ast.unparse(each)) for each in statements])
        for statement, size in zip(statements, re.findall(r"^holds (-?\d+)", output, re.M)):
            if not isinstance(statement, ast.Import | ast.ImportFrom | ast.ClassDef):
                yield int(size), file, statement.lineno
        yield 0, file, 1


def _hungry_function(source: SourceDrive, starved: str) -> tuple[Path, int, str] | None:
    """The last of the pack's that was running as memory ran out."""
    marks, files = landmarks_for(board_for(machine.BOARD)), source.pack.code()
    for frame in starved.splitlines()[::-1]:
        if (place := _PLACE.search(marks.translate(frame))) and place[1] in files:
            cause = f"memory ran out in {place[2]}: make it build less at once"
            return files[place[1]], int(place[3]), cause
    return None
