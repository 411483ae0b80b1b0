"""Reads a pack's folder, without running any of it."""

import os
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.packs.names import PLACES, check_name, module_of

MANIFEST = "pack.toml"
VERSION = 1
SHIPPED = Path(__file__).resolve().parents[1] / "shipped"
_MANIFEST_LIMIT = 64 << 10
_NEEDED: dict[str, type] = {"version": int, "kind": str, "name": str, "title": str}
_OPTIONAL: dict[str, dict[str, type]] = {"game": {"fewest": int}, "deck": {"picture": list}}
_TYPE_WORDS = {int: "a whole number, with no quotes", str: "text, in quotes", list: "a list"}


@dataclass(frozen=True)
class Pack:
    folder: Path
    kind: str  # "game" or "deck"
    name: str
    title: str
    fewest: int

    @property
    def module(self) -> str:
        return module_of(self.name)

    def code(self) -> dict[str, Path]:
        """A game's Python files, by the path that each has on a drive."""
        return {
            f"{place}/{self.module}.py": self.folder / file
            for file, place in PLACES.items()
            if self.kind == "game" and (self.folder / file).is_file()
        }


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))


def read_packs(places: Iterable[str | Path]) -> list[Pack]:
    """A folder that is named twice counts once."""
    return list(dict.fromkeys(map(read_pack, places)))


def read_pack(place: str | Path) -> Pack:
    """`place` is a folder, or the name of a pack that comes with Buzzdeck."""
    folder = _folder(place)
    path = folder / MANIFEST
    data = read_named("", path, _MANIFEST_LIMIT)
    try:
        fields = tomllib.loads(data.decode("utf-8-sig"))
        _check(fields)
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text; save it as that") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: {error}") from None
    for file in ("rules.py", "screen.py") if fields["kind"] == "game" else ():
        if not (folder / file).is_file():
            raise UsageError(f"{folder} has no {file}, which a game needs")
    name, title = fields["name"], fields["title"].strip()
    return Pack(folder.resolve(), fields["kind"], name, title, fields.get("fewest", 2))


def _folder(place: str | Path) -> Path:
    if place == "":  # an unset shell variable must not mean the current folder
        raise UsageError("the pack's path is empty")
    folder = Path(os.path.expanduser(place))
    if os.path.isfile(folder / MANIFEST):
        return folder
    if place in shipped_names():
        return SHIPPED / place
    if os.path.isfile(folder):
        raise UsageError(f"{place} is a file; name the pack's folder, which has {MANIFEST}")
    if not os.path.isdir(folder):
        ours = ", ".join(shipped_names())
        raise UsageError(
            f"there is no folder {place}" + f"; Buzzdeck comes with {ours}" * bool(ours)
        )
    inner = [str(path.parent) for path in sorted(folder.glob(f"*/{MANIFEST}"))]
    hint = f"; try {' or '.join(inner[:4])}" * bool(inner)
    if os.path.isfile(folder / f"{MANIFEST}.txt"):
        hint = f"; rename {MANIFEST}.txt"
    raise UsageError(f"{place} is not a pack: it has no {MANIFEST}{hint}")


def _check(fields: dict[str, Any]) -> None:
    version, kind = fields.get("version"), fields.get("kind")
    if type(version) is int and version > VERSION:
        raise UsageError(f"this is a version {version} pack, for a newer Buzzdeck than this")
    if "kind" in fields and kind not in list(_OPTIONAL):
        raise UsageError(f'`kind` must be "game" or "deck", not {kind!r}')
    keys = _NEEDED | _OPTIONAL[kind or "game"]
    for key, value in fields.items():
        if key not in keys:
            raise UsageError(f"there is no such key as {key!r}; the keys are {', '.join(keys)}")
        if type(value) is not keys[key]:
            raise UsageError(f"`{key}` must be {_TYPE_WORDS[keys[key]]}")
    for key in _NEEDED:
        if key not in fields:
            raise UsageError(f"`{key}` is missing")
    if version != VERSION:
        raise UsageError(f"`version` is that of the pack's format, and must be {VERSION}")
    if not 2 <= fields.get("fewest", 2) <= 8:
        raise UsageError(f"`fewest` must be from 2 to 8 players, not {fields['fewest']}")
    check_name(fields["name"])
