"""The link over UDP, through a board's `socketpool` or a computer's `socket`."""

from engine import const

if False:  # for annotations only
    from typing import Any

_LOOPBACK_PORTS = const(9)  # a full table, and one more to be told so
_MOST_QUEUED = const(16)


class Udp:
    NAME = "UDP"
    RELAYS = False
    GAP_MS = 4  # a Pico W's socket holds one packet, and drops the rest until it is read
    RETRY_MS = 50
    hops = 0

    def __init__(self, pool: "Any", wifi: "Any", address: str, port: int) -> None:
        """`wifi` is that module, or None on a computer."""
        self.wifi = wifi
        self.queue: list[bytes] = []
        self._inbox = bytearray(251)  # one byte spare, to tell an oversized packet
        self.socket = pool.socket(pool.AF_INET, pool.SOCK_DGRAM)
        self.socket.setblocking(False)
        if address.startswith("127."):
            # Loopback has no broadcast, so each handheld takes a port and sends to the others.
            self.peers = [(address, port + index) for index in range(_LOOPBACK_PORTS)]
            self._bind_any()
        else:
            self.peers = [(address, port)]
            for option in getattr(pool, "SO_REUSEADDR", 0), getattr(pool, "SO_BROADCAST", 0):
                if option:
                    self.socket.setsockopt(pool.SOL_SOCKET, option, 1)
            self.socket.bind(("0.0.0.0", port))

    def _bind_any(self) -> None:
        for peer in self.peers:
            try:
                self.socket.bind(peer)
            except OSError:
                continue
            self.peers.remove(peer)
            return
        raise OSError("UDP ports %d to %d are all in use" % (self.peers[0][1], self.peers[-1][1]))

    def poll(self) -> list[bytes]:
        try:
            while len(self.queue) < _MOST_QUEUED:
                size = self.socket.recvfrom_into(self._inbox)[0]
                self.queue.append(bytes(memoryview(self._inbox)[:size]))
        except OSError:
            pass  # there are no more
        return self.queue

    def receive(self) -> "bytes | None":
        return self.queue.pop(0) if self.queue else None

    def stay_alert(self, alert: bool) -> None:
        """A radio that saves power hears broadcasts only with the router's beacons."""
        levels = getattr(self.wifi, "PowerManagement", None)
        if levels:
            self.wifi.radio.power_management = levels.NONE if alert else levels.MIN

    def send(self, packet: bytes) -> None:
        for peer in self.peers:
            try:
                self.socket.sendto(packet, peer)
            except OSError:
                pass  # the protocol repeats whatever matters
