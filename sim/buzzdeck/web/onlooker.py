"""Follows a table from its packets, without a place at it."""

from buzzdeck.drive import DRIVE
from handheld.boot.prints import fingerprints
from handheld.link.packet import (
    NO_SLOT,
    RECORD,
    ROSTER,
    SHOWN,
    Packet,
    Record,
    Roster,
    read_record,
)

_GONE_SECONDS = 2.0
_MOST_KEPT = 4


def _read(path: str) -> bytes:
    return (DRIVE / path).read_bytes() if (DRIVE / path).is_file() else b""


class Onlooker:
    """It stays with one table until that falls silent. Times are in seconds."""

    def __init__(self) -> None:
        self.table = 0
        self.shown: Record | None = None
        self._prints = fingerprints(_read)
        self._heard_at = self._followed_at = -_GONE_SECONDS
        self._version = -1
        self._rosters: list[bytes] = []
        self._bodies: dict[int, bytes] = {}  # by digest

    def hears_a_table(self, now: float) -> bool:
        return now - self._heard_at < _GONE_SECONDS

    def hear(self, data: bytes, now: float) -> bool:
        """Returns whether the table has agreed on a new record, which is then `shown`."""
        packet = Packet()
        if not packet.read(data) or packet.slot == NO_SLOT:
            return False
        self._heard_at = now
        if packet.table != self.table:
            if now - self._followed_at < _GONE_SECONDS:
                return False
            self.table, self._version = packet.table, -1
        self._followed_at = now
        if packet.kind == ROSTER and packet.body not in self._rosters:
            self._rosters = [packet.body, *self._rosters[:_MOST_KEPT]]
        elif packet.kind == RECORD:
            self._bodies = dict(list(self._bodies.items())[-_MOST_KEPT:])
            self._bodies[packet.digest] = packet.body
        if packet.version <= self._version or not packet.flags & SHOWN:
            return False
        record = self._assemble(packet.digest)
        if record:
            self.shown, self._version = record, packet.version
        return bool(record)

    def _assemble(self, digest: int) -> Record | None:
        """A lobby's record may have been missed, but a new one's is all zeros."""
        body = self._bodies.get(digest, bytes(Record.SIZE))
        for roster in map(Roster, self._rosters):
            if Record(roster, body).digest() == digest:
                try:
                    return read_record(roster.check(), body, self._prints, None)
                except ValueError:
                    break
        return None
