"""`espnow`, and UDP through `wifi` and `socketpool`. Nothing here touches a real network."""

import errno
import functools
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from buzzdeck.sim.unit import Unit

_PACKET_OVERHEAD = 13  # in ESP-NOW's receive buffer
_UDP_QUEUE = 6  # lwIP's default on an ESP32


class IDFError(OSError):
    pass


@dataclass
class Peer:
    mac: bytes


class Peers(list[Peer]):
    def append(self, peer: Peer) -> None:
        if peer in self:
            raise IDFError("ESP-NOW error 0x306b")  # the peer exists
        super().append(peer)


class ESPNow:
    running: bool

    def __init__(self, unit: "Unit", buffer_size: int = 526) -> None:
        if unit.radio and unit.radio.running:
            raise RuntimeError("Already running")
        self.unit, self.room = unit, buffer_size
        self.peers = Peers()
        self.queue: deque[bytes] = deque()
        self.running = True
        self.garbled = self.jammed = False  # faults that last until it is made anew
        unit.radio = self
        unit.listen(self.arrive)

    def arrive(self, data: bytes) -> None:
        if self.running and len(data) + _PACKET_OVERHEAD <= self.room:
            self.room -= len(data) + _PACKET_OVERHEAD
            self.queue.append(data)

    def _check(self) -> None:
        if not self.running:
            raise ValueError("Object has been deinitialized and can no longer be used.")

    def deinit(self) -> None:
        self._check()
        self.running = False

    def read(self) -> Any:
        self._check()
        if not self.queue:
            return None
        if self.garbled:
            raise ValueError("Invalid buffer")
        data = self.queue.popleft()
        self.room += len(data) + _PACKET_OVERHEAD
        return SimpleNamespace(msg=data)

    def send(self, message: bytes, peer: Peer | None = None) -> None:
        self._check()
        if peer not in self.peers:  # with no peer named, the broadcast address does not count
            raise IDFError("ESP-NOW error 0x3069")
        if not 0 < len(message) <= 250:
            raise IDFError("ESP-NOW error 0x3066")
        if self.jammed:
            self.unit.spent += 2000
            raise IDFError("ESP-NOW error 0x3067")
        self.unit.medium.broadcast(self.unit.index, bytes(message), self.unit.time())


class Socket:
    def __init__(self, unit: "Unit", family: int, kind: int) -> None:
        self.unit = unit
        self.blocking = True
        self.queue: deque[bytes] = deque()

    def setblocking(self, flag: bool) -> None:
        self.blocking = flag

    def setsockopt(self, level: int, option: int, value: int) -> None:
        pass

    def bind(self, address: tuple[str, int]) -> None:
        self.unit.listen(self.arrive)

    def arrive(self, data: bytes) -> None:
        if len(self.queue) < _UDP_QUEUE:
            self.queue.append(data)

    def recvfrom_into(self, buffer: bytearray) -> tuple[int, tuple[str, int]]:
        if not self.queue:
            if self.blocking:
                raise AssertionError("a blocking read would hang the handheld")
            raise OSError(errno.EAGAIN, "EAGAIN")
        data = self.queue.popleft()[: len(buffer)]
        buffer[: len(data)] = data
        return len(data), ("", 0)

    def sendto(self, data: bytes, address: tuple[str, int]) -> int:
        self.unit.medium.broadcast(self.unit.index, bytes(data), self.unit.time())
        return len(data)


def modules(unit: "Unit") -> dict[str, Any]:
    pool = unit.sockets or SimpleNamespace(
        socket=functools.partial(Socket, unit),
        AF_INET=2,
        SOCK_DGRAM=2,
        SOL_SOCKET=0xFFF,
        SO_REUSEADDR=4,
    )
    return {
        "espnow": SimpleNamespace(ESPNow=functools.partial(ESPNow, unit), Peer=Peer),
        "wifi": SimpleNamespace(radio=SimpleNamespace(ipv4_address=unit.wifi_connected or None)),
        "socketpool": SimpleNamespace(SocketPool=lambda radio: pool),
        "socket": pool,
    }
