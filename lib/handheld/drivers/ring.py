"""The link over a ring of UARTs, each unit's TX wired to the next one's RX.

A frame is a hop count, the sender's three-byte tag, the packet in COBS, and a zero. Each unit
passes frames on until they come back to their sender. All versions frame alike, so a ring of
mixed ones stays whole.
"""

import busio

from engine import const

_CODE_AT = const(4)  # COBS turns each zero into the distance to the next, starting here
_SHORTEST = const(12)
_LONGEST = const(255)
_MOST_HOPS = const(16)  # ends a frame whose sender has gone
_MOST_QUEUED = const(24)
_MOST_READ = const(512)  # in one piece of heap


class Ring:
    NAME = "UART ring"
    RELAYS = True
    GAP_MS = 0
    RETRY_MS = 100

    def __init__(self, tx: object, rx: object, tag: bytes) -> None:
        self.uart = busio.UART(tx, rx, baudrate=921600, timeout=0, receiver_buffer_size=1024)
        self._tag = bytes([byte or 1 for byte in tag])
        self._scratch = memoryview(bytearray(_LONGEST + 1))
        self.partial = b""
        self.queue: list[bytes] = []
        self.hops = self.dropped = 0

    def poll(self) -> list[bytes]:
        """It reads once, so the endless noise of an unwired RX cannot hold it up."""
        waiting = self.uart.in_waiting
        if waiting:
            frames = (self.partial + self.uart.read(min(waiting, _MOST_READ))).split(b"\0")
            self.partial = frames.pop()[: _LONGEST + 1]
            for frame in frames:
                self._pass_on(frame)
        return self.queue

    def _pass_on(self, frame: bytes) -> None:
        size, scratch = len(frame), self._scratch
        if not _SHORTEST <= size <= _LONGEST or frame[0] > _MOST_HOPS:
            self.dropped += 1
        elif not frame.startswith(self._tag, 1):
            scratch[:size] = frame
            scratch[0], scratch[size] = frame[0] + 1, 0
            self.uart.write(scratch[: size + 1])
            if len(self.queue) < _MOST_QUEUED:
                self.queue.append(frame)

    def receive(self) -> "bytes | None":
        scratch = self._scratch
        while self.queue:
            frame = self.queue.pop(0)
            size, zero = len(frame), _CODE_AT
            scratch[:size] = frame
            while zero < size:
                scratch[zero] = 0
                zero += frame[zero]
            if zero == size:
                self.hops = frame[0]
                return bytes(scratch[_CODE_AT + 1 : size])
            self.dropped += 1
        return None

    def send(self, packet: bytes) -> None:
        scratch, end = self._scratch, _CODE_AT + 1 + len(packet)
        scratch[0], scratch[1:_CODE_AT], scratch[end] = 1, self._tag, 0
        scratch[_CODE_AT + 1 : end] = packet
        # Splitting at the zeros would take up to 1 KiB in one piece, which a full heap may lack.
        find, start = (packet + b"\0").find, 0
        while after := find(b"\0", start) + 1:
            scratch[_CODE_AT + start] = after - start
            start = after
        self.uart.write(scratch[: end + 1])

    def stay_alert(self, alert: bool) -> None:
        """A wire never dozes."""
