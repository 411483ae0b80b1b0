"""Match records on disk: one JSON object for each match, a line each. See docs/formats.md."""

import dataclasses
import json
import zlib
from pathlib import Path
from typing import Any

from buzzdeck.errors import UsageError
from buzzdeck.matches.match import Match

FORMAT = "buzzdeck-record"
VERSION = 2
MOST_MATCHES = 1000
MOST_BYTES = 32 << 20


def _checksum(fields: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())


def write(path: Path, matches: list[Match]) -> None:
    lines = []
    for match in matches:
        *_, game = match.replay()
        fields = {"format": FORMAT, "version": VERSION, **dataclasses.asdict(match)}
        fields |= {"digest": match.report(game)["digest"], "of": len(matches)}
        lines.append(json.dumps(fields | {"crc": _checksum(fields)}, separators=(",", ":")) + "\n")
    try:
        path.write_text("".join(lines), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def read(path: Path) -> list[Match]:
    """Every match is checked, to its last move, before any is returned."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise UsageError(f"{path} is too large for a record: the limit is {MOST_BYTES >> 20} MiB")
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    if not lines:
        raise UsageError(f"{path} is empty, so it is not a record")
    entries = [_fields(f"{path} line {number}", line) for number, line in lines]
    if any(fields.get("of") != len(entries) for fields in entries):
        held = f"{len(entries)} of its {entries[0].get('of')} matches"
        raise UsageError(f"{path} is damaged: it holds {held}")
    return [_match(f"{path} line {number}", each) for (number, _), each in zip(lines, entries)]


def _fields(where: str, line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        raise UsageError(f"{where} is damaged, or not a record: it is not whole JSON") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise UsageError(f"{where} is not a Buzzdeck record")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise UsageError(f"{where} is a version {version} record, from a newer Buzzdeck than this")
    if fields.pop("crc", None) != _checksum(fields) or version not in (1, VERSION):
        raise UsageError(f"{where} is damaged: its checksum does not match")
    return fields | {"revised": False} if version == 1 else fields


def _match(where: str, fields: dict[str, Any]) -> Match:
    try:
        match = Match(**{each.name: fields[each.name] for each in dataclasses.fields(Match)})
        match.moves = [(seat, action, int(ms)) for seat, action, ms in match.moves]
        *_, game = match.replay()
        if match.report(game)["digest"] != fields["digest"]:
            raise ValueError("its moves do not lead to its result")
    except (KeyError, TypeError, ValueError) as error:
        raise UsageError(f"{where} is damaged: {error}") from None
    return match
