"""What one handheld knows of another at its table."""

from engine import const
from handheld.link.packet import Status

if False:  # for annotations only
    from handheld.link.packet import Packet

FRESH_MS = const(1200)
_OVERTAKE_MS = const(400)
_TWIN_MS = const(800)  # shorter than a reboot


class Peer:
    def __init__(self, now: int, status: "Status | None" = None, nonce: int = -1) -> None:
        self.status, self.nonce = status, nonce
        # Not fresh, but not yet away either: there has been no time to hear it.
        self.heard_at = self.linked_at = now - FRESH_MS
        self._serial, self._steady = 0, b""

    def is_news(self, packet: "Packet", now: int) -> bool:
        """False if the packet was overtaken, or is from a twin of a handheld that is still here."""
        silence = now - self.heard_at
        if packet.nonce != self.nonce:
            return silence >= _TWIN_MS
        return silence >= _OVERTAKE_MS or 0 < packet.serial - self._serial & 255 < 128

    def hear(self, packet: "Packet", mutual: bool, now: int) -> None:
        if packet.nonce != self.nonce:
            self.status, self._steady = None, b""
        self.nonce, self._serial, self.heard_at = packet.nonce, packet.serial, now
        if mutual:
            self.linked_at = now

    def excuse(self, now: int) -> None:
        """Its silence so far does not count towards being away."""
        self.linked_at = max(self.linked_at, now - FRESH_MS)

    def keep_status(self, body: bytes) -> bool:
        """Returns whether more has changed than its race time."""
        if self.status and self.status.state == body:
            return False
        self.status = Status(body)
        if self._steady and body.startswith(self._steady):
            return False
        self._steady = body[: Status.STEADY]
        return True
