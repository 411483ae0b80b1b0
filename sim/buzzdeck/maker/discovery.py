"""Finds attached boards."""

import contextlib
from pathlib import Path

import psutil
from serial.tools import list_ports

from buzzdeck.maker.firmware import parse_boot_out

# Only these are looked into: a stalled network mount would hang the search.
# Windows drives under WSL are drvfs or 9p; recent macOS mounts FAT through lifs or fskit.
_BOARD_FILESYSTEMS = ("fat", "msdos", "lifs", "fskit", "drvfs", "9p")


def find_drives() -> list[Path]:
    """Every mounted CircuitPython drive, whatever its label."""
    drives = set()
    for partition in psutil.disk_partitions(all=True):
        if any(kind in partition.fstype.lower() for kind in _BOARD_FILESYSTEMS):
            root = Path(partition.mountpoint)
            with contextlib.suppress(OSError):
                if parse_boot_out((root / "boot_out.txt").read_bytes()):
                    drives.add(root)
    return sorted(drives)


def usb_serial_ports() -> list[str]:
    """Ports to suggest. None is opened unasked: it could be a printer in the middle of a job."""
    return sorted(port.device for port in list_ports.comports() if port.vid is not None)
