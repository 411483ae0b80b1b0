"""A board in its bootloader, which shows as a drive that takes one UF2 file."""

import errno
import os
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.maker import discovery
from buzzdeck.maker.profiles import Board, known_boards
from buzzdeck.maker.uf2 import Uf2
from buzzdeck.maker.volume import FolderVolume, read_if_present

PATIENCE_SECONDS = 60.0
_INFO = "INFO_UF2.TXT"
_CHIPS = {
    "rpirp2": "RP2040",
    "rp2350": "RP2350",
    "esp32s3": "ESP32-S3",
    "esp32s2": "ESP32-S2",
    "nrf52840": "nRF52840",
    "samd51": "SAMD51",
    "samd21": "SAMD21",
}
_SHAPES = ("feather", "qtpy", "xiao")
# The board restarts as the last block arrives, and takes its drive with it.
_GONE = (errno.EIO, errno.ENODEV, errno.ENXIO, errno.ENOENT, errno.EINVAL)


def _squashed(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


@dataclass(frozen=True)
class Bootloader:
    root: Path
    model: str
    chip: str  # empty if it is not one that is known

    def suits(self, board: Board) -> bool:
        """A Pico's bootloader does not say whether it is a W."""
        shapes = [shape for shape in _SHAPES if shape in _squashed(self.model)]
        named = all(shape in _squashed(board.title) for shape in shapes)
        return board.chip == self.chip and named and bool(shapes or board.drive_kib)

    def advice(self) -> str:
        boards = [board for board in known_boards().values() if self.suits(board)]
        downloads = [f"{board.download} for a {board.title}" for board in boards]
        files = ", or ".join(downloads) or "its CircuitPython from circuitpython.org/downloads"
        return f"download {files}, and pass it as --firmware FILE"

    def check(self, uf2: Uf2) -> None:
        other_chip = self.chip and uf2.chip and self.chip != uf2.chip
        known = any(map(self.suits, known_boards().values()))
        if other_chip or uf2.board and known and not self.suits(uf2.board):
            raise UsageError(
                f"{uf2.path} is for the {uf2.made_for}, but {self.root} is a {self.model}; "
                + self.advice()
            )


def bootloader_at(root: Path) -> Bootloader | None:
    volume = FolderVolume(root)
    try:
        info = None if volume.stat("boot_out.txt") else read_if_present(volume, _INFO)
    except (OSError, UsageError):
        return None
    if info is None:
        return None
    text = info.decode("ascii", "replace")
    model = re.search(r"Model: *([ -~]{1,60})", text)
    chip = next((chip for word, chip in _CHIPS.items() if word in _squashed(text)), "")
    return Bootloader(root, model[1] if model else "board of no known model", chip)


def install_firmware(bootloader: Bootloader, uf2: Uf2) -> Path:
    """Returns the CircuitPython drive that the board comes back as."""
    bootloader.check(uf2)
    before = set(discovery.find_drives())
    print(
        f"{bootloader.root}: installing CircuitPython {uf2.firmware.version} for the "
        f"{uf2.made_for}, and waiting for its drive...",
        file=sys.stderr,
    )
    target = bootloader.root / "firmware.uf2"
    target.unlink(missing_ok=True)
    try:
        with target.open("xb") as file:
            file.write(uf2.data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if error.errno not in _GONE:
            raise
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for root in [*sorted(set(discovery.find_drives()) - before), bootloader.root]:
            if discovery.is_circuitpython(root):
                return root
        time.sleep(0.25)
    raise OSError(
        errno.ETIMEDOUT,
        "the firmware was sent, but no CIRCUITPY drive appeared. If it is there but not mounted, "
        "mount it and leave out --firmware",
    )
