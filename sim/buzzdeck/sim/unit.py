"""One simulated handheld: a board, what is soldered to it, and the code on its drive."""

import math
import random
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.sim import inspector
from buzzdeck.sim.fakes import buses, graphics, pins, radios, system
from buzzdeck.sim.importer import Importer
from buzzdeck.sim.medium import Medium
from buzzdeck.sim.oled import Oled
from buzzdeck.sim.world import World
from handheld.boot.profile import resolve
from handheld.boot.settings import parse

BOOT_MS = 1000  # from power to code.py; a guess, as no board was timed
_TICKS_PERIOD = 1 << 29
_OPTIONAL = {"keypad", "espnow", "wifi", "socketpool", "pwmio", "neopixel_write", "supervisor"}


class Unit:
    """Change its hardware by setting attributes before `power_on`."""

    def __init__(self, world: World, medium: Medium, index: int, seed: int, board: str) -> None:
        self.world, self.medium, self.index = world, medium, index
        facts = pins.board_facts()[board]
        self.board_id = facts.get("board_id", board)
        self.is_computer = "supervisor" not in facts["modules"]
        self.lacks = _OPTIONAL - set(facts["modules"]) | (set() if self.is_computer else {"socket"})
        self.has_display = "DISPLAY" in facts["attributes"]
        physical = {name: pins.Pin(name) for name in facts["pins"].values()}
        self.pins = {name: physical[pin] for name, pin in facts["pins"].items()}
        self.entropy = random.Random(f"handheld {seed} {index}")
        self.uid = self.entropy.randbytes(8)

        self.drive: Path = DRIVE
        self.files: dict[str, bytes] = {}
        self.wiring: dict[str, Any] = resolve(self.board_id, {})
        self.nvm = system.Nvm()
        self.oled: Oled | None = Oled()
        self.oled_address = 0x3C
        self.display_slowdown = self.clock_rate = 1.0
        self.ticks_at_boot = _TICKS_PERIOD - 65_536  # as on a board: the first wrap comes early
        self.render = self.wifi_connected = True
        self.check_overlaps = self.survive_crashes = False
        self.sockets: Any = None  # a real socket module, to reach other processes
        self.safe_mode_reason: str | None = None

        self.app: Any = None
        self.keys: pins.Keys | None = None
        self.radio: radios.ESPNow | None = None
        self.piezo: pins.PWMOut | None = None
        self.display_bus: Any = None
        self.pressed = self.led = False
        self.console: list[str] = []
        self.watchers: list[Callable[[Unit], None]] = []  # called after every step
        self.bus_bytes = self.frames = self.boots = 0
        self.spent = self.busy_until = self.powered_at = 0.0
        self._due = math.inf

    def configure(self, settings: str | bytes) -> None:
        """Write settings.toml, and solder the parts where it says."""
        data = settings.encode() if isinstance(settings, str) else settings
        self.files["settings.toml"] = data
        self.wiring = resolve(self.board_id, parse(data)[0])
        self.oled = Oled(self.wiring["display"])
        self.oled_address = self.wiring["address"] or 0x3C

    def wired(self, pin: pins.Pin, part: str) -> bool:
        return (
            self.pins.get(self.wiring[part]) is pin or self.has_display and part in ("scl", "sda")
        )

    def time(self) -> float:
        """Inside a step, this runs ahead of the world by the time that the step has taken."""
        return self.world.now + self.spent

    def ticks_at(self, time: float) -> int:
        return int(self.ticks_at_boot + (time - self.powered_at) * self.clock_rate) % _TICKS_PERIOD

    def listen(self, arrive: Callable[[bytes], None]) -> None:
        def receive(data: bytes) -> None:
            arrive(data)
            self.wake(self.world.now)

        self.medium.receivers[self.index] = receive

    def set_button(self, pressed: bool) -> None:
        self.pressed = pressed
        if self.keys:
            self.keys.edge()
        else:
            self.wake(self.world.now)

    def power_off(self, keep_display: bool = False) -> None:
        self.app = self.keys = self.radio = self.piezo = None
        self.led = False
        self.boots += 1  # which calls off a boot that is under way
        self.medium.receivers.pop(self.index, None)
        held = self.display_bus._i2c.pins if keep_display and self.display_bus else ()
        for pin in self.pins.values():
            pin.claimed = pin in held
        if not held:
            self.display_bus = None
            self.oled = self.oled and Oled("sh1106" if self.oled.sh1106 else "ssd1306")
        self.frames += 1

    def power_on(self, after_ms: float = BOOT_MS) -> None:
        self.world.at(self.world.now + after_ms, self._boot, self.boots)

    def new_importer(self) -> Importer:
        fakes: dict[str, Any] = {}
        for family in (pins, buses, radios, system, graphics):
            fakes |= family.modules(self)
        overrides = {
            "open": system.opener(self),
            "print": lambda *words: self.console.append(" ".join(map(str, words))),
        }
        natives = {name: fake for name, fake in fakes.items() if name not in self.lacks}
        self.importer = Importer(self.drive, natives.get, overrides, self._inspect)
        return self.importer

    def _inspect(self, module: ModuleType) -> None:
        if module.__name__ == "handheld.canvas":
            module.__dict__["Canvas"] = inspector.inspected(module, self.check_overlaps)

    def _fit_display(self) -> None:
        """On a board with a screen of its own, the firmware starts it."""
        load = self.importer.load
        load("displayio").release_displays()
        i2c = buses.I2C(self, pins.Pin("scl"), pins.Pin("sda"), frequency=400_000)
        bus = load("i2cdisplaybus").I2CDisplayBus(i2c, device_address=0x3C)
        load("board").DISPLAY = load("adafruit_displayio_ssd1306").SSD1306(
            bus, width=128, height=64
        )

    def _boot(self, boot: int) -> None:
        if boot != self.boots or self.app:
            return
        self.powered_at, self.spent, self._due = self.world.now, 0.0, math.inf
        self.files.setdefault("/etc/machine-id", self.uid.hex().encode())
        self.new_importer()
        self._run(self._start)

    def _start(self) -> int:
        if self.safe_mode_reason:
            self.importer.load("safemode")
            return 0
        slowdown, self.display_slowdown = self.display_slowdown, 0  # BOOT_MS covers the set-up
        try:
            if self.has_display:
                self._fit_display()
            self.app = self.importer.load("code").boot()
        finally:
            self.display_slowdown = slowdown
        return 0

    def wake(self, time: float) -> None:
        time = max(time, self.busy_until)
        if time < self._due:
            self._due = time
            self.world.at(time, self._step, time)

    def _step(self, time: float) -> None:
        if time == self._due:
            self._due = math.inf
            if self.app:
                self._run(self._step_app)

    def _step_app(self) -> int:
        wait = self.app.step(self.ticks_at(self.world.now))
        return min(wait, 2) if self.sockets else wait  # nothing tells us of a real packet

    def _run(self, work: Callable[[], int]) -> None:
        sent, wait = self.bus_bytes, 0
        try:
            try:
                wait = work()
            except Exception as error:
                if not self.survive_crashes:
                    raise
                display = self.app and self.app.panel.display
                self.importer.load("handheld.boot.notice").crash(error, display)
        except system.Restart as restart:
            self.safe_mode_reason = None
            self.power_off(keep_display=restart.soft)
            self.power_on(self.spent + BOOT_MS)
        except system.PowerCut:
            self.power_off()
        self.busy_until, self.spent = self.time(), 0.0
        self.frames += self.bus_bytes != sent
        self.wake(self.world.now + max(wait, 1) / self.clock_rate)
        for watcher in self.watchers:
            watcher(self)
