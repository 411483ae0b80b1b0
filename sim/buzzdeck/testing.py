"""The public API for host-side tests. See docs/extending.md.

Everything runs on a virtual clock, in milliseconds, and the same seed gives the same run.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from buzzdeck.matches import LEVELS, Scribe
from buzzdeck.sim.fakes.pins import board_facts
from buzzdeck.sim.inspector import DrawingError
from buzzdeck.sim.medium import Faults, Medium
from buzzdeck.sim.player import BETWEEN_MS, TAP_MS, Player
from buzzdeck.sim.unit import BOOT_MS, Unit
from buzzdeck.sim.world import World

__all__ = ["DrawingError", "Handheld", "Stuck", "Table"]

_BOARD_FOR_LINK = {
    "espnow": "adafruit_feather_esp32s3_4mbflash_2mbpsram",
    "uart": "raspberry_pi_pico",
    "udp": "raspberry_pi_pico_w",
    "none": "raspberry_pi_pico",
}
_PATIENCE_MS = 300_000


class Stuck(AssertionError):
    """What was waited for did not happen."""


def _one_of(what: str, value: Any, allowed: Any) -> None:
    if value not in allowed:
        raise ValueError(f"unknown {what} {value!r}; choose from {', '.join(allowed)}")


class Handheld:
    """One handheld at a Table."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._player: Player | None = None

    def press(self) -> None:
        """Push the button down. No time passes."""
        self._unit.set_button(True)

    def release(self) -> None:
        self._unit.set_button(False)

    def hold(self, ms: float = 600) -> None:
        """Press, wait, release, and let the screen settle."""
        self.press()
        self._unit.world.advance(ms)
        self.release()
        self._unit.world.advance(BETWEEN_MS)

    def tap(self, times: int = 1) -> None:
        for _ in range(times):
            self.hold(TAP_MS)

    def choose(self, label: str) -> None:
        """Tap to the menu row that starts with this label, and hold."""
        for _ in range(40):
            if f"\n> {label}" in "\n" + self.text():
                self.hold()
                return
            self.tap()
        raise Stuck(f"no row starts with {label!r}; the screen says:\n{self.text()}")

    def text(self) -> str:
        """The screen's words, line by line. A menu's pointer reads as '>'."""
        app = self._unit.app
        return app.canvas.read() if hasattr(app, "canvas") and not app.panel.asleep else ""

    def image(self) -> Image.Image:
        """The emulated controller's 128x64 pixels, in mode '1'."""
        if not (self._unit.render and self._unit.oled):
            raise RuntimeError("this handheld has no pixels; make its Table with render=True")
        return self._unit.oled.image()

    @property
    def led(self) -> bool:
        return self._unit.led

    def power_off(self) -> None:
        self._unit.power_off()

    def power_on(self) -> None:
        """It takes a second to boot."""
        self._unit.power_on()

    def reboot(self) -> None:
        self.power_off()
        self.power_on()

    def autoplay(self, level: str | None = "middling") -> None:
        """Hand the button to a simulated player for every match, or with None take it back."""
        if self._player:
            self._player.stop()
            self._player = None
        if level is not None:
            _one_of("level", level, LEVELS)
            self._player = Player(self._unit, int.from_bytes(self._unit.uid), LEVELS.index(level))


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
        drive: str | Path | None = None,
    ) -> None:
        if drive and not Path(drive, "code.py").is_file():
            raise ValueError(f"drive {drive} has no code.py")
        self._assemble(handhelds, seed, link, board, settings)
        for unit in self._units:
            unit.render = unit.check_overlaps = render
            unit.drive = Path(drive).resolve() if drive else unit.drive
        self._switch_on()

    def _assemble(
        self,
        count: int,
        seed: int,
        link: str | None,
        board: str | None,
        settings: str,
        kind: type[Unit] = Unit,
    ) -> None:
        if count < 1:
            raise ValueError(f"a table needs at least one handheld, not {count}")
        _one_of("link", link or "espnow", _BOARD_FOR_LINK)
        board = board or _BOARD_FOR_LINK[link or "espnow"]
        _one_of("board", board, board_facts())
        self._world = World()
        self._medium = Medium(self._world, seed)
        self._medium.ring_size = count
        self._scribe = Scribe()
        self._units = [kind(self._world, self._medium, i, seed, board) for i in range(count)]
        self._handhelds = [Handheld(unit) for unit in self._units]
        for unit in self._units:
            unit.configure(settings + (f'\nBUZZDECK_LINK = "{link}"' if link else ""))
            unit.watchers.append(self._scribe.watch)

    def _switch_on(self) -> None:
        for unit in self._units:
            unit.power_on(BOOT_MS + unit.entropy.randrange(100))
        self.advance(BOOT_MS + 300)

    def __getitem__(self, index: int) -> Handheld:
        return self._handhelds[index]

    def __iter__(self) -> Iterator[Handheld]:
        return iter(self._handhelds)

    def __len__(self) -> int:
        return len(self._handhelds)

    @property
    def now(self) -> float:
        return self._world.now

    def advance(self, ms: float) -> None:
        self._world.advance(ms)

    def wait_for(self, text: str, handheld: int = 0, limit_ms: float = 30_000) -> None:
        """Advance until these words are on a handheld's screen."""
        if not self._world.until(lambda: text in self[handheld].text(), limit_ms):
            raise Stuck(f"{text!r} never came; the screen says:\n{self[handheld].text()}")

    def faults(
        self, *, loss: float = 0, latency_ms: float = 0, repeat: float = 0, damage: float = 0
    ) -> None:
        """Set the link's faults from now on. With no arguments, it is clean again."""
        for name, chance in (("loss", loss), ("repeat", repeat), ("damage", damage)):
            if not 0 <= chance <= 1:
                raise ValueError(f"{name} is a fraction from 0 to 1, not {chance}")
        self._medium.faults = Faults(loss, latency_ms, repeat, damage)

    def split(self, *apart: int) -> None:
        """Carry these handhelds out of the others' reach. With none, all are together again."""
        self._medium.sides = dict.fromkeys(apart, 1)

    def gather(self) -> None:
        """Handheld 0 opens a table and the others join, so that handheld n has seat n."""
        for index, handheld in enumerate(self):
            if not self._units[index].app.node.held:
                if index:
                    self.wait_for("Join table", index)
                handheld.choose("Join table" if index else "New table")
                self.wait_for("Handicap", index)

    def start(
        self,
        mode: str,
        *,
        players: int | None = None,
        bots: str = "middling",
        options: dict[str, int] | None = None,
    ) -> None:
        """Gather, and start a match through handheld 0's menus. Bots fill the other seats."""
        _one_of("level", bots, LEVELS)
        load = self._units[0].importer.load
        _, title, fewest, _ = load("engine.catalog").mode_row(
            load("engine.newgame").mode_number(mode)
        )
        players = max(len(self), fewest) if players is None else players
        if players < len(self):
            raise ValueError(f"{len(self)} handhelds are more than {players} players")
        game = load("engine.newgame").new_game(mode, players, 0, options)
        self.gather()
        leader = self[0]
        if "Handicap" not in leader.text():
            leader.choose("Back to the lobby")
        leader.choose("Choose a game")
        leader.choose(title)
        self._set("Players", str(players), True)
        if players > len(self):
            self._set("Bots", bots, False)
        row = "Start"
        for (name, _, allowed), value in zip(game.options(players), game.option):
            if name == "practice":
                row = "Practice first" if value else row
            else:
                shown = ("off", "on")[value] if allowed == (0, 1) else str(value)
                self._set(name.replace("_", " ").capitalize(), shown, len(allowed) > 2)
        leader.choose(row)

    def _set(self, name: str, value: str, from_list: bool) -> None:
        page = self._units[0].app.page
        while not any((row[0] + " ").startswith(f"{name}: {value} ") for row in page.rows):
            self[0].choose(name + ":")
            if from_list:
                self[0].choose(value + " " * (name == "Players") + "\n" * (name != "Players"))

    def play_out(self) -> dict[str, Any]:
        """Let simulated players finish the match. Returns what `buzzdeck sim --json` prints."""
        scribe = self._scribe
        if not scribe.matches:
            raise Stuck("no match has started")
        idle = [handheld for handheld in self if not handheld._player]
        for handheld in idle:
            handheld.autoplay()
        match = scribe.matches[-1]
        while not scribe.games[-1].over():
            moves = len(match.moves)
            if not self._world.until(lambda n=moves: len(match.moves) > n, _PATIENCE_MS, 100):  # type: ignore[misc]
                app = self._units[0].app  # whose screen is asleep by now
                words = app.canvas.read() if app else "nothing; it is off"
                raise Stuck(f"no move for five minutes; handheld 0 says:\n{words}")
        on = [unit for unit in self._units if unit.app]
        self._world.until(lambda: all(u.app and u.app.page_name == "result" for u in on), 20_000)
        for handheld in idle:
            handheld.autoplay(None)
        self.advance(BETWEEN_MS)
        return match.report(scribe.games[-1])
