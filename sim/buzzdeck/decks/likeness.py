"""Which pictures a player would mix up."""

import functools
import itertools
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageFilter

from buzzdeck.decks.lettering import is_lettering
from buzzdeck.decks.sheet import SIDE, Sprite

# In pixels. Pairs that were mixed up while our own deck was drawn were 13 apart, or 13 to 16
# when blurred. Its closest pairs now are 22 apart, and 17 when blurred.
_APART = 17
_WORDS_APART = 11  # about one letter
_COLOURS_APART = 1 / 8  # of their strongest ink, anywhere in a picture of 16 x 16
_PITCH = SIDE + 2  # room for a row to slide in
_SLIDES = [y * _PITCH + x for y in range(3) for x in range(3)]


def as_image(sprite: Sprite) -> Image.Image:
    lit = bytes(255 * (pixel == "#") for pixel in "".join(sprite))
    return Image.frombytes("L", (SIDE, SIDE), lit)


@functools.lru_cache(1024)
def _forms(sprite: Sprite) -> tuple[int, Image.Image]:
    bits = int("..".join(sprite).replace("#", "1").replace(".", "0"), 2)
    framed = Image.new("L", (SIDE + 6, SIDE + 6))
    framed.paste(as_image(sprite), (3, 3))
    return bits, framed.filter(ImageFilter.GaussianBlur(1))


def shortfall(one: Sprite, other: Sprite) -> float:
    """How many more pixels should differ, when one may slide by a pixel or both are blurred."""
    (bits, blur), (other_bits, other_blur) = _forms(one), _forms(other)
    slid = min((bits << _PITCH + 1 ^ other_bits << slide).bit_count() for slide in _SLIDES)
    if is_lettering(one) or is_lettering(other):  # all words blur alike, but they are read
        return max(0, _WORDS_APART - slid)
    blurred = sum(ImageChops.difference(blur, other_blur).tobytes()) / 255
    return max(0, _APART - min(slid, blurred))


def copies(tiles: Sequence[Image.Image]) -> list[tuple[int, int]]:
    """The places of pairs that look the same in colour."""
    inks = [_ink(tile) for tile in tiles]
    least = [_COLOURS_APART * max(ink.tobytes()) for ink in inks]
    return [
        (a, b)
        for a, b in itertools.combinations(range(len(tiles)), 2)
        if max(ImageChops.difference(inks[a], inks[b]).tobytes()) <= least[a]
    ]


def _ink(tile: Image.Image) -> Image.Image:
    small = tile.resize((16, 16), Image.Resampling.BOX)
    on_paper = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small)
    return ImageChops.invert(on_paper.convert("RGB"))


def alike_pairs(sprites: Sequence[Sprite]) -> list[tuple[int, int]]:
    """Their places, the most alike first."""
    pairs = itertools.combinations(range(len(sprites)), 2)
    found = {(a, b): shortfall(sprites[a], sprites[b]) for a, b in pairs}
    return sorted(filter(found.__getitem__, found), key=found.__getitem__, reverse=True)
