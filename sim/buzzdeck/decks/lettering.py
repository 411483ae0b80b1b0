"""A name as a sprite, for a picture that 11 pixels cannot show."""

import functools
import re
from collections.abc import Iterable

from buzzdeck.decks.sheet import SIDE, Sprite

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_ROWS = """
.#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .#. ##.
#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.# #.#
### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.# ##.
#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. ### #.#
#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. ..# #.#

.## ### #.# #.# #...# #.# #.# ### ### .#. ##. ##. #.# ### #.. ### ### ###
#.. .#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
.#. .#. #.# #.# #.#.# .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ###
..# .#. #.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
##. .#. ### .#. #...# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ..#
"""
_SHAPES = (zip(*map(str.split, block.split("\n"))) for block in _ROWS.strip().split("\n\n"))
_GLYPHS = dict(zip(_LETTERS, (glyph for block in _SHAPES for glyph in block), strict=True))
_HEIGHT = 5
_TALL = (0, 1, 1, 1, 2, 3, 3, 3, 4)  # the rows of a line that has the sprite to itself


def lettered(spelling: str, among: Iterable[str]) -> list[Sprite]:
    """Ways to write as much of it as fits, the most telling first. None, if it has no letters.

    Names that start alike, as Grandma and Grandpa do, are given their endings.
    """
    taken = {way for other in among if other != spelling for way in _ways(other)[:1]}
    return [way for way in _ways(spelling) if way not in taken] or _ways(spelling)


def _ways(spelling: str) -> list[Sprite]:
    words = re.findall(f"[{_LETTERS}]+", spelling.upper())
    if not words:
        return []
    whole = "".join(words)
    first = _fitting(words[0] if len(words) > 1 else whole)
    rest = words[-1] if len(words) > 1 else whole[len(first) :]
    if not rest:
        return [_tall(first), _placed(_line(first))]
    if len(words) == 1 and len(whole) == 4 and len(first) == 3:  # a square reads better
        first, rest = whole[:2], whole[2:]
    ending = _fitting(rest[::-1])[::-1]
    return [_placed([*_line(first), "", *_line(second)]) for second in (_fitting(rest), ending)]


@functools.lru_cache(1024)
def is_lettering(sprite: Sprite) -> bool:
    """Whether it is one or two lines of these letters."""
    inked = [row for row in sprite if "#" in row]
    if len(inked) == len(_TALL):
        inked = [inked[_TALL.index(row)] for row in range(_HEIGHT)]
    lines = [inked[top : top + _HEIGHT] for top in range(0, len(inked), _HEIGHT)]
    marks = [mark for line in lines for mark in _marks(line)]
    return bool(marks) and all(mark in _GLYPHS.values() for mark in marks)


def _marks(line: list[str]) -> list[tuple[str, ...]]:
    inked = "".join("#" if "#" in column else "." for column in zip(*line))
    return [tuple(row[slice(*run.span())] for row in line) for run in re.finditer("#+", inked)]


def _fitting(letters: str) -> str:
    while len(_line(letters)[0]) > SIDE:
        letters = letters[:-1]
    return letters


def _line(letters: str) -> list[str]:
    return [".".join(row) for row in zip(*(_GLYPHS[letter] for letter in letters))]


def _tall(letters: str) -> Sprite:
    return _placed([_line(letters)[row] for row in _TALL])


def _placed(rows: list[str]) -> Sprite:
    margin = [""] * ((SIDE - len(rows)) // 2)
    return tuple(row.center(SIDE, ".") for row in margin + rows + margin)
