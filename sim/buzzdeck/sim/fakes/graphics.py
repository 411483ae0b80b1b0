"""`displayio` and its kin: Blinka's real ones, or stand-ins that only charge the bus's time."""

import contextlib
import functools
import io
import os
import time
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from buzzdeck.sim.unit import Unit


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
    def __init__(self, *arguments: Any) -> None:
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
        self.root_group: list[_Grid] = []

    def refresh(self) -> None:
        grid = self.root_group[0]
        if grid.first >= 0:
            for size in (6, 6, grid.last - grid.first + 2):
                self.bus._i2c.charge(size)
            grid.first = grid.last = -1


def modules(unit: "Unit") -> dict[str, Any]:
    def release_displays() -> None:
        if unit.display_bus and unit.display_bus is inherited:  # a bus of this run keeps its pins
            unit.display_bus._i2c.deinit()
        unit.display_bus = None

    inherited = unit.display_bus
    real = _blinka() if unit.render else None

    def display_bus(i2c: Any, *, device_address: int) -> Any:
        if unit.display_bus:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        if real:  # Blinka keeps one list for the whole process; a board's limit is above
            real.displayio.displays.clear()
            real.displayio.display_buses.clear()
        make = real.i2cdisplaybus.I2CDisplayBus if real else _Bus
        unit.display_bus = make(i2c, device_address=device_address)
        return unit.display_bus

    parts = {"Bitmap": _Anything, "Palette": _Anything, "Group": list, "TileGrid": _Grid}
    if real:
        parts = {name: getattr(real.displayio, name) for name in parts}
    return {
        "displayio": SimpleNamespace(release_displays=release_displays, **parts),
        "busdisplay": real.busdisplay if real else SimpleNamespace(BusDisplay=_Display),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=display_bus),
        "fourwire": SimpleNamespace(FourWire=None),
        "terminalio": _Font(),
    }
