"""Records all that one simulated handheld reads from its hardware, for the VM to play back.

Each read is appended in the order that it was made: ticks, key events and packets. A byte before
each step says what kind it is. guest/playback.py reads the same order.
"""

from pathlib import Path
from typing import Any

from buzzdeck.sim.unit import Unit
from buzzdeck.testing import Table

END, BUSY, QUIET, MEASURE = range(4)


class Tape:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.data = bytearray(unit.uid)
        self.sent = self.quiet_steps = self.racing_steps = 0
        self._edges = 0
        make_importer, step_app = unit.new_importer, unit._step_app
        unit.new_importer = lambda: self._tap_natives(make_importer())  # type: ignore[method-assign]
        unit._step_app = lambda: self._step(step_app)  # type: ignore[method-assign]

    def _note(self, data: bytes) -> bytes:
        self.data += data
        return data

    def _tap_natives(self, importer: Any) -> Any:
        supervisor, system = importer.natives("supervisor"), importer.natives("os")
        ticks_ms, urandom = supervisor.ticks_ms, system.urandom
        supervisor.ticks_ms = lambda: int.from_bytes(self._note(ticks_ms().to_bytes(4)))
        system.urandom = lambda size: self._note(urandom(size))
        return importer

    def _tap_devices(self) -> None:
        keys: Any = self.unit.keys
        radio: Any = self.unit.radio
        get_into, read, send = keys.get_into, radio.read, radio.send

        def tapped_get_into(event: Any) -> bool:
            got = get_into(event)
            self._edges += got
            self.data += bytes([1 + event.pressed]) + event.timestamp.to_bytes(4) if got else b"\0"
            return got

        def tapped_read() -> Any:
            packet = read()
            self.data += bytes([len(packet.msg)]) + packet.msg if packet else b"\0"
            return packet

        def tapped_send(message: Any, peer: Any) -> None:
            self.sent = (self.sent * 31 + (message[-2] << 8 | message[-1])) % 1_000_003
            send(message, peer)

        keys.get_into, radio.read, radio.send = tapped_get_into, tapped_read, tapped_send

    def _busy_signs(self) -> tuple:
        """What differs after a step that had work to do: an edge, a record, a frame or a claim."""
        app = self.unit.app
        referee = app.node.host and app.node.host.referee
        claimed = referee and max(referee.claims) >= 0 and object()
        racers = referee and tuple(referee.bot_presses)
        return self._edges, app.node.version, app.node.shown, app.page, racers, claimed

    def _step(self, step_app: Any) -> int:
        unit = self.unit
        if "read" not in vars(unit.radio):
            self._tap_devices()
        at, before, runs = len(self.data), self._busy_signs(), unit.app.canvas.runs
        self.data += bytes([BUSY]) + unit.ticks_at(unit.world.now).to_bytes(4)
        wait = step_app()
        idle = runs is unit.app.canvas.runs and before == self._busy_signs()
        if idle and unit.app.page_name in ("play", "lobby", "result"):
            self.data[at] = QUIET
            self.quiet_steps += 1
            self.racing_steps += getattr(unit.app.page, "racing", False)
        return wait

    def measure(self) -> None:
        """Have the VM print its live heap at this point."""
        self.data.append(MEASURE)

    def save(self, drive: Path) -> str:
        """Returns the last line that a faithful playback prints."""
        (drive / "tape").write_bytes(self.data + bytes([END]))
        app = self.unit.app
        return f"{self.sent} {app.node.shown.state.hex()} {sum(app.canvas.frame)}"


class TapedTable(Table):
    """A table with no pixels, one of whose handhelds is recorded."""

    def __init__(self, handhelds: int, seed: int = 0, taped: int = 0) -> None:
        self._assemble(handhelds, seed, "espnow", None, "")
        for unit in self._units:
            unit.render = False
        self.tape = Tape(self._units[taped])
        self._switch_on()
