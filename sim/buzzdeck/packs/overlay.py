"""The files that packs lay over a drive: the three steps of adding a mode, done for you."""

import functools
import hashlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

from buzzdeck.drive import DRIVE
from buzzdeck.packs.pack import Pack

Overlay = dict[str, Path]  # by the path on a drive, or on a phone's

CATALOG = "engine/catalog.py"
_PLACES = {
    "rules.py": "engine/modes",
    "screen.py": "lib/handheld/screens",
    "description.py": "buzzdeck/describe/modes",
}
_TABLE_END = '"""\nPACKED = const(%d)'


def overlay_for(packs: Sequence[Pack], drive: Path = DRIVE) -> Overlay:
    games = [pack for pack in packs if pack.kind == "game"]
    files = {
        f"{place}/{game.module}.py": game.folder / name
        for game in games
        for name, place in _PLACES.items()
        if (game.folder / name).is_file()
    }
    if games:
        files[CATALOG] = made_file("catalog.py", _catalog(games, drive))
    return files


def _catalog(games: Sequence[Pack], drive: Path) -> bytes:
    rows = "".join(f"{game.name},{game.title},{game.fewest},{game.module}\n" for game in games)
    text = (drive / CATALOG).read_text("utf-8-sig")
    return text.replace(_TABLE_END % 0, rows + _TABLE_END % len(games)).encode()


@functools.cache
def _scratch() -> tempfile.TemporaryDirectory:
    return tempfile.TemporaryDirectory(prefix="buzzdeck-packs-")


def made_file(name: str, data: bytes) -> Path:
    """A file that lasts as long as this program. The same bytes always get the same path."""
    path = Path(_scratch().name, hashlib.sha256(data).hexdigest()[:16], name)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    return path
