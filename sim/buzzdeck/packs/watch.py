"""Notices that a pack has been saved."""

import time
from collections.abc import Sequence
from pathlib import Path

from buzzdeck.packs.names import PLACES
from buzzdeck.packs.pack import MANIFEST

_LOOK_SECONDS = 0.2


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


class Watch:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._files = [folder / name for folder in folders for name in (MANIFEST, *PLACES)]
        self._taken = self._seen = self._stamps()
        self._looked_at = time.monotonic()

    def _stamps(self) -> dict[Path, object]:
        return {file: _stamp(file) for file in self._files}

    def saved(self) -> list[Path]:
        """The files that have changed and then lain still, as an editor saves in several steps."""
        if time.monotonic() - self._looked_at >= _LOOK_SECONDS:
            before, self._seen, self._looked_at = self._seen, self._stamps(), time.monotonic()
            if before == self._seen:
                taken, self._taken = self._taken, self._seen
                return [file for file in self._files if taken[file] != self._seen[file]]
        return []
