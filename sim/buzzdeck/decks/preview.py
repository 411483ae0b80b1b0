"""What a maker is shown of a deck: each picture beside its sprite, two cards, and look-alikes."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from buzzdeck.decks.deck import Picture
from buzzdeck.decks.likeness import alike_pairs, as_image, copies
from buzzdeck.decks.sheet import EASY_COUNT, SIDE, packed
from buzzdeck.decks.subject import squared
from buzzdeck.describe.words import listed
from engine.modes.pictures import pictures as pictures_on
from handheld.canvas import Canvas
from handheld.screens.rings import EASY_PLACES, PLACES

_COLUMNS, _CELL_WIDTH, _CELL_HEIGHT, _MARGIN = 6, 190, 108, 20
_SHOWN = 6 * SIDE
_TOP = 250  # where the pictures start, under the cards
_PAGE, _PAPER, _WARNING = "#20263a", "#fffdf5", "#ffb02e"


def warnings(tiles: Mapping[Picture, Image.Image]) -> list[str]:
    """A line for each picture that has look-alikes, the worst first. A pair is named once."""
    pictures = list(tiles)
    alike: dict[int, list[str]] = {}
    for one, other in alike_pairs([picture.sprite for picture in pictures]):
        alike.setdefault(one, []).append(f'"{pictures[other].name}"')
    lines = [
        f'Too alike on the OLED: "{pictures[one].name}" with {listed(others)}'
        for one, others in alike.items()
    ]
    for one, other in copies(list(tiles.values())):
        lines.append(f'The same in colour: "{pictures[one].name}" and "{pictures[other].name}"')
    spelt: dict[str, list[str]] = {}
    for picture in pictures:
        spelt.setdefault(picture.oled.lower(), []).append(f'"{picture.name}"')
    twins = [" and ".join(names) for names in spelt.values() if len(names) > 1]
    return lines + [f"Spelt alike on the OLED: {names}" for names in twins]


def preview(tiles: Mapping[Picture, Image.Image]) -> Image.Image:
    pictures = list(tiles)
    rows = -(-len(pictures) // _COLUMNS)
    size = (_COLUMNS * _CELL_WIDTH + _MARGIN, _TOP + rows * _CELL_HEIGHT)
    page = Image.new("RGB", size, _PAGE)
    cards = _two_cards(pictures)
    page.paste(_enlarged(cards, 4), (_MARGIN, _MARGIN // 2))
    page.paste(cards, (560, _MARGIN // 2))
    _write(page, "Two cards on the OLED", 560, 90)
    pairs = alike_pairs([picture.sprite for picture in pictures])
    warned = {at for pair in pairs for at in pair}
    if warned:
        _write(page, "Framed: has a look-alike", 560, 114, _WARNING)
    for at, picture in enumerate(pictures):
        x, y = _MARGIN + at % _COLUMNS * _CELL_WIDTH, _TOP + at // _COLUMNS * _CELL_HEIGHT
        tile, sprite = squared(tiles[picture], _SHOWN), as_image(picture.sprite)
        page.paste(_PAPER, (x, y, x + _SHOWN + 8, y + _SHOWN + 8))
        page.paste(tile, (x + 4, y + 4), tile)
        left = x + _SHOWN + 10
        frame = _WARNING if at in warned else "black"
        ImageDraw.Draw(page).rectangle((left, y, left + 93, y + _SHOWN + 7), "black", frame, 2)
        page.paste(_enlarged(sprite, _SHOWN // SIDE), (left + 5, y + 4))
        page.paste(sprite, (left + _SHOWN + 11, y + 31))
        _write(page, picture.oled, x, y + _SHOWN + 12)
    return page


def _two_cards(pictures: Sequence[Picture]) -> Image.Image:
    easy = len(pictures) == EASY_COUNT
    order, places = (5, EASY_PLACES) if easy else (7, PLACES)
    sheet, canvas = packed(SIDE, SIDE, [picture.sprite for picture in pictures]), Canvas()
    for x, card, label in ((0, 8, "You"), (65, 17, "Pile")):
        canvas.card(x, 0, 63, 54)
        canvas.text(label, x + 32, 23, 1)
        shown = pictures_on(card, order)[:: -1 if x else 1]
        for picture, across, down in zip(shown, places[::2], places[1::2]):
            canvas.sprite(sheet, picture, x + across, down)
    return _pixels(canvas).crop((0, 0, 128, 54))


def _write(page: Image.Image, words: str, x: int, y: int, colour: str = "white") -> None:
    """In the OLED's own letters."""
    canvas = Canvas()
    canvas.text(words, 0, 0)
    page.paste(colour, (x, y), _enlarged(_pixels(canvas).crop((0, 0, 128, 8)), 2))


def _pixels(canvas: Canvas) -> Image.Image:
    lit = bytes(
        255 * (canvas.frame[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128)
    )
    return Image.frombytes("L", (128, 64), lit)


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
