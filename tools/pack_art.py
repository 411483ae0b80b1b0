"""Packs each art/NAME.txt into lib/handheld/art/NAME.py.

An art file has one `size WxH` line, then sprites: a line `: name` and H rows of W characters,
`#` for lit and `.` for dark. A line `names` puts the sprites' names in the module too. Blank
lines and lines that start with `;` are ignored.

A module's SHEET is W, H, then each sprite as ceil(H / 8) pages of W column bytes with bit 0 at
the top. That is the SSD1306's own order, and one bytes object costs a board the least memory.
"""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from buzzdeck.decks.sheet import FULL_COUNT, SIDE, packed

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "art"
MODULES = ROOT / "lib" / "handheld" / "art"
LINE_LENGTH = 100  # ruff's, in pyproject.toml


class ArtError(Exception):
    """A mistake in an art file, worded for the person who drew it."""

    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}:{line}: {problem}")


@dataclass
class Sprite:
    name: str
    line: int
    rows: list[str]


@dataclass
class Art:
    name: str
    width: int
    height: int
    named: bool
    sprites: list[Sprite]


def read(path: Path) -> Art:
    """Parses an art file, or raises ArtError."""
    width = height = 0
    named = False
    sprites: list[Sprite] = []
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith(";"):
            continue
        if line == "names":
            named = True
        elif line.startswith("size"):
            if width:
                raise ArtError(path, number, "a file has only one size line")
            size = re.fullmatch(r"size +([0-9]+)x([0-9]+)", line)
            width, height = (int(size[1]), int(size[2])) if size else (0, 0)
            if not (0 < width < 256 and 0 < height < 256):
                raise ArtError(path, number, "expected 'size WxH', each from 1 to 255")
        elif not width:
            raise ArtError(path, number, "expected 'size WxH' before the first sprite")
        elif line.startswith(":"):
            sprites.append(Sprite(line[1:].strip(), number, []))
        elif not sprites:
            raise ArtError(path, number, "expected ': name' before a sprite's rows")
        elif stray := re.search(r"[^#.]", line):
            raise ArtError(path, number, f"a row holds only '#' and '.', not {stray[0]!r}")
        elif len(line) != width:
            raise ArtError(path, number, f"this row is {len(line)} wide, not {width}")
        else:
            sprites[-1].rows.append(line)
    if not sprites:
        raise ArtError(path, max(len(lines), 1), "the file holds no sprite")
    art = Art(path.stem, width, height, named, sprites)
    check_sprites(path, art)
    if art.name == "pictures":
        check_deck(path, art)
    return art


def check_sprites(path: Path, art: Art) -> None:
    seen: dict[str, int] = {}
    for sprite in art.sprites:
        name, line = sprite.name, sprite.line
        if not name:
            raise ArtError(path, line, "a sprite needs a name after ':'")
        if name in seen:
            raise ArtError(path, line, f"{name!r} is already the name on line {seen[name]}")
        if art.named and not re.fullmatch(r"[A-Za-z0-9_ -]+", name):
            raise ArtError(path, line, "with 'names', use only letters, digits, spaces, - and _")
        if len(sprite.rows) != art.height:
            raise ArtError(path, line, f"{name!r} is {len(sprite.rows)} high, not {art.height}")
        seen[name] = line


def check_deck(path: Path, art: Art) -> None:
    """The picture games reach for every one, by number and by name."""
    if (spare := len(art.sprites) - FULL_COUNT) != 0:
        advice = f"remove {spare}" if spare > 0 else f"add {-spare}"
        problem = f"the picture games need {FULL_COUNT} sprites, not {len(art.sprites)}: {advice}"
        raise ArtError(path, art.sprites[-1].line, problem + ", or see `buzzdeck deck`")
    if (art.width, art.height, art.named) != (SIDE, SIDE, True):
        raise ArtError(path, 1, f"the picture games need 'size {SIDE}x{SIDE}' and 'names'")


def pack(art: Art) -> bytes:
    return packed(art.width, art.height, [sprite.rows for sprite in art.sprites])


def assignment(name: str, literal: str) -> str:
    line = f"{name} = {literal}"
    # ruff format adds brackets exactly when they make the literal fit.
    if len(line) > LINE_LENGTH >= len(literal) + 4:
        return f"{name} = (\n    {literal}\n)\n"
    return line + "\n"


def module(art: Art) -> str:
    """The source of the module that holds this art."""
    escaped = "".join(f"\\x{byte:02x}" for byte in pack(art))
    text = f'"""Made by `make art` from art/{art.name}.txt: edit that file, not this one."""\n\n'
    text += assignment("SHEET", f'b"{escaped}"')
    if art.named:
        names = ",".join(sprite.name for sprite in art.sprites)
        text += assignment("NAMES", f'"{names}"')
    return text


def contact_sheet(art: Art, scale: int = 6) -> Image.Image:
    """Every sprite enlarged, white on black, over its name."""
    font = ImageFont.load_default(14)
    gap, label_height = 20, 20
    widest_label = max(int(font.getlength(sprite.name)) for sprite in art.sprites)
    cell_width = max(art.width * scale, widest_label) + gap
    cell_height = art.height * scale + label_height + gap
    columns = min(len(art.sprites), max(1, 900 // cell_width))
    rows = -(-len(art.sprites) // columns)
    image = Image.new("L", (columns * cell_width + gap, rows * cell_height + gap))
    draw = ImageDraw.Draw(image)
    for index, sprite in enumerate(art.sprites):
        middle = (index % columns) * cell_width + (cell_width + gap) // 2
        left = middle - art.width * scale // 2
        top = (index // columns) * cell_height + gap
        for y, row in enumerate(sprite.rows):
            for x, pixel in enumerate(row):
                if pixel == "#":
                    x0, y0 = left + x * scale, top + y * scale
                    image.paste(255, (x0, y0, x0 + scale, y0 + scale))
        draw.text((middle, top + art.height * scale + 4), sprite.name, 190, font, anchor="ma")
    return image


def source(name: str) -> Path:
    """The art file meant by `font` or by a path such as `art/font.txt`."""
    return Path(name) if name.endswith(".txt") else SOURCES / f"{name}.txt"


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "files", nargs="*", default=[], metavar="NAME", help="art to pack (default: all)"
    )
    choice.add_argument(
        "--sheet", nargs=2, metavar=("NAME", "OUT.png"), help="draw a contact sheet instead"
    )
    args = parser.parse_args(argv)
    try:
        if args.sheet:
            name, out = args.sheet
            contact_sheet(read(source(name))).save(out, "PNG", optimize=True)
        else:
            for path in [source(name) for name in args.files] or sorted(SOURCES.glob("*.txt")):
                text = module(read(path))
                (MODULES / f"{path.stem}.py").write_text(text, encoding="utf-8", newline="\n")
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
