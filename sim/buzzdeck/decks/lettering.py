"""A name as a sprite, for a picture that 11 pixels cannot show."""

import re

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
_TALL = (0, 1, 1, 1, 2, 3, 3, 3, 4)  # the rows of a line that has the sprite to itself


def lettered(spelling: str) -> list[Sprite]:
    """Ways to write as much of it as fits, the most telling first. None, if it has no letters."""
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
    return [_placed([*_line(first), "", *_line(_fitting(rest))]), _tall(first)]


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
