"""Writing a deck's folder, over nothing but what an earlier run left there unchanged."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.files import read_at_most

LEDGER = "made.json"
_VERSION = 1
_LIMIT = 16 << 20


def earlier_files(out: Path) -> dict[str, str]:
    """The digest of each file that an earlier run wrote. Raises UsageError for any other folder."""
    try:
        if not out.exists() or all(path.name[0] == "." for path in out.iterdir()):
            return {}
    except OSError as error:
        raise UsageError(f"--out {out}: cannot write there: {error.strerror}") from None
    try:
        ledger = json.loads(read_at_most(out / LEDGER, _LIMIT))
        if ledger["version"] == _VERSION:
            return dict(ledger["files"])
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise UsageError(f"--out {out} holds files that `deck` did not write; give a new folder")


def write_pack(out: Path, files: Mapping[str, bytes]) -> None:
    """All is written aside and then renamed, so a full disk leaves the folder as it was."""
    earlier, digests = earlier_files(out), {name: _digest(data) for name, data in files.items()}
    try:
        # Only what is found in the folder is removed, whatever else a ledger may name.
        found = {path.relative_to(out).as_posix(): path for path in out.rglob("*")}
        spare = [
            path
            for name, path in found.items()
            if name in earlier and name not in files and _holds(path, earlier[name])
        ]
        for name, digest in digests.items():
            if os.path.lexists(out / name) and not _holds(out / name, digest, earlier.get(name)):
                raise UsageError(
                    f"{out / name} was changed by hand, and would be lost; give another --out"
                )
        ledger = json.dumps({"version": _VERSION, "files": digests}, indent=1).encode()
        _put(out, {**files, LEDGER: ledger})
        for path in spare:
            path.unlink()
    except OSError as error:
        raise UsageError(f"--out {out}: cannot write there: {error.strerror}") from None


def _put(out: Path, files: Mapping[str, bytes]) -> None:
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    with tempfile.TemporaryDirectory(prefix=".buzzdeck-", dir=nearest) as aside:
        for number, data in enumerate(files.values()):
            Path(aside, str(number)).write_bytes(data)
        for number, name in enumerate(files):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(aside, str(number)).replace(out / name)


def _holds(path: Path, *digests: str | None) -> bool:
    return (
        path.is_file() and path.stat().st_size <= _LIMIT and _digest(path.read_bytes()) in digests
    )


def _digest(data: bytes) -> str:
    """Git may change a text's line ends, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
