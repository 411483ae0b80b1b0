"""One simulated handheld: a board, what is soldered to it, and the code on its drive."""

import functools
import math
import random
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.hardware import first_release, inspector
from buzzdeck.hardware.clock import Clock
from buzzdeck.hardware.fakes import buses, graphics, own_display, pins, power, radios, system
from buzzdeck.hardware.importer import Importer
from buzzdeck.hardware.medium import Medium, Port
from buzzdeck.hardware.oled import Oled
from buzzdeck.hardware.parts import Button, Lamp, Speaker, Supply
from buzzdeck.hardware.processor import Processor
from buzzdeck.hardware.storage import DiskFile, EspNvm, PicoNvm, PowerCut, Storage
from buzzdeck.hardware.tft import Tft
from buzzdeck.hardware.usb import CTRL_C, Usb
from buzzdeck.packs.in_use import overlay_in_use
from buzzdeck.portable.modules import standard_module
from handheld.boot.profile import resolve
from handheld.boot.settings import parse
from handheld.power import ASLEEP

BOOT_MS = 1000  # from power to the app's first step; the emulated Pico takes longer
_TICKS_PERIOD = 1 << 29
_OPTIONAL = {"keypad", "espnow", "wifi", "socketpool", "pwmio", "neopixel_write", "supervisor"}
_OPTIONAL |= {"alarm", "analogio", "watchdog"}
_COMPUTER_SLOWDOWN = 0.05  # a guess at CPython on a Raspberry Pi


def run_code_py(unit: "Unit") -> Any:
    return unit.importer.load("code").boot()


class Unit:
    """Change its hardware by setting attributes before `power_on`."""

    PYTHONS: tuple[str, ...] = ("boards", "phones")  # it has the standard modules that these share

    def __init__(self, clock: Clock, medium: Medium, index: int, seed: int, board: str) -> None:
        self.clock, self.index, self._profile = clock, index, board
        facts = pins.board_facts()[board]
        self.board_id = facts.get("board_id", board)
        self.is_computer = "supervisor" not in facts["modules"]
        is_rp2 = facts.get("chip", "").startswith("RP2")
        self.platform = "linux" if self.is_computer else "RP2040" if is_rp2 else "Espressif"
        self.lacks = _OPTIONAL - set(facts["modules"]) | (set() if self.is_computer else {"socket"})
        self.has_display = "DISPLAY" in facts["attributes"]
        self.display_facts = facts.get("display")  # unless it is on I2C
        self._pulled_down = {facts["pins"][name] for name in facts.get("pulled_down", ())}
        physical = {name: pins.Pin(name) for name in facts["pins"].values()}
        self.pins = {name: physical[pin] for name, pin in facts["pins"].items()}
        self.entropy = random.Random(f"handheld {seed} {index}")
        self.uid = self.entropy.randbytes(8)

        self.button, self.lamp, self.speaker = Button(self._edge), Lamp(), Speaker()
        self.supply = Supply()
        self.usb = Usb(self.notice, self._console_key)
        self.port = Port(medium, index, self.notice)
        kinds = {"linux": DiskFile, "RP2040": PicoNvm, "Espressif": EspNvm}
        self.storage: Storage = kinds[self.platform]()
        self.processor = Processor()
        self.processor.slowdown = _COMPUTER_SLOWDOWN if self.is_computer else 1

        self.drive: Path = DRIVE
        self.overlay = overlay_in_use()  # its packs
        self.files: dict[str, bytes] = {}  # these hide the drive's
        self.wiring: dict[str, Any] = resolve(self.board_id, {})
        self.oled: Oled | Tft | None = self._new_screen(self.wiring["display"])
        self.oled_address = 0x3C
        self.display_slowdown = self.clock_rate = 1.0
        self.ticks_at_boot = _TICKS_PERIOD - 65_536  # as on a board: the first wrap comes early
        self.render = self.wifi_connected = True
        self.check_overlaps = self.survive_crashes = self.radio_starved = False
        self.sockets: Any = None  # a real socket module, to reach other processes
        self.safe_mode_reason: str | None = None
        self.reset_reason = "POWER_ON"
        self.in_deep_sleep = self._interrupted = False

        self.program: Callable[[Unit], Any] = run_code_py  # returns something to `step`
        self.on_natives: list[Callable[[dict[str, Any]], None]] = []  # before each boot
        self.on_import: list[Callable[[ModuleType], None]] = [self._inspect]
        self.on_shown: list[Callable[[Any], None]] = []  # gets the replica
        self.watchers: list[Callable[[Unit], None]] = []  # after every step, and every frame

        self.app: Any = None
        self.keys: pins.Keys | None = None
        self.radio: radios.ESPNow | None = None
        self.display_bus: Any = None
        self.console: list[str] = []
        self.bus_bytes = self.frames = self.boots = 0
        self.busy_until = self.powered_at = 0.0
        self._runs: list[inspector.Run] = []
        self._shown_bytes = 0
        self._due = math.inf

    def configure(self, settings: str | bytes) -> None:
        """Write settings.toml, and solder the parts where it says."""
        data = settings.encode() if isinstance(settings, str) else settings
        self.files["settings.toml"] = data
        self.wiring = resolve(self.board_id, parse(data)[0])
        self.oled = self._new_screen(self.wiring["display"])
        self.oled_address = self.wiring["address"] or 0x3C

    def _new_screen(self, kind: str) -> Oled | Tft:
        if self.display_facts and not self.wiring["scl"]:
            glass = self.display_facts.get("glass")
            return Tft(glass) if glass else Oled(self.display_facts["controller"])
        return Oled(kind)

    def level(self, pin: pins.Pin, pulled_up: bool, pressed: bool | None = None) -> bool:
        """What an input reads, with the button as it is or as `pressed` says."""
        is_button = self.pins.get(self.button.pin or self.wiring["button"]) is pin
        pulled_down = pin.name in self._pulled_down
        if is_button and (self.button.pressed if pressed is None else pressed):
            return pulled_down or not self._pulled_down and self.wiring["button_active"] == "high"
        return pulled_up and not pulled_down

    def wired(self, pin: pins.Pin, part: str) -> bool:
        own = self.has_display and self.pins.get("OLED_" + part.upper()) is pin
        return own or self.pins.get(self.wiring[part]) is pin

    # A look inside the app. Nothing else in the simulator knows where it keeps things.

    @property
    def node(self) -> Any:
        return getattr(self.app, "_node", None)

    @property
    def replica(self) -> Any:
        return self.node and getattr(self.node, "membership", self.node).replica

    @property
    def game(self) -> Any:
        """The whole state that it shows a view of, or None."""
        return self.replica.shown.game if self.replica and self.replica.shown else None

    @property
    def session(self) -> Any:
        return getattr(self.app, "session", None)

    @property
    def page(self) -> Any:
        router = getattr(self.app, "_router", None)
        return router.page if router and not router.pending else None

    @property
    def page_name(self) -> str:
        return self.app._router.name if self.page else ""

    @property
    def asleep(self) -> bool:
        return self.in_deep_sleep or hasattr(self.app, "power") and self.app.power.state >= ASLEEP

    @property
    def sending(self) -> bool:
        return getattr(self.app, "_sending", False)

    def awaits_an_order(self) -> bool:
        """Whether its player has given one, which the table has not yet carried out."""
        return bool(self.replica and self.node.mine.order)

    def is_changing_screen(self) -> bool:
        """Whether a page is loading, or a frame is on its way to the glass."""
        return hasattr(self.app, "canvas") and sorted(self._drawn_runs()) != sorted(self._runs)

    def _drawn_runs(self) -> list[inspector.Run]:
        """A welded drive's canvas cannot be inspected, so it has only pixels."""
        return getattr(getattr(self.app, "canvas", None), "runs", [])

    def app_time(self) -> float:
        """The present, on the app's own clock."""
        return self.app._clock(self.ticks_at(self.clock.now))

    def words(self) -> str:
        """Of the last whole frame, even if the screen has since gone to sleep."""
        return inspector.read(self._runs)

    # Time.

    def time(self) -> float:
        """Inside a step, this runs ahead of the clock by the time that the step has taken."""
        return self.clock.now + self.processor.spent_ms()

    def ticks_at(self, time: float) -> int:
        return int(self.ticks_at_boot + (time - self.powered_at) * self.clock_rate) % _TICKS_PERIOD

    def _edge(self) -> None:
        if self.in_deep_sleep and self.button.pressed:
            self.reboot()
        elif self.keys:
            self.keys.edge()
        else:
            self.notice()

    def notice(self) -> None:
        """There is an edge or a packet, which the app finds when its nap ends."""
        if self.app:
            self.wake(self.clock.now + (self.busy_until - self.clock.now) % self.app.nap_ms)

    def wake(self, time: float) -> None:
        time = max(time, self.busy_until)
        if time < self._due:
            self._due = time
            self.clock.at(time, self._step, time)

    # Power.

    def power_off(self, keep_display: bool = False) -> None:
        self.app = self.keys = self.radio = None
        self.in_deep_sleep, self.reset_reason = False, "POWER_ON"
        self._interrupted = False
        self.lamp.switch(False)
        self.speaker.play(0)
        self.port.switch_off()
        self.boots += 1  # which calls off a boot that is under way
        held = self.display_bus._i2c.pins if keep_display and self.display_bus else ()
        for pin in self.pins.values():
            pin.claimed, pin.high = pin in held, False
        if not keep_display:
            self.usb.lose_power()
        if not held:
            self.display_bus = None
            self.oled = self.oled and self._new_screen(getattr(self.oled, "kind", ""))
        self._runs = []
        self.frames += 1

    def power_on(self, after_ms: float = BOOT_MS) -> None:
        self.clock.at(self.clock.now + after_ms, self._boot, self.boots)

    def reboot(self) -> None:
        self.power_off()
        self.power_on()

    def _console_key(self, key: int) -> None:
        """Ctrl-C stops the program, and Ctrl-D then starts it again."""
        if key == CTRL_C:
            self.power_off(keep_display=True)
            self._interrupted = True
        elif self._interrupted:
            self._interrupted = False
            self.power_on()

    def _print(self, *words: Any) -> None:
        self.console.append(" ".join(map(str, words)))
        self.usb.give(self.console[-1] + "\n")

    def new_importer(self) -> Importer:
        fakes: dict[str, Any] = {}
        for family in (pins, buses, radios, system, graphics, own_display, power):
            fakes |= family.modules(self)
        for adjust in self.on_natives:
            adjust(fakes)
        overrides = self.processor.builtins() | {
            "open": system.opener(self),
            "print": self._print,
        }
        natives = {name: fake for name, fake in fakes.items() if name not in self.lacks}

        @functools.cache
        def native(name: str) -> Any:
            return natives.get(name) or standard_module(name, self.PYTHONS, self.uid)

        loaded = self.on_import
        if first_release.is_first_release(self.drive):
            loaded = [lambda module: first_release.adapt(module, self._tell_shown), *loaded]
        self.importer = Importer(
            self.drive, native, overrides, loaded, self.platform, self._profile, self.overlay
        )
        self.importer.sys.stdin = SimpleNamespace(read=self.usb.take)
        self.importer.sys.stdout = SimpleNamespace(write=self.usb.give)
        if self.has_display:
            own_display.fit(self)
        return self.importer

    def _inspect(self, module: ModuleType) -> None:
        if module.__name__ == "handheld.canvas":
            module.__dict__["Canvas"] = inspector.inspected(module, self.check_overlaps)
        elif module.__name__ == "handheld.pages.menu":
            inspector.name_earlier_pointer(module)

    def _boot(self, boot: int) -> None:
        if boot == self.boots and not self.app:
            self.in_deep_sleep = False
            self.powered_at = self.busy_until = self.clock.now
            self._due = math.inf
            self.files["/etc/machine-id"] = self.uid.hex().encode()
            self._run(self._start)

    def _start(self) -> int:
        costs = self.display_slowdown, self.processor.slowdown
        self.display_slowdown = self.processor.slowdown = 0  # BOOT_MS covers the set-up
        try:
            with self.processor.free():
                self.new_importer()
                if self.safe_mode_reason:
                    self.importer.load("safemode")
                else:
                    self.app = self.program(self)
        finally:
            self.display_slowdown, self.processor.slowdown = costs
        if self.node:
            self.node.observers.append(self._tell_shown)
        return 0

    def _tell_shown(self, replica: Any) -> None:
        with self.processor.free():
            for observer in self.on_shown:
                observer(replica)

    # Stepping.

    def _step(self, time: float) -> None:
        if time == self._due:
            self._due = math.inf
            if self.app:
                self._run(self._step_app)

    def _step_app(self) -> int:
        wait: int = self.app.step(self.ticks_at(self.clock.now))
        return min(wait, 2) if self.sockets else wait  # nothing tells us of a real packet

    def _run(self, work: Callable[[], int]) -> None:
        wait = 0
        self.processor.begin_step(self.clock.now - self.busy_until, getattr(self.app, "nap_ms", 1))
        try:
            try:
                wait = work()
            except Exception as error:
                if not self.survive_crashes:
                    raise
                parts = (self.app.panel, self.app.light) if self.app else (None, None)
                self.importer.load("handheld.boot.notice").crash(error, *parts)
        except system.Restart as restart:
            self.safe_mode_reason = None
            self.power_off(keep_display=restart.soft)
            self.power_on(self.processor.spent_ms() + BOOT_MS)
        except PowerCut:
            self.power_off()
        except power.DeepSleep:
            self.power_off()
            self.in_deep_sleep = True
        self.busy_until = self.clock.now + max(self.processor.end_step(), 0.01)
        if self.bus_bytes != self._shown_bytes and not self.sending:
            self._shown_bytes = self.bus_bytes
            self.clock.at(self.busy_until, self._finish_frame, self.boots)
        self.wake(self.busy_until + wait / self.clock_rate)
        self._tell_watchers()

    def _finish_frame(self, boot: int) -> None:
        if boot == self.boots:
            self._runs = list(self._drawn_runs())
            if self.oled:
                self.oled.hold_picture()
            self.frames += 1
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher(self)
