"""How handhelds look from outside, in the window and in GIFs."""

import math
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

BACKGROUND = (24, 26, 33)
PIXEL = (214, 240, 255)
GLASS = (4, 6, 10)
_INK = (240, 240, 240)
_CASES = (
    (196, 62, 62), (48, 112, 190), (52, 140, 84), (186, 122, 30),
    (128, 82, 176), (28, 138, 146), (184, 76, 140), (96, 104, 118),
)  # fmt: skip


@dataclass(frozen=True)
class Face:
    """Everything that one handheld shows."""

    pixels: bytes  # of a 128x64 image in mode "1"
    led: bool
    pressed: bool
    caption: str
    cover: str = ""  # shown in place of the screen


class Layout:
    def __init__(self, count: int, scale: int, columns: int = 0) -> None:
        self.scale = scale
        self.columns = columns or (count if count < 4 else (count + 1) // 2)
        self.width, self.height = 148 * scale, 112 * scale
        self.size = self.columns * self.width, -(-count // self.columns) * self.height
        self.font = ImageFont.load_default(7 * scale)

    def corner(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, self.columns)
        return column * self.width, row * self.height

    def button_at(self, x: int, y: int) -> int:
        """The handheld whose button is drawn at this point of the window, or -1."""
        (column, left), (row, top) = divmod(x, self.width), divmod(y, self.height)
        on_it = math.dist((left / self.scale, top / self.scale), (126, 94)) <= 14
        return row * self.columns + column if on_it else -1

    def draw(self, index: int, face: Face) -> Image.Image:
        scale = self.scale
        image = Image.new("RGB", (self.width, self.height), BACKGROUND)
        pen = ImageDraw.Draw(image)
        pen.fontmode = "L" if scale > 2 else "1"  # flat colours keep a GIF small

        def box(*edges: int) -> list[int]:
            return [edge * scale for edge in edges]

        pen.rounded_rectangle(box(3, 3, 145, 109), 9 * scale, _CASES[index % 8])
        pen.rounded_rectangle(box(7, 8, 141, 78), 3 * scale, GLASS)
        if face.cover:
            pen.multiline_text(
                (74 * scale, 43 * scale), face.cover, _INK, self.font, "mm", align="center"
            )
        else:
            screen = Image.frombytes("1", (128, 64), face.pixels).resize((128 * scale, 64 * scale))
            image.paste(PIXEL, (10 * scale, 11 * scale), screen)
        pen.ellipse(
            box(12, 89, 20, 97), (120, 255, 110) if face.led else (30, 48, 32), GLASS, scale
        )
        pen.ellipse(box(114, 82, 138, 106), GLASS)
        lift = 0 if face.pressed else 2
        colour = (200, 160, 40) if face.pressed else (255, 214, 74)
        pen.ellipse(box(116, 84 - lift, 136, 104 - lift), colour)
        pen.text((67 * scale, 93 * scale), face.caption, _INK, self.font, "mm")
        return image
