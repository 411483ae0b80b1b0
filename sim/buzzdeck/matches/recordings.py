"""Match records on disk: one JSON object for each match, a line each. See docs/formats.md."""

import io
import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named, size_words
from buzzdeck.matches.match import VERSION, Match
from buzzdeck.packs.in_use import packs_in_use
from buzzdeck.packs.pack import shipped_names
from engine.catalog import BUILT_IN, MOST_MODES, mode_rows

FORMAT = "buzzdeck-record"
MOST_MATCHES = 1000
MOST_BYTES = 32 << 20
LONGEST_LINE = 4 << 20
_KEPT = ("mode", "players", "deal", "options", "moves", "notes", "revised", "version")
_NOTES = ("seed", "seconds", "agreed")


def _checksum(fields: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())


def write(path: Path, matches: list[Match]) -> None:
    lines = []
    for match in matches:
        *_, game = match.replay()
        fields = {"format": FORMAT, "version": match.version}
        fields |= {name: getattr(match, name) for name in _KEPT}
        fields |= {"digest": match.digest(game), "of": len(matches)}
        lines.append(json.dumps(fields | {"crc": _checksum(fields)}, separators=(",", ":")) + "\n")
    try:
        path.write_text("".join(lines), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def read(path: Path) -> list[Match]:
    """Every match is checked, to its last move, before any is returned."""
    matches: list[Match] = []
    claims = []
    for number, line in enumerate(io.BytesIO(read_named("", path, MOST_BYTES)), 1):
        if line.isspace():
            continue
        where = f"{path} line {number}"
        if len(line) > LONGEST_LINE or len(matches) == MOST_MATCHES:
            limits = f"{MOST_MATCHES} matches of {size_words(LONGEST_LINE)} each"
            raise UsageError(f"{where} is beyond a record's limits, which are {limits}")
        try:
            fields = _fields(where, line)
        except RecursionError:
            raise UsageError(f"{where} is not a record: it is nested too deeply") from None
        matches.append(_match(where, fields))
        claims.append(fields["of"])
    if not matches:
        raise UsageError(f"{path} is empty, so it is not a record")
    if set(claims) != {len(matches)}:
        raise UsageError(f"{path} is damaged: it holds {len(matches)} of its {claims[0]} matches")
    return matches


def _fields(where: str, line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except ValueError:
        raise UsageError(f"{where} is damaged, or not a record: it is not whole JSON") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise UsageError(f"{where} is not a Buzzdeck record")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise UsageError(f"{where} is a version {version} record, from a newer Buzzdeck than this")
    if fields.pop("crc", None) != _checksum(fields) or version not in range(1, VERSION + 1):
        raise UsageError(f"{where} is damaged: its checksum does not match")
    return fields | {"revised": False} if version == 1 else fields


def _is_count(value: Any, limit: float) -> bool:
    return type(value) is int and 0 <= value <= limit


def _is_move(move: Any) -> bool:
    return type(move) is list and len(move) == 3 and all(_is_count(n, 1 << 24) for n in move)


def _holds(value: Any, names: Callable[[str], bool], kinds: tuple[type, ...]) -> bool:
    pairs = value.items() if type(value) is dict else [("", None)]
    return all(names(name) and type(each) in kinds for name, each in pairs)


_SHAPES: dict[str, Callable[[Any], bool]] = {
    "mode": lambda value: type(value) is str and len(value) < 40,
    "players": lambda value: _is_count(value, 8),
    "deal": lambda value: type(value) is int,
    "options": lambda value: _holds(value, lambda name: len(name) < 40, (int, bool)),
    "moves": lambda value: type(value) is list and all(map(_is_move, value)),
    "notes": lambda value: _holds(value, _NOTES.__contains__, (int, float, bool)),
    "revised": lambda value: type(value) is bool,
    "of": lambda value: _is_count(value, MOST_MATCHES),
}


def _match(where: str, fields: dict[str, Any]) -> Match:
    for name, fits in _SHAPES.items():
        if not fits(fields.get(name)):
            raise UsageError(
                f"{where} is damaged: `{name}` is missing, or is not what it should be"
            )
    match = Match(**{name: fields[name] for name in _KEPT})
    match.moves = [(seat, action, ms) for seat, action, ms in match.moves]
    if match.mode not in [row[0] for row in mode_rows()]:
        place = match.mode if match.mode in shipped_names() else "DIR"
        raise UsageError(
            f"{where} is a match of the unknown mode {match.mode!r}; "
            f"pass the pack of that name, with --pack {place}"
        )
    try:
        *_, game = match.replay()
        # Earlier releases took an added game's digest in whichever row it had.
        for row in range(BUILT_IN, MOST_MODES):
            match.row = row
            if match.digest(game) == fields.get("digest"):
                return match
        raise ValueError("its moves do not lead to its result")
    except ValueError as error:
        raise UsageError(f"{where} {_why_not(match)}: {str(error)[:200]}") from None


def _why_not(match: Match) -> str:
    """Its checksum was right, so a pack is the likelier cause."""
    for pack in packs_in_use():
        if pack.kind == "game" and pack.name == match.mode:
            return f"was played by other rules, so the pack {pack.folder} has changed since"
    for pack in packs_in_use():
        if pack.kind == "deck":
            return f"cannot be replayed with the deck {pack.folder}; try without it"
    return "is damaged"
