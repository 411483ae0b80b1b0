"""Reads a pack's folder, without running any of it."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named

MANIFEST = "pack.toml"
VERSION = 1
SHIPPED = Path(__file__).resolve().parents[1] / "shipped"
_MANIFEST_LIMIT = 64 << 10


@dataclass(frozen=True)
class Pack:
    folder: Path
    kind: str  # "game" or "deck"
    name: str
    title: str
    fewest: int

    @property
    def module(self) -> str:
        return self.name.replace("-", "_")


def read_pack(place: str | Path) -> Pack:
    """`place` is a folder, or the name of a pack that comes with Buzzdeck."""
    folder = Path(place) if Path(place, MANIFEST).is_file() else SHIPPED / place
    if not (folder / MANIFEST).is_file():
        raise UsageError(f"{place} is not a pack: it has no {MANIFEST}")
    fields = tomllib.loads(read_named("", folder / MANIFEST, _MANIFEST_LIMIT).decode("utf-8-sig"))
    return Pack(
        folder.resolve(), fields["kind"], fields["name"], fields["title"], fields.get("fewest", 2)
    )


def read_packs(places: Iterable[str | Path]) -> list[Pack]:
    """A folder that is named twice counts once."""
    return list(dict.fromkeys(map(read_pack, places)))
