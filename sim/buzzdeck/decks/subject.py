"""Finding what an image shows: a figure on a clear or plain background, or else a photograph."""

import functools
import itertools
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

TILE = 192  # pixels to a side of a colour picture
_FAINTEST = 12  # of 255: a smaller difference is a JPEG's noise, or a paper's
_PLAIN = 28  # how far a plain background may stray from its colour
_DARK_TILE = (38, 46, 66)


@dataclass(frozen=True)
class Subject:
    image: Image.Image  # RGBA, without its margins
    figure: Image.Image | None  # how much of each pixel is not background; a photograph has none
    background: tuple[int, ...] | None = None  # a plain one's colour

    def is_writing(self) -> bool:
        """Slender marks side by side, as a word's letters are."""
        if not self.figure or self.figure.width < 1.3 * self.figure.height:
            return False
        ink = self.figure.point(lambda level: 255 * (level > 200))
        marks = sum(inked for inked, _ in itertools.groupby(ink.getprojection()[0]))
        is_joined_up = self.figure.width > 3 * self.figure.height
        return (marks > 1 or is_joined_up) and ImageStat.Stat(ink).mean[0] < 0.65 * 255

    def tile(self) -> Image.Image:
        """For a phone's card, which is nearly white."""
        if not self.figure:
            return _rounded(squared(self.image), TILE // 2)
        background = self.background or (_DARK_TILE if self._is_white() else None)
        side = TILE * 5 // 6 if background else TILE
        fitted = squared(self.image, side)
        if not background:
            return fitted
        tile = Image.new("RGBA", (TILE, TILE), background)
        tile.alpha_composite(fitted, ((TILE - side) // 2,) * 2)
        return _rounded(tile, TILE // 4)

    def _is_white(self) -> bool:
        levels = self.image.convert("L").histogram(self.figure)
        return sum(levels[225:]) > 0.9 * sum(levels)


def squared(image: Image.Image, side: int = TILE) -> Image.Image:
    """Whole, in the middle of a clear square."""
    scale = side / max(image.size)
    width, height = (max(1, round(each * scale)) for each in image.size)
    square = Image.new(image.mode, (side, side))
    fitted = image.resize((width, height), Image.Resampling.LANCZOS)
    square.paste(fitted, ((side - width) // 2, (side - height) // 2))
    return square


def find_subject(image: Image.Image) -> Subject | None:
    """None if it is blank."""
    alpha = image.getchannel("A")
    box = _box(_stretched(alpha))
    if not box:
        return None
    image, alpha = image.crop(box), alpha.crop(box)
    if ImageStat.Stat(alpha).mean[0] < 0.97 * 255:
        return Subject(image, _stretched(alpha))
    colours = image.convert("RGB")
    rim = Image.new("L", image.size, 255)
    rim.paste(0, (2, 2, max(2, image.width - 2), max(2, image.height - 2)))
    background = tuple(ImageStat.Stat(colours, rim).median)
    strays = ImageChops.difference(colours, Image.new("RGB", image.size, background))
    distance = functools.reduce(ImageChops.lighter, strays.split())
    around = distance.histogram(rim)
    if sum(around[:_PLAIN]) < 0.8 * sum(around):
        side = min(image.size)  # a portrait's face is above its middle
        return Subject(ImageOps.fit(image, (side, side), centering=(0.5, 0.3)), None)
    figure = _stretched(distance, 96)
    box = _box(figure)
    return Subject(image.crop(box), figure.crop(box), background) if box else None


def _stretched(levels: Image.Image, enough: int = 255) -> Image.Image:
    """So that a faint drawing counts as a bold one does."""
    most = min(enough, max(level for level, count in enumerate(levels.histogram()) if count)) or 1
    return levels.point(lambda level: 255 * level // most if level > _FAINTEST else 0)


def _box(figure: Image.Image) -> tuple[int, int, int, int] | None:
    """Around all but specks of dust."""
    inked = figure.point(lambda level: 255 * (level > 100))
    blurred = inked.filter(ImageFilter.BoxBlur(max(figure.size) // 250))
    return ImageChops.darker(inked, blurred.point(lambda level: 255 * (level > 32))).getbbox()


def _rounded(tile: Image.Image, radius: int) -> Image.Image:
    mask = Image.new("L", (4 * TILE, 4 * TILE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 4 * TILE - 1, 4 * TILE - 1), 4 * radius, 255)
    clear = Image.new("RGBA", tile.size)
    clear.paste(tile, mask=mask.reduce(4).point(lambda level: 255 * (level > 0)))
    clear.putalpha(ImageChops.darker(tile.getchannel("A"), mask.reduce(4)))
    return clear
