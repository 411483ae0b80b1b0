"""The contact sheet: one picture of a game's distinct screens, each with a label."""

import contextlib
import textwrap
from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

from buzzdeck.check.findings import CRASHES
from buzzdeck.check.screens import seats_of_interest
from buzzdeck.check.stage import WIDEST_NAME, Frame, Stage
from buzzdeck.check.subject import Subject
from engine.game import Game

_COLUMNS, _SCALE, _GAP, _CAPTION, _HEADING = 4, 2, 16, 24, 48
_MOST_SCREENS = 80
_PAPER, _INK, _ALARM = "#f4f4f4", "#212121", "#c62828"
_WORDS = {
    "choice": "a choice",
    "second": "a second list",
    "look": "waiting",
    "race": "the race",
    "pressed": "pressed",
    "missed": "missed",
}


def distinct_screens(subject: Subject, positions: list[Game], help_pages: int) -> dict[str, bytes]:
    """By label: the help, then each kind of news and turn at a small table and a full one.

    The full one has the widest names.
    """
    stage, screens = Stage(is_typical=True), {}
    for number in range(help_pages):
        with contextlib.suppress(*CRASHES):  # here and below, it is among the faults
            screens[f"Help, page {number + 1}"] = stage.help_page(subject.number, number).pixels
    for is_full in (False, True):
        stage.name, met = WIDEST_NAME if is_full else b"", set()
        for game in sorted(positions, key=lambda game: (game.over(), game.event, game.players)):
            kind = game.over(), game.phase, game.event, game.waiting == game.everyone()
            if (game.players == 8) == is_full and kind not in met:
                met.add(kind)
                with contextlib.suppress(*CRASHES):
                    for label, frame in _labelled(subject, stage, game):
                        if frame.pixels not in screens.values():
                            screens.setdefault("8 players: " * is_full + label, frame.pixels)
    return dict(list(screens.items())[:_MOST_SCREENS])


def _labelled(subject: Subject, stage: Stage, game: Game) -> Iterator[tuple[str, Frame]]:
    news = f"News, {subject.event_name(game.event)}" if game.news else "The deal"
    phase = subject.phase_name(game.phase).replace("phase", "Phase", 1)
    for seat in seats_of_interest(game)[:2]:
        beats, rest = stage.parts(game, seat)
        for number, frame in enumerate(beats):
            yield news + f", part {number + 1}" * bool(number), frame
        for frame in rest:
            if frame.what not in _WORDS:
                yield "The " + frame.what, frame
            elif frame.what != "look" or not game.waiting >> seat & 1:
                yield f"{phase}, {_WORDS[frame.what]}", frame


def _picture(pixels: bytes) -> Image.Image:
    """A frame is eight pages of 128 columns, each a byte with its top row in bit 0."""
    columns = b"".join(pixels[x::128] for x in range(128))
    turned = Image.frombytes("1", (64, 128), columns, "raw", "1;R")
    size = 128 * _SCALE, 64 * _SCALE
    return turned.transpose(Image.Transpose.TRANSPOSE).resize(size, Image.Resampling.NEAREST)


def contact_sheet(title: str, screens: dict[str, bytes], failed: list[Frame]) -> Image.Image:
    """Screens with a fault come first, in red, as far as they were drawn."""
    tiles = [(f"Fault at {frame.what}", frame.pixels, _ALARM) for frame in failed]
    tiles += [(label, pixels, _INK) for label, pixels in screens.items()]
    across, down = 128 * _SCALE + _GAP, 64 * _SCALE + _CAPTION + _GAP
    size = _COLUMNS * across + _GAP, _HEADING + -(-len(tiles) // _COLUMNS) * down
    sheet = Image.new("RGB", size, _PAPER)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(12)
    pen.text((_GAP, 12), title, _INK, ImageFont.load_default(20))
    for index, (label, pixels, colour) in enumerate(tiles):
        x, y = _GAP + index % _COLUMNS * across, _HEADING + index // _COLUMNS * down
        edge = _ALARM if colour == _ALARM else "black"
        pen.rectangle((x - 4, y - 4, x + 128 * _SCALE + 3, y + 64 * _SCALE + 3), edge)
        sheet.paste(_picture(pixels), (x, y))
        pen.multiline_text((x - 4, y + 64 * _SCALE + 6), textwrap.fill(label, 44), colour, font)
    return sheet
