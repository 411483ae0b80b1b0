"""The record, kept on a drive, of which files Buzzdeck wrote there."""

import json
import re
import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MANIFEST = "buzzdeck.json"
SHIPPED_COPY = "shipped"
# An edited record must not be able to point a removal at the maker's files, or off the drive.
_OUR_PATH = re.compile(
    r"(boot|code|safemode)\.py|(engine|boards|lib|licenses)(/\w[\w.-]{0,99}){1,8}", re.ASCII
)
_PLAIN_NAME = re.compile(r"[\w.-]{1,100}", re.ASCII)
_COPY = re.compile(rf"[0-9a-f]{{64}}|{SHIPPED_COPY}")
_MOST_PACKS = 16


def digest(data: bytes) -> str:
    """CRC-32, because a board on a serial line can work that out itself."""
    return f"{zlib.crc32(data):08x}"


class Installed(NamedTuple):
    """A pack on a drive."""

    name: str
    copy: str  # which of this computer's copies it was made from; see kept_packs.py


@dataclass(frozen=True)
class Manifest:
    board: str = ""
    finished: bool = False
    # During an install a file may hold its old or its new content, so a path has several digests.
    files: dict[str, list[str]] = field(default_factory=dict)
    packs: tuple[Installed, ...] = ()

    def encode(self) -> bytes:
        record: dict[str, Any] = {
            "board": self.board,
            "finished": self.finished,
            "files": self.files,
        }
        if self.packs:  # earlier releases pass over both
            record |= {"version": 2, "packs": [pack._asdict() for pack in self.packs]}
        return json.dumps(record, separators=(",", ":"), sort_keys=True).encode() + b"\n"


def decode(data: bytes | None) -> Manifest | None:
    """The record in `data`, or None if there is none that can be read."""
    try:
        record = json.loads(data or b"")
        files = {
            path: [str(one) for one in digests]
            for path, digests in record["files"].items()
            if _OUR_PATH.fullmatch(path)
        }
        board = str(record["board"])
        board = board if _PLAIN_NAME.fullmatch(board) else ""
        return Manifest(board, record["finished"] is True, files, _packs(record.get("packs")))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def _packs(listed: Any) -> tuple[Installed, ...]:
    """One that is garbled still counts, so that the maker hears of its removal."""
    packs = {}
    for each in listed[:_MOST_PACKS] if isinstance(listed, list) else ():
        fields = each if isinstance(each, dict) else {}
        name, copy = str(fields.get("name", "")), str(fields.get("copy"))
        name = name if _PLAIN_NAME.fullmatch(name) else "with no name"
        packs[name] = Installed(name, copy if _COPY.fullmatch(copy) else "")
    return tuple(packs.values())
