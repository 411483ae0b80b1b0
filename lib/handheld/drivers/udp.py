"""The link over UDP, through a board's `socketpool` or a computer's `socket`."""

from engine import const

if False:  # for annotations only
    from typing import Any

_LOOPBACK_PORTS = const(9)  # a full table, and one more to be told so


class Udp:
    NAME = "UDP"

    def __init__(self, pool: "Any", address: str, port: int) -> None:
        self.inbox = bytearray(251)  # one byte spare, to tell an oversized packet
        self.socket = pool.socket(pool.AF_INET, pool.SOCK_DGRAM)
        self.socket.setblocking(False)
        if address.startswith("127."):
            # Loopback has no broadcast, so each handheld takes a port and sends to the others.
            self.peers = [(address, port + index) for index in range(_LOOPBACK_PORTS)]
            self._bind_any()
        else:
            self.peers = [(address, port)]
            for option in ("SO_REUSEADDR", "SO_BROADCAST"):
                if hasattr(pool, option):
                    self.socket.setsockopt(pool.SOL_SOCKET, getattr(pool, option), 1)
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

    def receive(self) -> int:
        try:
            return self.socket.recvfrom_into(self.inbox)[0]
        except OSError:
            return 0

    def send(self, packet: memoryview) -> None:
        for peer in self.peers:
            try:
                self.socket.sendto(packet, peer)
            except OSError:
                pass  # the protocol repeats whatever matters
