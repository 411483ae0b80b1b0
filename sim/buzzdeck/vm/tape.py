"""Records all that one simulated handheld reads from its hardware, for the VM to play back.

Each read is appended in the order that it was made: ticks, key events and packets. A byte before
each step says what kind it is. guest/playback.py reads the same order.
"""

import zlib
from pathlib import Path
from typing import Any

from buzzdeck.hardware.unit import Unit, run_code_py
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig

END, STEP, MEASURE, MARK = range(4)
_FILE = "tape"


class _Taped:
    """Stands between the app and one native object, and notes what some of its methods return."""

    def __init__(self, native: Any, **methods: Any) -> None:
        self._native = native
        vars(self).update(methods)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._native, name)

    def __len__(self) -> int:
        return self.length()


class _Nvm:
    def __init__(self, tape: "Tape", nvm: Any) -> None:
        self._tape, self._nvm = tape, nvm

    def __getitem__(self, part: slice) -> Any:
        return self._nvm[part]

    def __setitem__(self, part: slice, data: bytes) -> None:
        self._tape.saved = zlib.crc32(data, self._tape.saved)
        self._nvm[part] = data


class Tape:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.data = bytearray(unit.uid)
        self.sent = self.shown = self.saved = 0  # checksums of its packets, pixels and saves
        unit.on_natives.append(self._listen)
        unit.program = self._start

    def _note(self, data: bytes) -> bytes:
        self.data += data
        return data

    def _start(self, unit: Unit) -> Any:
        app = run_code_py(unit)

        def step(ticks: int) -> int:
            self._note(bytes([STEP]) + ticks.to_bytes(4))
            return app.step(ticks)

        return _Taped(app, step=step, length=lambda: 1)

    def _listen(self, natives: dict[str, Any]) -> None:
        supervisor, system = natives["supervisor"], natives["os"]
        ticks_ms, urandom = supervisor.ticks_ms, system.urandom
        supervisor.ticks_ms = lambda: int.from_bytes(self._note(ticks_ms().to_bytes(4)))
        system.urandom = lambda size: self._note(urandom(size))
        keys, radio = natives["keypad"].Keys, natives["espnow"].ESPNow
        natives["keypad"].Keys = lambda *pins, **how: self._keys(keys(*pins, **how))
        natives["espnow"].ESPNow = lambda **how: self._radio(radio(**how))
        bus, chip = natives["busio"].I2C, natives["microcontroller"]
        natives["busio"].I2C = lambda *pins, **how: self._bus(bus(*pins, **how))
        chip.nvm = _Nvm(self, chip.nvm)

    def _bus(self, bus: Any) -> Any:
        def writeto(address: int, data: bytes) -> None:
            if data[:1] == b"\x80" and data[6:]:  # pixels, and not Adafruit's commands
                self.shown = zlib.crc32(data, self.shown)
            bus.writeto(address, data)

        return _Taped(bus, writeto=writeto, length=lambda: 1)

    def _keys(self, keys: Any) -> Any:
        def get_into(event: Any) -> bool:
            got = keys.get_into(event)
            self._note(bytes([1 + event.pressed]) + event.timestamp.to_bytes(4) if got else b"\0")
            return got

        return _Taped(keys, events=_Taped(keys, get_into=get_into))

    def _radio(self, radio: Any) -> Any:
        def read() -> Any:
            packet = radio.read()
            self._note(bytes([len(packet.msg)]) + packet.msg)
            return packet

        def send(message: bytes, peer: Any) -> None:
            self.sent = zlib.crc32(message[-4:], self.sent)
            radio.send(message, peer)

        return _Taped(
            radio, read=read, send=send, length=lambda: self._note(bytes([len(radio) > 0]))[0]
        )

    def measure(self) -> None:
        """Have the VM print its live heap at this point."""
        self.data.append(MEASURE)

    def mark(self) -> None:
        """Have the VM stop here, if it was asked to stop at this many marks."""
        self.data.append(MARK)

    def save(self, drive: Path) -> str:
        """Returns the last line that a faithful playback prints."""
        feed(drive, bytes(self.data) + bytes([END]))
        return f"{self.sent} {self.saved} {self.shown}"


def feed(drive: Path, data: bytes) -> None:
    (drive / _FILE).write_bytes(data)


def tape_on(drive: Path) -> bytes:
    """What a VM that runs this drive is to have as its standard input."""
    return (drive / _FILE).read_bytes() if (drive / _FILE).exists() else b""


def taped_table(handhelds: int, seed: int = 0, taped: int = 0) -> tuple[Organiser, Tape]:
    """A table of ESP32s, one of which is recorded."""
    rig = Rig(handhelds, seed, "espnow")
    tape = Tape(rig.units[taped])
    return Organiser(rig.switch_on()), tape
