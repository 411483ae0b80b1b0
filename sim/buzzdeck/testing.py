"""The public API for host-side tests. See docs/testing.md.

Everything runs on a virtual clock, in milliseconds, and the same seed gives the same run.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

from buzzdeck.drive import DRIVE
from buzzdeck.hardware.inspector import DrawingError
from buzzdeck.hardware.unit import Unit
from buzzdeck.packs.in_use import packs_in_use, using
from buzzdeck.packs.overlay import overlay_for
from buzzdeck.packs.pack import Pack, read_packs
from buzzdeck.players import fingers
from buzzdeck.players.fingers import Stuck
from buzzdeck.players.hands import HOLD_MS, TAP_MS
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from engine.game import Game
from engine.newgame import new_game

__all__ = ["DrawingError", "Handheld", "Stuck", "Table", "deal", "using_packs"]

Drive = str | Path | None
Packs = str | Path | Sequence[str | Path]

_ORDER_MS = 1000  # for a host to answer
_FOLLOW_MS = 300  # for the others to hear of a choice


@contextmanager
def using_packs(*packs: str | Path) -> Iterator[None]:
    """Inside it, the packs' games can be imported, dealt and described. Their code runs."""
    with using(read_packs(packs)):
        yield


def deal(mode: str, players: int, *, seed: int = 0, options: dict[str, int] | None = None) -> Game:
    """A new match on the rules alone, with no handhelds."""
    return new_game(mode, players, seed, options)


class Handheld:
    """One handheld at a Table."""

    def __init__(self, unit: Unit, organiser: Organiser) -> None:
        self._unit, self._organiser = unit, organiser
        self._packs: Sequence[Pack] = ()

    def press(self) -> None:
        """Push the button down. No time passes."""
        self._unit.button.set(True)

    def release(self) -> None:
        self._unit.button.set(False)

    def hold(self, ms: float = HOLD_MS) -> None:
        """Press, wait, release, and let the screen settle."""
        with self._followed_by_the_others():
            fingers.hold(self._unit, ms=ms)

    def tap(self, times: int = 1) -> None:
        for _ in range(times):
            self.hold(TAP_MS)

    def choose(self, label: str) -> None:
        """Tap to the menu row that starts with this label, and hold."""
        with self._followed_by_the_others():
            fingers.choose(self._unit, label)

    @contextmanager
    def _followed_by_the_others(self) -> Iterator[None]:
        """A script may read any screen after a gesture that moves the table on."""
        rig, before = self._organiser.rig, self._place()
        yield
        rig.clock.until(lambda: not self._unit.awaits_an_order(), _ORDER_MS)
        if len(rig.units) > 1 and self._unit.app and self._place() != before:
            rig.clock.advance(_FOLLOW_MS)
            fingers.settle(*rig.units)

    def _place(self) -> tuple[int | None, bool]:
        unit = self._unit
        return unit.session and unit.session.phase, "Joining..." in unit.words()

    def text(self) -> str:
        """The screen's words, line by line. A menu's pointer reads as '>'."""
        return fingers.text(self._unit)

    def image(self) -> Image.Image:
        """The emulated controller's 128x64 pixels, in mode '1'."""
        if not (self._unit.render and self._unit.oled):
            raise RuntimeError("this handheld has no pixels; make its Table with render=True")
        return self._unit.oled.image()

    @property
    def led(self) -> bool:
        return self._unit.lamp.lit

    def power_off(self) -> None:
        self._unit.power_off()

    def power_on(self) -> None:
        """It takes a second to boot."""
        self._unit.power_on()

    def reboot(self) -> None:
        self._unit.reboot()

    def cut_power_during_next_save(self, fraction: float = 0.5) -> None:
        """The power fails this far into the next write, and stays off until `power_on`."""
        if not 0 <= fraction <= 1:
            raise ValueError(f"fraction is from 0 to 1, not {fraction}")
        self._unit.storage.cut_power(fraction)

    def autoplay(self, level: str | None = "middling") -> None:
        """Hand the button to a simulated player for every match, or with None take it back."""
        self._organiser.autoplay(self._unit, level)

    def _require_off(self, what: str) -> None:
        if self._unit.app:
            raise RuntimeError(f"{what} can be set only while the handheld is off; call power_off")

    @property
    def memory(self) -> bytes:
        """Its saved bytes: all of its nvm, or a Raspberry Pi's file."""
        return bytes(self._unit.storage.data)

    @memory.setter
    def memory(self, data: bytes) -> None:
        self._require_off("memory")
        self._unit.storage.load(bytes(memoryview(data)))

    @property
    def identity(self) -> bytes:
        """The chip's serial number, or a Raspberry Pi's machine id."""
        return self._unit.uid

    @identity.setter
    def identity(self, data: bytes) -> None:
        self._require_off("identity")
        self._unit.uid = bytes(memoryview(data))

    @property
    def drive(self) -> Path:
        """The checkout or `--source` bundle that it boots from."""
        return self._unit.drive

    @drive.setter
    def drive(self, drive: Drive) -> None:
        self._require_off("drive")
        if drive and not Path(drive, "code.py").is_file():
            raise ValueError(f"drive {drive} has no code.py")
        self._install(Path(drive).resolve() if drive else DRIVE, self._packs)

    @property
    def packs(self) -> list[Path]:
        """The folders of the packs that it has, besides any that its drive was bundled with."""
        return [pack.folder for pack in self._packs]

    @packs.setter
    def packs(self, packs: Packs) -> None:
        self._require_off("packs")
        self._install(self.drive, read_packs([packs] if isinstance(packs, str | Path) else packs))

    def _install(self, drive: Path, packs: Sequence[Pack]) -> None:
        self._unit.overlay = overlay_for(packs, drive)
        self._unit.drive, self._packs = drive, packs


def _packs_of_each(packs: Any, handhelds: int) -> Sequence[Packs]:
    if packs is None:
        packs = [pack.folder for pack in packs_in_use()]
    if isinstance(packs, str | Path) or all(isinstance(each, str | Path) for each in packs):
        return [packs] * handhelds
    if len(packs) != handhelds:
        raise ValueError(f"{len(packs)} lists of packs were given for {handhelds} handhelds")
    return list(packs)


class Table:
    """Handhelds in one room, switched on and showing their title screens."""

    def __init__(
        self,
        handhelds: int = 2,
        *,
        seed: int = 0,
        link: str | None = None,
        board: str | None = None,
        settings: str = "",
        render: bool = True,
        drive: Drive | Sequence[Drive] = None,
        packs: Packs | Sequence[Packs] | None = None,
    ) -> None:
        self._rig = Rig(handhelds, seed, link, board, settings, render)
        self._organiser = Organiser(self._rig)
        self._handhelds = [Handheld(unit, self._organiser) for unit in self._rig.units]
        drives = [drive] * handhelds if isinstance(drive, str | Path | None) else drive
        if len(drives) != handhelds:
            raise ValueError(f"{len(drives)} drives were given for {handhelds} handhelds")
        for handheld, each, own in zip(self._handhelds, drives, _packs_of_each(packs, handhelds)):
            handheld.drive, handheld.packs = each, own
        for unit in self._rig.units:
            unit.check_overlaps = render
        self._rig.switch_on()

    def __getitem__(self, index: int) -> Handheld:
        return self._handhelds[index]

    def __iter__(self) -> Iterator[Handheld]:
        return iter(self._handhelds)

    def __len__(self) -> int:
        return len(self._handhelds)

    @property
    def now(self) -> float:
        return self._rig.clock.now

    def advance(self, ms: float) -> None:
        self._rig.clock.advance(ms)

    def wait_for(self, text: str, handheld: int = 0, limit_ms: float = 30_000) -> None:
        """Advance until these words are on a handheld's screen."""
        fingers.wait_for(self._rig.units[handheld], text, limit_ms)

    def faults(
        self, *, loss: float = 0, latency_ms: float = 0, repeat: float = 0, damage: float = 0
    ) -> None:
        """Set the link's faults from now on. With no arguments, it is clean again."""
        self._rig.set_faults(loss, latency_ms, repeat, damage)

    def split(self, *apart: int, one_way: bool = False) -> None:
        """Carry these handhelds out of the others' reach. With none, all are together again.

        With `one_way` they still hear the others, but are not heard.
        """
        self._rig.split(apart, one_way)

    def gather(self) -> None:
        """Handheld 0 opens a table and the others join, so that handheld n has seat n."""
        self._organiser.gather()

    def start(
        self,
        mode: str,
        *,
        players: int | None = None,
        bots: str = "middling",
        options: dict[str, int] | None = None,
    ) -> None:
        """Gather, and start a match through the leader's menus. Bots fill the other seats."""
        self._organiser.start(mode, players, bots, options)

    def play_out(self) -> dict[str, Any]:
        """Let simulated players finish the match. Returns what `buzzdeck sim --json` prints."""
        return self._organiser.play_out()
