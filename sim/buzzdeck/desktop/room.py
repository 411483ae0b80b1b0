"""The handhelds of `buzzdeck play`: people's, which remember, and bots'."""

import gc
import itertools
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from buzzdeck.errors import UsageError
from buzzdeck.hardware.unit import Unit
from buzzdeck.matches.match import LEVELS
from buzzdeck.packs.blame import blame
from buzzdeck.packs.in_use import packs_in_use
from buzzdeck.places import data_folder
from buzzdeck.players.companion import Companion
from buzzdeck.rig import Rig

_KEPT_BYTES = 4096  # the most that any board's save uses


class Room:
    """With an address, its handhelds talk to other processes through real UDP sockets."""

    def __init__(self, count: int, humans: int, seed: int, udp: tuple[str, int] | None) -> None:
        settings = f'BUZZDECK_SLEEP = 0\nBUZZDECK_PIEZO = "{"GP14" if udp else "D6"}"\n'
        if udp:
            settings += f'BUZZDECK_UDP_ADDRESS = "{udp[0]}"\nBUZZDECK_UDP_PORT = {udp[1]}'
        self.rig = Rig(count, seed, "udp" if udp else "espnow", None, settings, render=True)
        self.locks: list[FileLock] = []
        for unit in self.rig.units:
            unit.survive_crashes = True
            unit.on_natives.append(_pass_on_packs_crashes)
            unit.sockets = socket if udp else None
            if udp:  # or two windows with one seed would make the same table
                unit.uid = os.urandom(8)
            if unit.index < humans:
                self._remember(unit)
        self.rig.switch_on()
        for problem in [line for unit in self.rig.units for line in unit.console]:
            raise UsageError(problem.removeprefix("Buzzdeck: "))

    def _remember(self, unit: Unit) -> None:
        """Take the first saved handheld that no other window is using."""
        folder = data_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for slot in itertools.count(1):
                try:
                    lock = FileLock(folder / f"handheld-{slot}.lock", timeout=0)
                    lock.acquire()
                    break
                except Timeout:
                    continue
            path = folder / f"handheld-{slot}.nvm"
            if path.exists():
                with path.open("rb") as file:
                    unit.storage.load(file.read(_KEPT_BYTES))
        except OSError as error:
            raise UsageError(
                f"cannot keep saves in {folder}: {error.strerror}; set BUZZDECK_DATA to a folder"
            ) from None
        unit.storage.changed = _keeper(path)
        self.locks.append(lock)

    def close(self) -> None:
        """Free its saves and its ports, for another room."""
        for unit in self.rig.units:
            unit.power_off()
        for lock in self.locks:
            lock.release()
        gc.collect()  # as on a board, a socket lasts as long as the app that holds it

    def add_companions(self, first: int, level: str, seed: int) -> None:
        for unit in self.rig.units[first:]:
            Companion(unit, seed, LEVELS.index(level), leads=not first)


def _pass_on_packs_crashes(natives: dict[str, Any]) -> None:
    """A handheld would print a traceback, restart, and meet the same mistake again."""
    print_exception = natives["traceback"].print_exception

    def print_unless_a_packs(error: Exception) -> None:
        if blame(error, packs_in_use()):
            raise error
        print_exception(error)

    natives["traceback"].print_exception = print_unless_a_packs


def _keeper(path: Path) -> Callable[[bytes], None]:
    def keep(data: bytes) -> None:
        """The old file stays until the new one is whole on the disk."""
        fresh = path.with_suffix(".new")
        with fresh.open("wb") as file:
            file.write(data[:_KEPT_BYTES])
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(path)

    return keep
