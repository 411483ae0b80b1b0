"""Reading a file that may be anything."""

import stat
from pathlib import Path

from buzzdeck.errors import UsageError


def size_words(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


def read_at_most(path: Path, limit: int) -> bytes:
    """Raises OSError, or UsageError if it is larger, or is a device that might never end."""
    if stat.S_ISCHR(path.stat().st_mode):
        raise UsageError(f"{path} is a device, not a file")
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise UsageError(f"{path} is too large: the limit is {size_words(limit)}")
    return data


def read_named(flag: str, path: Path, limit: int) -> bytes:
    """For a file that was named on the command line, after this flag or none."""
    try:
        return read_at_most(path, limit)
    except OSError as error:
        named = f"{flag} {path}".strip()
        raise UsageError(f"cannot read {named}: {error.strerror}") from None
