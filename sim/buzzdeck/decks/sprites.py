"""Ways to draw a subject in 11 x 11 lit or dark pixels."""

import itertools

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from buzzdeck.decks.sheet import SIDE, Sprite
from buzzdeck.decks.subject import Subject, squared

_FINE = 6  # pixels that are worked on, across one of a sprite's
_SIZE = SIDE * _FINE
_FEWEST_LIT = 9
_CONTRAST = 36  # of 255, between two tones that are worth telling apart


def drawings(subject: Subject) -> list[Sprite]:
    """The most faithful first. There is always one."""
    ways = _of_figure(subject.image, subject.figure) if subject.figure else _of_photo(subject.image)
    sprites = list(dict.fromkeys(map(_sprite, ways)))
    bold = [each for each in sprites if "".join(each).count("#") >= _FEWEST_LIT]
    return bold or [max(sprites, key=lambda each: "".join(each).count("#"))]


def _of_figure(image: Image.Image, figure: Image.Image) -> list[Image.Image]:
    cover = squared(figure, _SIZE)
    shape = _strokes(cover)
    outline = _outline(shape)
    # Any of these may tell its parts apart: red on green is all one grey.
    inside = _at_least(cover, 200)
    colours = squared(image, _SIZE).convert("RGB")
    splits = [_split(each, inside) for each in (colours.convert("L"), *colours.split())]
    _, contrast, light = max(
        splits, key=lambda split: split[0] * (1.5 if split is splits[0] else 1)
    )
    if contrast < _CONTRAST:
        return [shape, outline]
    lesser, greater = sorted((light, ImageChops.subtract(inside, light)), key=_area)
    marks = _at_least(lesser.reduce(_FINE), 100)
    # Marks are cut out of the shape, but never out of its edge, which says most.
    carved = ImageChops.lighter(ImageChops.subtract(shape, marks), outline)
    drawn = ImageChops.lighter(outline, ImageChops.darker(marks, shape))
    body = _at_least(greater.reduce(_FINE), 140)
    return [carved, drawn, body, shape]


def _strokes(cover: Image.Image) -> Image.Image:
    """Pixels that are half covered, and those along a line that is too thin to cover any."""
    levels = cover.reduce(_FINE)
    solid = _at_least(levels, 128)
    framed = ImageOps.expand(levels, 1).tobytes()
    pitch = SIDE + 2
    for y, x in itertools.product(range(SIDE), repeat=2):
        at = (y + 1) * pitch + x + 1
        for step in (1, pitch):
            before, here, after = framed[at - step], framed[at], framed[at + step]
            if before < here >= after and here > max(framed) / 4:
                solid.putpixel((x, y), 255)
    return solid


def _outline(shape: Image.Image) -> Image.Image:
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0))
    within = _at_least(ImageOps.crop(ImageOps.expand(shape, 1).filter(cross), 1), 250)
    return ImageChops.subtract(shape, within)


def _of_photo(image: Image.Image) -> list[Image.Image]:
    """Light is lit, since nobody knows a face from its negative. It is round, as on a phone."""
    grey = image.convert("L").resize((_SIZE, _SIZE), Image.Resampling.BOX)
    disc = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(disc).rounded_rectangle((0, 0, SIDE - 1, SIDE - 1), 3, 255)
    ways = []
    for margin in (0, SIDE):  # and closer in
        near = ImageOps.crop(grey, margin)
        small = near.resize((SIDE, SIDE), Image.Resampling.BOX)
        around = small.filter(ImageFilter.GaussianBlur(1.5))
        features = ImageChops.subtract(small, around, offset=128)
        ways += [_split(Image.blend(small, features, 0.65), disc)[2], _split(small, disc)[2]]
    return [*ways, ImageChops.subtract(disc, ways[0])]


def _split(levels: Image.Image, mask: Image.Image) -> tuple[float, float, Image.Image]:
    """Otsu's two tones: how well they part it, how far apart they are, and the lighter one."""
    counts = levels.histogram(mask)
    total, weight = sum(counts), sum(level * count for level, count in enumerate(counts))
    best, below, weight_below = (0.0, 0.0, 0), 0, 0
    for level, count in enumerate(counts):
        below, weight_below = below + count, weight_below + level * count
        if 0 < below < total:
            contrast = (weight - weight_below) / (total - below) - weight_below / below
            best = max(best, (below * (total - below) * contrast**2, contrast, level + 1))
    return best[0], best[1], ImageChops.darker(mask, _at_least(levels, best[2]))


def _at_least(levels: Image.Image, least: int) -> Image.Image:
    return levels.point(lambda level: 255 * (level >= least))


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _sprite(lit: Image.Image) -> Sprite:
    pixels = "".join("#" if level else "." for level in lit.tobytes())
    return tuple(pixels[start : start + SIDE] for start in range(0, SIDE * SIDE, SIDE))
