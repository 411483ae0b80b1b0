"""`espnow`, and UDP through `wifi` and `socketpool`. Nothing here touches a real network."""

import errno
import functools
import itertools
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from buzzdeck.hardware.unit import Unit

_PACKET_OVERHEAD = 13  # in ESP-NOW's receive buffer
_UDP_QUEUE = {"RP2040": 1, "Espressif": 6, "linux": 200}  # packets that a socket holds
_BEACON_MS = 102.4  # a Wi-Fi radio that saves power hears broadcasts only this often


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
        if unit.radio_starved:
            raise MemoryError("Failed to allocate Wifi memory")
        self.unit, self.room = unit, buffer_size
        self.peers = Peers()
        self.queue: deque[bytes] = deque()
        self.running = True
        self.garbled = self.jammed = False  # faults that last until it is made anew
        unit.radio = self
        unit.port.listen(self.arrive)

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

    def __len__(self) -> int:
        return sum(len(data) + _PACKET_OVERHEAD for data in self.queue)

    def __bool__(self) -> bool:
        return True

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
            self.unit.processor.wait(2000)
            raise IDFError("ESP-NOW error 0x3067")
        self.unit.port.broadcast(bytes(message), self.unit.time())


class Socket:
    def __init__(self, unit: "Unit", radio: Any, family: int, kind: int) -> None:
        self.unit, self.radio = unit, radio
        self.blocking = True
        self.places = itertools.cycle(range(1, 12, 2))  # ms after the beacon, for air time
        self.queue: deque[bytes] = deque()

    def setblocking(self, flag: bool) -> None:
        self.blocking = flag

    def setsockopt(self, level: int, option: int, value: int) -> None:
        pass

    def bind(self, address: tuple[str, int]) -> None:
        self.unit.port.listen(self.arrive)

    def arrive(self, data: bytes) -> None:
        clock = self.unit.clock
        if self.radio.power_management != "NONE" and not self.unit.is_computer:
            clock.at(clock.now + -clock.now % _BEACON_MS + next(self.places), self._queue, data)
        else:
            self._queue(data)

    def _queue(self, data: bytes) -> None:
        self.unit.notice()
        if len(self.queue) < _UDP_QUEUE[self.unit.platform]:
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
        self.unit.port.broadcast(bytes(data), self.unit.time())
        return len(data)


def modules(unit: "Unit") -> dict[str, Any]:
    radio = SimpleNamespace(ipv4_address=unit.wifi_connected or None, power_management="MIN")
    pool = unit.sockets or SimpleNamespace(
        socket=functools.partial(Socket, unit, radio),
        AF_INET=2,
        SOCK_DGRAM=2,
        SOL_SOCKET=0xFFF,
        SO_REUSEADDR=4,
    )
    return {
        "espnow": SimpleNamespace(ESPNow=functools.partial(ESPNow, unit), Peer=Peer),
        "wifi": SimpleNamespace(
            radio=radio, PowerManagement=SimpleNamespace(NONE="NONE", MIN="MIN")
        ),
        "socketpool": SimpleNamespace(SocketPool=lambda radio: pool),
        "socket": pool,
    }
