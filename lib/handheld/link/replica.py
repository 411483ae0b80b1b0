"""One handheld's copy of the table, and the agreement that keeps all copies the same.

The host numbers each record with a version (term << 16 | count), and sends the next only once
a quorum holds the last. Only then is a record `shown`. Term t belongs to seat t % 8.

A rebooted handheld has forgotten what it held, so it is not `sound` until a record with its new
nonce is shown. A quorum is a majority of the voters, with enough sound ones among them to
overlap every earlier majority.
"""

from engine import const
from engine.catalog import load
from engine.dice import advance, mix
from handheld.link.wire import HEADER, HOLDING, Record, Status, crc16

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.host import Host

# The header: magic, protocol, table (4), seat, flags, serial, term (2), version (4).
_MAGIC = const(0xBD)
_PROTOCOL = const(1)
_STATUS_PACKET = const(40)
_POLLED = const(33)
_NO_SEAT = const(255)

_HOSTING = const(1)
_QUORATE = const(2)
_LOST = const(4)  # hears no host
_SOUND = const(8)
_SHOWN = const(16)
_POLL = const(32)  # the host wants the polled seats' statuses now

_BEAT_MS = const(250)
_RETRY_MS = const(30)
_FRESH_MS = const(1200)
_HOST_LOST_MS = const(3000)
_STAND_MS = const(400)

_CORRUPT = const(0)
_FOREIGN = const(1)
_STALE = const(2)


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


class Replica:
    def __init__(self, identity: bytes, seed: int) -> None:
        self.number = mix(seed)
        self.mine = Status()
        self.mine.identity[:] = identity
        self.visitor = Status()  # the last handheld that asked to join
        self.dropped = [0, 0, 0]  # corrupt, from another table, stale
        # Gets sound packets that are not for this table: (packet, size, table, now).
        self.listener: Callable | None = None
        self.out = bytearray(250)
        self.status_packet = memoryview(self.out)[:_STATUS_PACKET]
        self.sit(0, _NO_SEAT, 0)

    def roll(self) -> int:
        self.number = advance(self.number)
        return self.number

    def sit(self, table: int, seat: int, now: int) -> None:
        """Take a seat with no memory of the table. Seat 255 looks for one, or asks to join."""
        self.table = table
        self.seat = seat
        self.mine.nonce = self.roll() & 255
        self.mine.request = 0
        self.peers = [self.mine if each == seat else Status() for each in range(8)]
        self.held: Record = None  # type: ignore[assignment]
        self.shown: Record | None = None
        self.host: Host | None = None
        self.term = self.version = 0
        self.sound = self.lost = self.backing = self.holding = 0  # masks of seats
        self.host_heard = self.quorate_at = self.stand_from = self.status_due = now
        self.hurry_until = self.record_sent = now - 1
        self.record_wanted = self.polling = self.renamed = False

    def found(self, table: int, record: Record, seat: int, now: int) -> None:
        """Host a table of which this handheld is, for now, the only voter."""
        self.sit(table, seat, now)
        record.voters = self.sound = 1 << seat
        record.away = record.members - record.voters
        record.nonces[seat] = self.mine.nonce
        self.held = record
        self.term = 8 + seat
        self._take_over(now)

    def fresh(self, now: int) -> int:
        """The seats heard lately, this one included."""
        mask = 1 << self.seat
        for seat in range(8):
            if now - self.peers[seat].heard < _FRESH_MS:
                mask |= 1 << seat
        return mask

    def quorum(self, mask: int) -> bool:
        voters = self.held.voters
        total = count(voters)
        mask &= voters
        return count(mask) > total // 2 and count(mask & self.sound) >= total - total // 2

    def request(self, kind: int, now: int) -> None:
        """Ask the host for what is in `mine`. It is repeated until the seat's counter moves."""
        if self.shown:
            self.mine.counter = self.shown.counters[self.seat]
        self.mine.request = kind
        self.status_due = now
        if kind != HOLDING:  # the host asks about that if it matters
            self.hurry_until = now + 500

    def publish(self, record: Record, now: int) -> None:
        self._hold(record, self.version + 1, now)
        self.record_wanted = True
        self.record_sent = now - _RETRY_MS
        self._show_if_agreed(now)

    def _hold(self, record: Record, version: int, now: int) -> None:
        self.held = record
        self.version = version
        self.record_packet = memoryview(self.out)[: HEADER + len(record.state) + 2]
        self.holding = (self.term == version >> 16) << self.seat
        self.hurry_until = now + 500

    def _show_if_agreed(self, now: int) -> None:
        if self.shown is not self.held and self.quorum(self.holding):
            self._show(now)

    def _show(self, now: int) -> None:
        self.shown = self.held
        if self.held.nonces[self.seat] == self.mine.nonce:
            self.sound |= 1 << self.seat
        if self.host:
            self.status_due = now

    def receive(self, packet: "bytes | bytearray", size: int, now: int) -> None:
        if not HEADER < size <= 250 or packet[0] != _MAGIC or crc16(packet, size):
            self.dropped[_CORRUPT] += 1
            return
        table = (packet[2] & 31) << 24 | packet[3] << 16 | packet[4] << 8 | packet[5]
        if packet[1] != _PROTOCOL:
            table = -1
        elif size < _STATUS_PACKET:
            self.dropped[_CORRUPT] += 1
            return
        elif packet[6] > 7:
            self._hear_seeker(packet, table, now)
            return
        if self.listener and (table != self.table or self.seat > 7):
            self.listener(packet, size, table, now)
        if table != self.table or self.seat > 7:
            self.dropped[_FOREIGN] += 1
        elif packet[6] != self.seat and not self._hear_peer(packet, size, now):
            self.dropped[_STALE] += 1

    def _hear_seeker(self, packet: "bytes | bytearray", table: int, now: int) -> None:
        if self.held and (self.host or self.held.seat_of(packet, HEADER) >= 0):
            self.record_wanted = True
            if table == self.table:
                self._copy(packet, self.visitor)
                self.visitor.heard = now

    def _copy(self, packet: "bytes | bytearray", status: Status) -> None:
        state = status.state
        for index in range(_STATUS_PACKET - HEADER - 2):  # a slice would allocate
            if state[index] != packet[HEADER + index]:
                state[index] = packet[HEADER + index]
                self.renamed |= index < 11

    def _hear_peer(self, packet: "bytes | bytearray", size: int, now: int) -> bool:
        seat, flags = packet[6], packet[7]
        peer = self.peers[seat]
        bit = 1 << seat
        term = packet[9] << 8 | packet[10]
        version = packet[11] << 24 | packet[12] << 16 | packet[13] << 8 | packet[14]
        overtaken = now - peer.heard < 400 and not 0 < packet[8] - peer.serial & 255 < 128
        if overtaken and (version <= self.version or size == _STATUS_PACKET):
            return False
        record = None
        if size == _STATUS_PACKET:
            if not self.held or self.held.seat_of(packet, HEADER) != seat:
                self.record_wanted |= version < self.version  # it will learn that it has no seat
                return False
        elif version > self.version:
            try:
                record = Record(bytearray(packet[HEADER : size - 2])).unpack()
            except ValueError:
                return False
            if record.seat_of(self.mine.state, 0) != self.seat:
                self.sit(0, _NO_SEAT, now)
                return True
        peer.heard, peer.serial = now, packet[8]

        if term > self.term:
            self.term = term
            self.host = None
            self.backing = self.holding = 0
            self.host_heard = now - _HOST_LOST_MS
            self.status_due = self.stand_from = now
        if record:
            if version == self.version + 1:  # the host sends it only once the last was agreed
                self._show(now)
            self._hold(record, version, now)
        self.sound = self.sound | bit if flags & _SOUND else self.sound & ~bit
        self.lost = self.lost | bit if flags & _LOST else self.lost & ~bit
        if term == self.term:
            if version <= self.version:
                self.backing |= bit
            if flags & _HOSTING:
                self.host_heard = now
                if flags & _QUORATE:
                    self.quorate_at = now
                if size != _STATUS_PACKET or flags & _POLL and packet[_POLLED] >> self.seat & 1:
                    self.status_due = now
            elif seat == term & 7 and not flags & _SOUND:  # the host has rebooted
                self.host_heard = now - _HOST_LOST_MS
        if version < self.version:
            self.holding &= ~bit
            self.record_wanted |= bool(self.host or self.lost >> self.seat & 1)
        elif version == self.version:
            if size == _STATUS_PACKET:
                self._copy(packet, peer)
            if term == version >> 16:
                self.holding |= bit
            if not flags & _SHOWN:
                self._show_if_agreed(now)
                if self.host and self.shown is self.held:
                    self.status_due = min(self.status_due, now + 10)
            elif self.shown is not self.held:
                self._show(now)
        return version >= self.version

    def step(self, now: int) -> int:
        """Run the timers, and the host if it is here. Returns when to step again at the latest."""
        if not self.held:
            return self.status_due
        me = 1 << self.seat
        wake = now + _BEAT_MS
        self.polling = False
        if self.host:
            self.lost &= ~me
            self.host_heard = self.stand_from = now
            fresh = self.fresh(now)
            if self.quorum(fresh & ~self.lost):
                self.quorate_at = now
            if self.shown is self.held:
                if not self.held.members & me:
                    self.sit(0, _NO_SEAT, now)
                    return now
                if self.version & 0xFFFF == 0xFFFF:
                    self.term += 8  # the count is used up, so stand for a new term
                    self.host, self.backing, self.host_heard = None, 0, now - _HOST_LOST_MS
                else:
                    wake = self.host.step(fresh, now)
            if fresh & self.held.members & ~self.holding or (
                self.held.away and now - self.record_sent > 1000  # calls them back
            ):
                self.record_wanted = True
        elif now - self.host_heard >= _HOST_LOST_MS or not self.held.members >> (self.term & 7) & 1:
            if not self.lost & me:
                self.lost |= me
                self.status_due = self.stand_from = now
            self._elect(now)
        else:
            self.lost &= ~me
            wake = min(wake, self.host_heard + _HOST_LOST_MS)
        if self.record_wanted:
            wake = min(wake, self.record_sent + _RETRY_MS)
        return wake

    def _elect(self, now: int) -> None:
        me = 1 << self.seat
        fresh = self.fresh(now)
        if not self.sound & self.held.voters & me or not self.quorum(fresh & self.lost):
            self.stand_from = now
            return
        self.hurry_until = now + 100
        if self.term & 7 != self.seat or self.term == self.version >> 16:
            # Lower seats go first, and one that is standing gets time to finish.
            rank = count(fresh & self.lost & self.sound & self.held.voters & me - 1)
            rank += self.term != self.version >> 16
            if now - self.stand_from < rank * _STAND_MS:
                return
            self.term = (self.term | 7) + 1 + self.seat
            self.backing = self.holding = 0
            self.status_due = now
        if self.quorum(fresh & self.backing | me):
            self._take_over(now)

    def _take_over(self, now: int) -> None:
        self.host = load("handheld.link.host").Host(self, now)
        self.version = self.term << 16
        self.lost = 0
        self.publish(Record(bytearray(self.held.state)).unpack(), now)

    def outgoing(self, now: int) -> "memoryview | None":
        """The next packet to send, if one is due. It lasts until the next call."""
        if self.record_wanted and now - self.record_sent >= _RETRY_MS:
            self.record_wanted = False
            self.record_sent = now
            return self._seal(self.record_packet, self.held.state, now)
        if now >= self.status_due:
            waiting = self.shown is not self.held or self.lost >> self.seat & 1
            hurry = now < self.hurry_until and (waiting or self.asking())
            self.status_due = now + (_RETRY_MS if hurry or self.polling else _BEAT_MS)
            return self._seal(self.status_packet, self.mine.state, now)
        return None

    def asking(self) -> int:
        """This handheld's request that the shown record has not answered, or 0."""
        return self.shown.asks(self.seat, self.mine) if self.shown else 0

    def _seal(self, packet: memoryview, body: bytearray, now: int) -> memoryview:
        out = self.out
        flags = _SOUND * (self.sound >> self.seat & 1) | _LOST * (self.lost >> self.seat & 1)
        if self.shown is self.held:
            flags |= _SHOWN
        if self.host:
            flags |= _HOSTING | _QUORATE * (now - self.quorate_at < 100) | _POLL * self.polling
        out[0], out[1] = _MAGIC, _PROTOCOL
        out[6], out[7], out[8] = self.seat, flags, out[8] + 1 & 255
        out[9], out[10] = self.term >> 8 & 255, self.term & 255
        for index in range(4):
            out[5 - index] = self.table >> 8 * index & 255
            out[14 - index] = self.version >> 8 * index & 255
        for index in range(len(body)):
            out[HEADER + index] = body[index]
        end = HEADER + len(body)
        crc = crc16(out, end)
        out[end], out[end + 1] = crc >> 8, crc & 255
        return packet
