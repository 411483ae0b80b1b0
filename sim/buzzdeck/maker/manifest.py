"""The record, kept on a drive, of which files Buzzdeck wrote there."""

import json
import re
import zlib
from dataclasses import dataclass, field

MANIFEST = "buzzdeck.json"
# An edited record must not be able to point a removal at the maker's files, or off the drive.
_OUR_PATH = re.compile(
    r"(boot|code|safemode)\.py|(engine|boards|lib|licenses)(/\w[\w.-]{0,99}){1,8}", re.ASCII
)
_BOARD_ID = re.compile(r"[\w.-]{1,100}", re.ASCII)


def digest(data: bytes) -> str:
    """CRC-32, because a board on a serial line can work that out itself."""
    return f"{zlib.crc32(data):08x}"


@dataclass(frozen=True)
class Manifest:
    board: str = ""
    finished: bool = False
    # During an install a file may hold its old or its new content, so a path has several digests.
    files: dict[str, list[str]] = field(default_factory=dict)

    def encode(self) -> bytes:
        return json.dumps(vars(self), separators=(",", ":"), sort_keys=True).encode() + b"\n"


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
        return Manifest(
            board if _BOARD_ID.fullmatch(board) else "", record["finished"] is True, files
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
