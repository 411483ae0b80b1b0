"""Follows a table from its packets, without a place at it."""

import contextlib

from buzzdeck.packs.in_use import file_on_drive
from buzzdeck.web.phone.usher import prominence
from handheld.boot.prints import fingerprints
from handheld.link.added import in_own_rows
from handheld.link.extra.merging import Side
from handheld.link.packet import (
    NO_SLOT,
    QUORATE,
    RECORD,
    ROSTER,
    SHOWN,
    STATUS,
    Packet,
    Record,
    Roster,
    Status,
    read_record,
    seal,
)

_SILENT_SECONDS = 2.0
_GONE_SECONDS = 30.0  # longer than phones are usually all asleep
_DOUBT_SECONDS = 1.0
_MOST_KEPT = 4


def _read(path: str) -> bytes:
    file = file_on_drive(path)
    return file.read_bytes() if file.is_file() else b""


def _from_behind(hosts: Packet) -> bytes:
    """The status of nobody, who holds no record. The host sends its own, and believes nothing."""
    return seal(STATUS, hosts.table, bytes(Status.SIZE), (hosts.slot + 1) % 8)


class Onlooker:
    """It follows the party's table, as a phone that arrives would. Times are in seconds.

    `shown` has this program's rows, whatever the table's are.
    """

    def __init__(self) -> None:
        self.table = 0
        self.shown: Record | None = None
        self._prints = fingerprints(_read)
        self._heard_at = self._followed_at = self._quorate_at = -_GONE_SECONDS
        self._confirmed_at = -_GONE_SECONDS  # a packet last spoke of the record that is shown
        self._followed: Side | None = None
        self._version = self._digest = -1
        self._plea, self._pleaded_at = b"", -_GONE_SECONDS
        self._rosters: list[bytes] = []
        self._bodies: dict[int, bytes] = {}  # by digest

    def hears_a_table(self, now: float) -> bool:
        return now - self._heard_at < _SILENT_SECONDS

    def hear(self, data: bytes, now: float) -> bool:
        """Returns whether there is a new record to show, which is then `shown`."""
        packet = Packet()
        if not packet.read(data) or packet.slot == NO_SLOT:
            return False
        self._heard_at = now
        if packet.kind == ROSTER:
            with contextlib.suppress(ValueError):
                self._hear_roster(packet, Roster(packet.body).check(), now)
        if packet.table != self.table:
            return False
        self._followed_at = now
        if packet.flags & QUORATE:
            self._quorate_at = now
        if packet.kind == RECORD:
            self._bodies = dict(list(self._bodies.items())[-_MOST_KEPT:])
            self._bodies[packet.digest] = packet.body
        if (packet.version, packet.digest) == (self._version, self._digest):
            self._confirmed_at = now
            return False
        # A record that nobody speaks of again was a damaged one, however high its version.
        trusted = now - self._confirmed_at < _DOUBT_SECONDS
        if not packet.flags & SHOWN or trusted and packet.version <= self._version:
            return False
        if record := self._assemble(packet.digest):
            self.shown, self._version, self._digest = record, packet.version, packet.digest
            self._confirmed_at = now
            return True
        if packet.kind != ROSTER or trusted:
            return False
        if packet.digest not in self._bodies and now - self._pleaded_at >= _SILENT_SECONDS:
            self._plea, self._pleaded_at = _from_behind(packet), now
        return self._show_roster_alone()

    def take_plea(self) -> bytes:
        """A packet that has the host repeat a record that was missed, if one is due."""
        plea, self._plea = self._plea, b""
        return plea

    def _show_roster_alone(self) -> bool:
        """Until a record's other half is repeated, as when a bridge comes late."""
        roster = self._followed and in_own_rows(self._followed.roster, self._prints)
        if not roster or self.shown and self.shown.roster.state == roster.state:
            return False
        self.shown, self._version = Record(roster, bytes(Record.SIZE)), -1
        return True

    def _hear_roster(self, packet: Packet, roster: Roster, now: float) -> None:
        heard = Side(packet.table, roster, bool(packet.flags & QUORATE))
        if packet.table != self.table:
            if not self._prefers(heard, now):
                return
            self.table, self._version = packet.table, -1
        self._followed = heard
        if packet.body not in self._rosters:
            self._rosters = [packet.body, *self._rosters[:_MOST_KEPT]]

    def _prefers(self, other: Side, now: float) -> bool:
        followed, silence = self._followed, now - self._followed_at
        if not followed:
            return True
        if not followed.is_kin_of(other):  # phones give up an idle table for a larger one
            if followed.gives_way_to(other):
                return True
            if other.gives_way_to(followed) and silence < _SILENT_SECONDS:
                return False
        unasked, people = prominence(other.table, other.roster)
        return (unasked, other.quorate, people) > self._claim(followed, now)

    def _claim(self, followed: Side, now: float) -> tuple[bool, bool, int]:
        """What another table has to beat."""
        unasked, people = prominence(followed.table, followed.roster)
        silence = now - self._followed_at
        return (
            unasked and silence < _GONE_SECONDS,
            now - self._quorate_at < _SILENT_SECONDS,
            people if silence < _SILENT_SECONDS else -1,
        )

    def _assemble(self, digest: int) -> Record | None:
        """A lobby's record may have been missed, but a new one's is all zeros."""
        body = self._bodies.get(digest, bytes(Record.SIZE))
        for roster in map(Roster, self._rosters):
            if Record(roster, body).digest() == digest:
                with contextlib.suppress(ValueError):
                    game = read_record(roster, body, self._prints, None).game
                    return Record(in_own_rows(roster, self._prints), body, game)
        return None
