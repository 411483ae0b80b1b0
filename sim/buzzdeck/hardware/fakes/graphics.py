"""`displayio` and its kin: Blinka's real ones, or stand-ins that only charge the bus's time."""

import contextlib
import functools
import io
import os
import textwrap
import time
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from buzzdeck.hardware.fakes.buses import I2C
from buzzdeck.hardware.fakes.pins import claim

if TYPE_CHECKING:
    from buzzdeck.hardware.unit import Unit


@functools.cache
def _blinka() -> SimpleNamespace:
    os.environ.setdefault("BLINKA_OS_AGNOSTIC", "1")  # leave this computer's own pins alone
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        import busdisplay
        import displayio
        import i2cdisplaybus
    displayio._stop_background()
    busdisplay.time = SimpleNamespace(sleep=lambda seconds: None, monotonic=time.monotonic)
    return SimpleNamespace(displayio=displayio, busdisplay=busdisplay, i2cdisplaybus=i2cdisplaybus)


class _Font:
    @property
    def FONT(self) -> Any:  # loading it takes a while, and most runs never need it
        import terminalio

        return terminalio.FONT


class _Anything:
    def __init__(self, *arguments: Any, **named: Any) -> None:
        pass

    def __setitem__(self, index: int, value: int) -> None:
        pass


class _Grid(bytearray):
    def __init__(self, bitmap: Any, **shape: Any) -> None:
        super().__init__(1024)
        self.first = self.last = -1

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        if self.first < 0 or index < self.first:
            self.first = index
        self.last = max(self.last, index)


class _Bus:
    def __init__(self, i2c: Any, device_address: int) -> None:
        self._i2c = i2c

    def send(self, command: int, data: bytes) -> None:
        self._i2c.charge(2)


class _Display:
    """Costs what the SSD1306 driver would: two commands for the window, then its bytes."""

    def __init__(self, bus: _Bus, init_sequence: bytes, **shape: Any) -> None:
        self.bus = bus
        self.root_group: Any = None

    def refresh(self) -> None:
        grid = self.root_group[0]
        if isinstance(grid, _Grid) and grid.first >= 0:
            for size in (6, 6, grid.last - grid.first + 2):
                self.bus._i2c.charge(size)
            grid.first = grid.last = -1


def fit_own_display(unit: "Unit") -> None:
    """On a board with a screen of its own, the firmware starts it, on `board.I2C()` at 100 kHz."""
    load = unit.importer.load
    board = load("board")
    if unit.display_bus:  # a soft reload, after which the last run's display is still there
        board.I2C = functools.partial(I2C, unit, board.OLED_SCL, board.OLED_SDA)
        return
    i2c = I2C(unit, board.OLED_SCL, board.OLED_SDA)
    bus = load("i2cdisplaybus").I2CDisplayBus(i2c, device_address=0x3C)
    board.DISPLAY = load("adafruit_displayio_ssd1306").SSD1306(bus, width=128, height=64)
    board.I2C = lambda: i2c


def modules(unit: "Unit") -> dict[str, Any]:
    def release_displays() -> None:
        # A bus of this run keeps its pins, and so does the board's own.
        if inherited and unit.display_bus is inherited and inherited._i2c.frequency > 100_000:
            unit.display_bus._i2c.deinit()
        unit.display_bus = None
        if reset := unit.pins.get(unit.wiring["reset"]):
            reset.claimed = False

    inherited = unit.display_bus
    real = _blinka() if unit.render else None

    def display_bus(i2c: Any, *, device_address: int, reset: Any = None) -> Any:
        if unit.display_bus:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        if reset:
            claim(reset)
        held_in_reset = unit.oled and unit.oled.kind == "ssd1309" and not unit.wired(reset, "reset")
        if device_address != unit.oled_address or held_in_reset and unit.wiring["reset"]:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        if real:  # Blinka keeps one list for the whole process; a board's limit is above
            real.displayio.displays.clear()
            real.displayio.display_buses.clear()
        make = real.i2cdisplaybus.I2CDisplayBus if real else _Bus
        unit.display_bus = make(i2c, device_address=device_address)
        return unit.display_bus

    parts = {"Bitmap": _Anything, "Palette": _Anything, "Group": list, "TileGrid": _Grid}
    if real:
        parts = {name: getattr(real.displayio, name) for name in parts}
    text = SimpleNamespace(label=SimpleNamespace(Label=_Anything), wrap_text_to_lines=textwrap.wrap)
    return {
        **({} if real else {"adafruit_display_text": text}),
        "displayio": SimpleNamespace(release_displays=release_displays, **parts),
        "busdisplay": real.busdisplay if real else SimpleNamespace(BusDisplay=_Display),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=display_bus),
        "fourwire": SimpleNamespace(FourWire=None),
        "terminalio": _Font(),
    }
