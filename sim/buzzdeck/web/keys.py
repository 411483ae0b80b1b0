"""The keys in a party's links. They outlive the server a while, so that pages can come back."""

import json
import os
import re
import secrets
import time
from pathlib import Path

from buzzdeck.errors import UsageError

LIFE_SECONDS = 12 * 3600  # after it was last in use
_VERSION = 1


def party_key(path: Path, renew: bool = False) -> str:
    """A new one also ends the host's."""
    key = None if renew else _kept(path, "key")
    return key or _make(path, "key")


def host_key(path: Path, party: str) -> str:
    """For a quiz's host. It is drawn apart from the `party`'s key, and is kept beside it."""
    return _kept(path, "host") or _make(path, "host", key=party)


def _make(path: Path, name: str, **others: str) -> str:
    key = secrets.token_urlsafe(16)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            json.dump({"version": _VERSION, **others, name: key}, file)
    except OSError as error:
        raise UsageError(
            f"cannot keep the party's key in {path.parent}: {error.strerror}; "
            "set BUZZDECK_DATA to a folder"
        ) from None
    return key


def _kept(path: Path, name: str) -> str | None:
    try:
        with path.open("rb") as file:
            fields = json.loads(file.read(256))
        fresh = time.time() - path.stat().st_mtime < LIFE_SECONDS
        if fresh and fields["version"] == _VERSION and re.fullmatch(r"[\w-]{22}", fields[name]):
            return str(fields[name])
    except (OSError, ValueError, KeyError, TypeError):
        pass
    return None
