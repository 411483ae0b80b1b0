"""The files that packs lay over a drive: the three steps of adding a mode, done for you."""

import codecs
import functools
import hashlib
import itertools
import tempfile
from collections.abc import Sequence
from pathlib import Path

from buzzdeck.drive import DRIVE
from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.packs.catalog_file import CATALOG, read_catalog
from buzzdeck.packs.names import check_game
from buzzdeck.packs.pack import MANIFEST, Pack
from engine.catalog import MOST_MODES

Overlay = dict[str, Path]  # by the path on a drive, or on a phone's

_SOURCE_LIMIT = 1 << 20


def overlay_for(packs: Sequence[Pack], drive: Path = DRIVE) -> Overlay:
    """Raises UsageError if they do not go with each other, or with the drive."""
    for one, other in itertools.combinations(packs, 2):
        if clash := clash_between(one, other):
            raise UsageError(f"{one.folder} and {other.folder} {clash}")
    games = [pack for pack in packs if pack.kind == "game"]
    files = {CATALOG: made_file("catalog.py", _catalog(games, drive))} if games else {}
    for pack in packs:
        files |= {name: as_a_board_reads(path) for name, path in pack.code().items()}
        if pack.kind == "deck":
            files |= _deck(pack, drive)
    return files


def clash_between(one: Pack, other: Pack) -> str:
    """Why one drive cannot have both, as the end of a sentence, or nothing."""
    if one.name == other.name:
        return f"are both named {one.name}"
    if one.kind == other.kind == "deck":
        return "are both decks, and a handheld has room for one"
    if one.kind == other.kind and one.title.lower() == other.title.lower():
        return f"both have the title {one.title!r}"
    return ""


def module_at(path: str) -> str:
    """What a file on a drive is imported as."""
    return path.removeprefix("lib/").removesuffix(".py").replace("/", ".")


def _catalog(games: Sequence[Pack], drive: Path) -> bytes:
    catalog = read_catalog(drive)
    for game in games:
        try:
            check_game(game.name, game.title, drive)
        except UsageError as error:
            raise UsageError(f"{game.folder / MANIFEST}: {error}") from None
    if len(games) > (room := MOST_MODES - len(catalog.rows)):
        names = ", ".join(game.name for game in games)
        raise UsageError(f"there is room for {room} more games, not {len(games)}: {names}")
    return catalog.with_packed(
        [(each.name, each.title, each.fewest, each.module) for each in games]
    )


def _deck(pack: Pack, drive: Path) -> Overlay:
    from buzzdeck.decks.overlay import deck_overlay

    sources = deck_overlay(pack)
    for name in sources:
        if not (name.startswith("buzzdeck/") or (drive / name).is_file()):
            raise UsageError(f"{drive} cannot take a deck: it has no {name} to replace")
    return {name: made_file(Path(name).name, data) for name, data in sources.items()}


def as_a_board_reads(path: Path) -> Path:
    """It would stumble on the mark that some editors start a file with."""
    data = read_named("", path, _SOURCE_LIMIT)
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{path}:{line}: this is not UTF-8 text; save it as that") from None
    plain = data.removeprefix(codecs.BOM_UTF8)
    return path if plain == data else made_file(path.name, plain)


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
