"""A place to install to, and the usual kind: a mounted drive or a folder."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple, Protocol

from buzzdeck.maker.manifest import digest


class Entry(NamedTuple):
    is_folder: bool
    size: int


class Space(NamedTuple):
    free: int
    cluster: int  # a file takes a whole number of these


class Volume(Protocol):
    """Paths are relative and use `/`. A failure raises OSError."""

    name: str

    def stat(self, path: str) -> Entry | None: ...
    def read(self, path: str) -> bytes: ...
    def digest(self, path: str) -> str: ...
    def space(self) -> Space: ...
    def is_writable(self) -> bool: ...
    def write(self, path: str, data: bytes) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
    def remove(self, path: str) -> None: ...
    def make_folder(self, path: str) -> None: ...
    def remove_folder_if_empty(self, path: str) -> None: ...
    def sync(self) -> None: ...


def is_file(volume: Volume, path: str) -> bool:
    entry = volume.stat(path)
    return entry is not None and not entry.is_folder


def read_if_present(volume: Volume, path: str) -> bytes | None:
    return volume.read(path) if is_file(volume, path) else None


class FolderVolume:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.name = str(root)

    def stat(self, path: str) -> Entry | None:
        target = self.root / path
        return Entry(target.is_dir(), target.stat().st_size) if target.exists() else None

    def read(self, path: str) -> bytes:
        return (self.root / path).read_bytes()

    def digest(self, path: str) -> str:
        return digest(self.read(path))

    def space(self) -> Space:
        # Windows has no statvfs; 4 KiB is no smaller than the clusters of a board's drive.
        cluster = os.statvfs(self.root).f_frsize if hasattr(os, "statvfs") else 4096
        return Space(shutil.disk_usage(self.root).free, cluster)

    def is_writable(self) -> bool:
        return os.access(self.root, os.W_OK)

    def write(self, path: str, data: bytes) -> None:
        with open(self.root / path, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":
                # Drop the cached copy, so that verifying reads the board and not our own memory.
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)

    def rename(self, old: str, new: str) -> None:
        os.replace(self.root / old, self.root / new)

    def remove(self, path: str) -> None:
        (self.root / path).unlink()

    def make_folder(self, path: str) -> None:
        (self.root / path).mkdir()

    def remove_folder_if_empty(self, path: str) -> None:
        folder = self.root / path
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()

    def sync(self) -> None:
        """Push renames out to a board. A plain folder is not about to be unplugged."""
        if hasattr(os, "sync") and os.path.ismount(self.root):
            os.sync()
