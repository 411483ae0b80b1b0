"""`buzzdeck doctor --traceback`: a welded bundle's traceback, with its real files and functions."""

import json
import sys
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.maker.landmarks import LABEL, board_in_label
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.welding import landmarks_for
from buzzdeck.packs.in_use import packs_in_use

_MOST_BYTES = 1 << 20


def translated(path: Path) -> list[str]:
    """The lines of a file, or of standard input for `-`, which may hold a whole console's text."""
    if str(path) == "-":
        name, data = "the input", sys.stdin.buffer.read(_MOST_BYTES)
    else:
        name, data = str(path), read_named("--traceback", path, _MOST_BYTES)
    text = data.decode(json.detect_encoding(data), "replace")
    labels = list(LABEL.finditer(text))
    if not labels:
        raise UsageError(
            f'{name} has no line like `File "buzzdeck:BOARD:...", line 1`. Copy the whole '
            "traceback; one from --source or --no-weld names its real files already"
        )
    marks = landmarks_for(board_for(board_in_label(labels[-1][1])))
    if marks.label != labels[-1][0]:
        raise UsageError(
            f"{name} is from a bundle of other source than this Buzzdeck's. Run doctor from the "
            "copy that made the bundle, with --pack for each of its packs in their order, or flash "
            "again and take a new traceback"
        )
    lines = [marks.translate(line) for line in text.splitlines()]
    for pack in packs_in_use():
        for name, file in pack.code().items():
            lines = [line.replace(f'File "{name}"', f'File "{file}"') for line in lines]
    return lines
