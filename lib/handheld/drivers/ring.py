"""The link over a ring of UARTs, each unit's TX wired to the next one's RX.

A frame is a hop count, the sender's three-byte tag, the packet in COBS, and a zero. Each unit
passes frames on until they come back to their sender. The packet carries the CRC-16.
"""

import busio

from engine import const

_PREFIX = const(4)
_MOST_HOPS = const(16)  # ends a frame whose sender has gone
_FRAME = const(256)
_STATUS_FRAME = const(46)


class Ring:
    NAME = "UART ring"

    def __init__(self, tx: object, rx: object, identity: bytes) -> None:
        self.uart = busio.UART(tx, rx, baudrate=921600, timeout=0, receiver_buffer_size=1024)
        self.tag = bytes([byte or 1 for byte in identity])
        self.inbox = bytearray(250)
        self.chunk = bytearray(64)
        self.frame = bytearray(_FRAME)
        self.out = bytearray(_FRAME)
        # Most frames have this size, and a view made once lets them pass without allocating.
        self.short_frame = memoryview(self.frame)[:_STATUS_FRAME]
        self.short_out = memoryview(self.out)[:_STATUS_FRAME]
        self.read = self.filled = self.size = self.dropped = 0
        self.hops = bytearray(8)  # how far upstream each seat was when last heard

    def receive(self) -> int:
        chunk, frame = self.chunk, self.frame
        while True:
            if self.read == self.filled:
                self.read = 0
                self.filled = self.uart.in_waiting and self.uart.readinto(chunk) or 0
                if not self.filled:
                    return 0
            byte = chunk[self.read]
            self.read += 1
            if self.size < _FRAME:
                frame[self.size] = byte
            self.size += 1
            if not byte:
                size, self.size = self.size, 0
                size = self._take(size)
                if size:
                    return size

    def _take(self, size: int) -> int:
        frame, inbox, tag = self.frame, self.inbox, self.tag
        if frame[1] == tag[0] and frame[2] == tag[1] and frame[3] == tag[2]:
            return 0
        length = size - _PREFIX - 2
        zero_at = frame[_PREFIX] - 1
        for index in range(length if size <= _FRAME else 0):
            inbox[index] = frame[_PREFIX + 1 + index]
            if index == zero_at:
                zero_at += inbox[index]
                inbox[index] = 0
        if length < 7 or size > _FRAME or zero_at != length or frame[0] > _MOST_HOPS:
            self.dropped += 1
            return 0
        if inbox[6] < 8:
            self.hops[inbox[6]] = frame[0]
        frame[0] += 1
        self.uart.write(self.short_frame if size == _STATUS_FRAME else frame[:size])
        return length

    def send(self, packet: memoryview) -> None:
        out = self.out
        out[0] = 1
        for index in range(3):
            out[1 + index] = self.tag[index]
        # A packet is under 254 bytes, so COBS just turns each zero into the distance to the next.
        last = _PREFIX
        for index in range(len(packet)):
            at = _PREFIX + 1 + index
            out[at] = packet[index]
            if not packet[index]:
                out[last] = at - last
                last = at
        end = _PREFIX + 1 + len(packet)
        out[last] = end - last
        out[end] = 0
        self.uart.write(self.short_out if end + 1 == _STATUS_FRAME else out[: end + 1])
