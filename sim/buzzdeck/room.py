"""The handhelds of `buzzdeck play`: people's, which remember, and bots'."""

import hashlib
import itertools
import os
import platform
import socket
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from buzzdeck.errors import UsageError
from buzzdeck.matches import LEVELS
from buzzdeck.sim.fakes.system import Nvm
from buzzdeck.sim.player import TAP_MS, Player, Script
from buzzdeck.sim.unit import Unit
from buzzdeck.testing import Table
from handheld.link.desk.finder import table_number


def data_folder() -> Path:
    return Path(os.environ.get("BUZZDECK_DATA") or platformdirs.user_data_dir("buzzdeck", False))


class Companion(Player):
    """Also finds its way round the menus: it joins a table, and leaves rather than lead people."""

    def __init__(self, unit: Unit, seed: int, level: int, leads: bool) -> None:
        self.leads = leads
        self.left: set[str] = set()  # or bots would keep an abandoned table alive between them
        super().__init__(unit, seed, level)

    def act(self) -> Script:
        app = self.unit.app
        rows = [row[0] for row in getattr(getattr(app, "page", None), "rows", ())]
        wanted = ["Join table", "Party scores"]
        if "Play again" in rows or "Next game" in rows or "Choose a game" in rows:
            wanted = ["Play again"] if self.leads else ["Leave the table"]
        if wanted == ["Leave the table"]:
            self.left.add(f"Join table {table_number(app.node.table)}")
        places = [
            place
            for place, row in enumerate(rows)
            if row.startswith(tuple(wanted)) and not row.startswith(tuple(self.left))
        ]
        if not places:
            yield from super().act()
            return
        page = app.page
        yield from self.wait(3000 if app.page_name == "result" else 300)
        if self.unit.app and self.unit.app.page is page:
            yield from self.push(600 if page.index == places[0] else TAP_MS)


class Room(Table):
    """With an address, its handhelds talk to other processes through real UDP sockets."""

    def __init__(self, count: int, humans: int, seed: int, udp: tuple[str, int] | None) -> None:
        settings = "BUZZDECK_SLEEP = 0\n"
        if udp:
            settings += f'BUZZDECK_UDP_ADDRESS = "{udp[0]}"\nBUZZDECK_UDP_PORT = {udp[1]}'
        self._assemble(count, seed, "udp" if udp else "espnow", None, settings)
        self._locks: list[FileLock] = []
        for unit in self._units:
            unit.survive_crashes = True
            unit.sockets = socket if udp else None
            unit.uid = os.urandom(8) if udp else unit.uid
            if unit.index < humans:
                self._remember(unit)
        self._switch_on()
        for problem in [line for unit in self._units for line in unit.console]:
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
            unit.nvm = Nvm(path.read_bytes() if path.exists() else b"", _keeper(path))
        except OSError as error:
            raise UsageError(
                f"cannot keep saves in {folder}: {error.strerror}; set BUZZDECK_DATA to a folder"
            ) from None
        self._locks.append(lock)
        unit.uid = hashlib.sha256(f"{platform.node()} {path}".encode()).digest()[:8]

    def add_companions(self, first: int, level: str, seed: int) -> None:
        for unit in self._units[first:]:
            Companion(unit, seed, LEVELS.index(level), leads=not first)


def _keeper(path: Path) -> Callable[[bytes], None]:
    def keep(data: bytes) -> None:
        fresh = path.with_suffix(".new")
        fresh.write_bytes(data)
        fresh.replace(path)

    return keep
