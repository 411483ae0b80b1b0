"""A deck's pack.toml, written and read. It is only ever data, and may have been edited by hand."""

import json
import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from PIL import Image

from buzzdeck.decks import images, names
from buzzdeck.decks.sheet import SIDE, Sprite, count_fault
from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.packs.pack import MANIFEST, VERSION, Pack

_LIMIT = 64 << 10
_KEYS = ("name", "oled", "file", "sprite")
_HEAD = """\
# A picture deck for Buzzdeck. Each picture has a `name` and a `file` for phones, and for
# handhelds an `oled` spelling and a `sprite`, where # is lit and . is dark.
# You may edit them all. Then run `buzzdeck check` on this folder, to see the result.
version = {version}
kind = "deck"
name = "{name}"
title = "{name}"
"""


@dataclass(frozen=True)
class Picture:
    name: str
    oled: str
    file: str  # within the pack
    sprite: Sprite


class DeckError(UsageError):
    """It says the first fault, and keeps them all, each with its line."""

    def __init__(self, file: Path, faults: list[tuple[int, str]]) -> None:
        super().__init__(f"{file}:{faults[0][0]}: {faults[0][1]}")
        self.file, self.faults = file, faults


def manifest(name: str, pictures: list[Picture]) -> str:
    text = _HEAD.format(version=VERSION, name=name)
    for picture in pictures:
        text += "\n[[picture]]\n"
        for key in _KEYS[:-1]:  # JSON quotes a printable string as TOML does
            text += f"{key} = {json.dumps(getattr(picture, key), ensure_ascii=False)}\n"
        text += "\n".join(["sprite = '''", *picture.sprite, "'''\n"])
    return text


def read_deck(pack: Pack) -> list[Picture]:
    """Raises DeckError."""
    file = pack.folder / MANIFEST
    text = read_named("", file, _LIMIT).decode("utf-8-sig")
    tables = tomllib.loads(text).get("picture", [])
    if not isinstance(tables, list) or not all(isinstance(each, dict) for each in tables):
        raise DeckError(file, [(1, "each picture needs a [[picture]] of its own")])
    heads = re.finditer(r"^[ \t]*\[\[\s*picture\s*\]\]", text, re.MULTILINE)
    lines = [text.count("\n", 0, head.start()) + 1 for head in heads] + [1] * len(tables)
    pictures: list[Picture] = []
    faults = [(1, f"it has {fault}")] if (fault := count_fault(len(tables))) else []
    for line, table in zip(lines, tables):
        try:
            picture = _picture(table)
            if any(each.name.casefold() == picture.name.casefold() for each in pictures):
                raise UsageError(f'two pictures are named "{picture.name}"; rename one')
            colour_picture(pack, picture)
            pictures.append(picture)
        except UsageError as error:
            faults.append((line, str(error)))
    if faults:
        raise DeckError(file, faults)
    return pictures


def colour_picture(pack: Pack, picture: Picture) -> Image.Image:
    """Guests are sent it, so a deck from someone else may name no file but its own."""
    path = pack.folder / PurePosixPath(picture.file)
    if "\0" in picture.file or not Path(os.path.realpath(path)).is_relative_to(pack.folder):
        raise UsageError(f"the file {picture.file!r} is not inside the pack")
    return images.read_image(path)


def _picture(table: dict[str, Any]) -> Picture:
    if unknown := sorted(table.keys() - _KEYS):
        raise UsageError(f"a picture has no {unknown[0]!r}; it has {', '.join(_KEYS)}")
    for key in _KEYS:
        if not isinstance(table.get(key), str):
            raise UsageError(f"this picture needs `{key}`, as text in quotes")
    name, rows = table["name"], tuple(table["sprite"].split())
    if fault := names.name_fault(name) or names.spelling_fault(table["oled"]):
        raise UsageError(fault)
    if fault := _sprite_fault(rows):
        raise UsageError(f'the sprite of "{name}" {fault}')
    return Picture(names.tidied(name), table["oled"], table["file"], rows)


def _sprite_fault(rows: Sprite) -> str:
    if len(rows) != SIDE:
        return f"has {len(rows)} rows, not {SIDE}"
    for number, row in enumerate(rows, 1):
        if stray := row.strip("#."):
            return f"has {stray[0]!r} in row {number}; use # for lit and . for dark"
        if len(row) != SIDE:
            return f"is {len(row)} wide in row {number}, not {SIDE}"
    return "" if "#" in "".join(rows) else "is blank"
