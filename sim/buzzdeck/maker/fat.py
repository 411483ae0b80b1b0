"""The image of a FAT12 drive that holds some files, the same on every computer.

The tools that make these are system programs, which Windows lacks.
"""

import struct
from pathlib import PurePosixPath

_SECTOR, _ENTRY = 512, 32
_ROOT_ENTRIES = 128
_MOST_CLUSTERS = 4084  # any more would be FAT16
_LABEL = b"CIRCUITPY  "
_DATE = (2025 - 1980) << 9 | 1 << 5 | 1
_VOLUME, _FOLDER, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_END_OF_CHAIN = 0xFFF


class DriveFull(Exception):
    pass


def _entry(short: bytes, kind: int, cluster: int = 0, size: int = 0) -> bytes:
    return struct.pack("<11sB4x2H4x2HI", short, kind, _DATE, _DATE, _DATE, cluster, size)


def _long_name(name: str, short: bytes) -> bytes:
    """Entries of 13 characters each, the last first, that go before the short one."""
    check = 0
    for byte in short:
        check = ((check & 1) << 7) + (check >> 1) + byte & 255
    count = -(-len(name) // 13)
    text = (name + "\0").encode("utf-16-le").ljust(26 * count, b"\xff")
    entries = []
    for index in range(count):
        part, order = text[26 * index :], index + 1 | 0x40 * (index == count - 1)
        fields = order, part[:10], _LONG_NAME, check, part[10:22], part[22:26]
        entries.append(struct.pack("<B10sBxB12s2x4s", *fields))
    return b"".join(reversed(entries))


class _Clusters:
    def __init__(self, size: int) -> None:
        self.size = size
        self.chains = [0xFF8, _END_OF_CHAIN]
        self.data = bytearray()

    def reserve(self, length: int) -> int:
        """Returns the first cluster, or 0 for nothing."""
        first, count = len(self.chains), -(-length // self.size)
        if count:
            self.chains += [*range(first + 1, first + count), _END_OF_CHAIN]
            self.data += bytes(count * self.size)
        return first if count else 0

    def fill(self, first: int, data: bytes) -> None:
        start = (first - 2) * self.size
        self.data[start : start + len(data)] = data

    def table(self) -> bytes:
        chains = self.chains + [0] * (len(self.chains) % 2)
        return b"".join(
            (a | b << 12).to_bytes(3, "little") for a, b in zip(chains[::2], chains[1::2])
        )


def _listing(tree: dict, clusters: _Clusters, own: int) -> bytes:
    entries = b""
    for number, (name, content) in enumerate(sorted(tree.items())):
        short = f"BZ~{number + 1}".ljust(11).encode()
        if isinstance(content, dict):
            size = _ENTRY * (2 + sum(1 + -(-len(each) // 13) for each in content))
            first = clusters.reserve(size)
            dots = _entry(b".".ljust(11), _FOLDER, first) + _entry(b"..".ljust(11), _FOLDER, own)
            clusters.fill(first, dots + _listing(content, clusters, first))
            entry = _entry(short, _FOLDER, first)
        else:
            first = clusters.reserve(len(content))
            clusters.fill(first, content)
            entry = _entry(short, _FILE, first, len(content))
        entries += _long_name(name, short) + entry
    return entries


def drive_image(files: dict[str, bytes], size: int) -> bytes:
    """As far as it is used. What lies beyond is free space, and may hold anything."""
    tree: dict = {}
    for path, data in files.items():
        folder = tree
        for part in PurePosixPath(path).parts[:-1]:
            folder = folder.setdefault(part, {})
        folder[PurePosixPath(path).name] = data
    sectors = size // _SECTOR
    per_cluster = 1 << (sectors // _MOST_CLUSTERS).bit_length()
    table_sectors = -(-(sectors // per_cluster + 2) * 3 // (2 * _SECTOR))
    clusters = _Clusters(per_cluster * _SECTOR)
    root = _entry(_LABEL, _VOLUME) + _listing(tree, clusters, 0)
    shape = _SECTOR, per_cluster, 1, 1, _ROOT_ENTRIES, sectors, 0xF8, table_sectors, 63, 255, 1
    boot = b"\xeb\xfe\x90MSDOS5.0" + struct.pack("<HBHBHHBHHHI4x", *shape)
    boot += b"\x80\0\x29BZDK" + _LABEL + b"FAT12   "
    image = boot.ljust(_SECTOR - 2, b"\0") + b"\x55\xaa"
    image += clusters.table().ljust(table_sectors * _SECTOR, b"\0")
    image += root.ljust(_ROOT_ENTRIES * _ENTRY, b"\0") + clusters.data
    if len(image) > size or len(root) > _ROOT_ENTRIES * _ENTRY:
        raise DriveFull
    return image
