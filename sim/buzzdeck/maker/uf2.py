"""UF2 files, which a board's bootloader takes: blocks of 512 bytes, each with its address."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.maker.firmware import Firmware, parse_boot_out
from buzzdeck.maker.profiles import Board, known_boards

MOST_BYTES = 16 << 20
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = 0x0A324655, 0x9E5D5157, 0x0AB16F30
_HAS_FAMILY = 0x2000
_PAGE, _SECTOR = 256, 4096
_PICO_FLASH = 0x10000000
_ABSOLUTE = 0xE48BFF57  # a lone block that steers an RP2350's bootloader
_CHIPS = {
    0xE48BFF56: "RP2040",
    0xE48BFF59: "RP2350",
    0xC47E5767: "ESP32-S3",
    0xBFDD4EEE: "ESP32-S2",
    0xADA52840: "nRF52840",
    0x55114460: "SAMD51",
    0x68ED2B88: "SAMD21",
}


class Block(NamedTuple):
    address: int
    family: int
    data: bytes
    raw: bytes


@dataclass(frozen=True)
class Uf2:
    path: Path
    data: bytes
    blocks: list[Block]
    chip: str  # empty if it is not one that is known
    firmware: Firmware
    board: Board | None  # if it has a profile

    @property
    def made_for(self) -> str:
        return self.board.title if self.board else self.firmware.machine.partition("; ")[2]


def _blocks(path: Path, data: bytes) -> list[Block]:
    if not data or len(data) % _BLOCK.size or struct.unpack_from("<2I", data) != _MAGIC[:2]:
        cut = data.startswith(b"UF2\n")
        raise UsageError(f"{path} is {'cut short; download it again' if cut else 'not a UF2 file'}")
    blocks, numbers = [], []
    for fields in _BLOCK.iter_unpack(data):
        first, second, flags, address, size, number, total, family, payload, last = fields
        if (first, second, last) != _MAGIC or size > len(payload):
            raise UsageError(f"{path} is damaged; download it again")
        family *= bool(flags & _HAS_FAMILY)
        blocks.append(Block(address, family, payload[:size], _BLOCK.pack(*fields)))
        numbers += [(number, total)] * (family != _ABSOLUTE)
    if not numbers or sorted(numbers) != [(each, len(numbers)) for each in range(len(numbers))]:
        raise UsageError(f"{path} lacks some of its blocks; download it again")
    return blocks


def read_uf2(path: Path) -> Uf2:
    """Refuses all but a whole CircuitPython on which Buzzdeck can run."""
    data = read_named("--firmware", path, MOST_BYTES)
    blocks = _blocks(path, data)
    image = b"".join(block.data for block in blocks)
    banner = re.search(rb"Adafruit CircuitPython \d{1,3}\.\d{1,3}[ -~]{1,200}", image)
    name = banner[0].decode().partition("; ")[2].rpartition(" with ")[0] if banner else ""
    board = next((each for each in known_boards().values() if name == each.machine != ""), None)
    board_id = board.id if board else "other"
    firmware = banner and parse_boot_out(banner[0] + f"\nBoard ID:{board_id}".encode())
    if not firmware:
        raise UsageError(f"{path} is not CircuitPython; get that from circuitpython.org/downloads")
    if obstacle := firmware.obstacle():
        raise UsageError(f"{path}: {'; '.join(obstacle)}")
    return Uf2(path, data, blocks, _CHIPS.get(blocks[-1].family, ""), firmware, board)


def with_drive(uf2: Uf2, start: int, image: bytes) -> bytes:
    """A Pico's firmware, and a drive's image `start` bytes into its flash."""
    pages = {block.address: block.data for block in uf2.blocks if block.family != _ABSOLUTE}
    if max(pages) >= _PICO_FLASH + start - _SECTOR:  # that sector has the saved data
        raise UsageError(f"{uf2.path} reaches into the drive; use CircuitPython's own file")
    for at in range(0, len(image), _PAGE):
        pages[_PICO_FLASH + start + at] = image[at : at + _PAGE]
    # An RP2040's bootloader spoils a sector that is only partly given, unless it is the last.
    for sector in {address - address % _SECTOR for address in pages}:
        for address in range(sector, sector + _SECTOR, _PAGE):
            pages.setdefault(address, b"")
    blocks = [block.raw for block in uf2.blocks if block.family == _ABSOLUTE]
    family = uf2.blocks[-1].family
    for number, address in enumerate(sorted(pages)):
        head = *_MAGIC[:2], _HAS_FAMILY, address, _PAGE, number, len(pages), family
        blocks.append(_BLOCK.pack(*head, pages[address].ljust(_PAGE, b"\xff"), _MAGIC[2]))
    return b"".join(blocks)
