"""One handheld's end of the link: which table it sits at, and the host when that is its job."""

from engine import const
from engine.dice import advance, mix
from handheld.fields import count
from handheld.link.outbox import Outbox
from handheld.link.packet import (
    BRANCH_BITS,
    DROPPED,
    HOSTING,
    LEAVING,
    LOOSE,
    MAGIC,
    MATCH,
    MOVE,
    NO_SLOT,
    PRESSED,
    PROTOCOL,
    QUORATE,
    REMOVED,
    ROSTER,
    STATUS,
    TWIN,
    Packet,
    Roster,
    Status,
    seal,
)
from handheld.link.peer import FRESH_MS, Peer
from handheld.link.replica import Replica

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.host.host import Host
    from handheld.link.packet import Record
    from handheld.link.probe import Probe

OTHER_VERSION = const(-1)  # stands for any table that speaks another protocol
STUCK_MS = const(4500)

# Why a packet was dropped.
CORRUPT = const(0)
FOREIGN = const(1)
STALE = const(2)

_KNOCK_MS = const(150)
_KNOCKING_MS = const(4000)
_YOUNG_MS = const(5000)
_OWN_BRANCH_FIRST_MS = const(1000)
_TURN_MS = const(700)
_MOST_NEARBY = const(8)


class Node:
    """`mine` is this handheld's status, which the session writes and the node only sends."""

    def __init__(self, mine: Status, prints: bytes, seed: int, gap_ms: int, retry_ms: int) -> None:
        self.mine, self.prints = mine, prints
        self.replica: Replica | None = None
        self.observers: list[Callable[[Replica], None]] = []  # told of each record that is shown
        self.nearby: dict[int, tuple[int, Roster | None]] = {}  # heard while it has no table
        self.dropped = [0, 0, 0]
        self.hops = bytearray(8)
        self.ended = 0
        self._passed_over_at = -FRESH_MS  # another branch went on without this handheld
        self._packet = Packet()
        self._number = mix(seed)
        self._branches = self._number  # counts up from chance, so that it repeats no name
        self._pace = gap_ms, retry_ms
        self._outbox = Outbox(gap_ms, retry_ms, 0)
        self._host: Host | None = None
        self._probe: Probe | None = None
        self._agreed: Record | None = None
        self._visitors: list[Status] = []
        self._goal = self._goal_heard = self._knock_at = self._knock_until = self._young_until = 0
        self._changes = self._host_due = 0

    def roll(self) -> int:
        self._number = advance(self._number)
        return self._number

    # Coming and going.

    def approach(self, table: int, now: int) -> None:
        """Knock at a table, and sit down once it lists this handheld. Table 0 gives up."""
        self._goal, self._goal_heard = table, now
        self._knock_at, self._knock_until = now, now + _KNOCKING_MS

    def stand_up(self, reason: int = 0) -> None:
        self.replica = self._host = self._agreed = None
        self._goal, self.ended = 0, reason

    def _sit(self, table: int, slot: int, roster: Roster, now: int) -> Replica:
        self.stand_up()
        self.stop_probe()
        self.nearby = {}
        nonce = (roster.nonces[slot] + 1 + self.roll() % 255) & 255
        self._outbox = Outbox(self._pace[0], self._pace[1], now)
        self._young_until = now
        me = Peer(now, self.mine, nonce)
        self.replica = Replica(table, slot, me, self.prints, self._outbox, self._tell, now)
        return self.replica

    def _tell(self, replica: Replica) -> None:
        for observer in self.observers:
            observer(replica)

    def found(self, now: int) -> None:
        from handheld.link.host.founding import first_record

        stem = self.roll() >> 1 + BRANCH_BITS | 1 << 28 - BRANCH_BITS
        self.host_alone(stem << BRANCH_BITS, 0, first_record(self.mine, self.prints), now)

    def branch(self, now: int) -> None:
        """Carry on as a new branch of the table, which those who are stuck will follow."""
        from handheld.link.host.founding import branch_name, branch_record

        old = self.replica
        if old and old.held:
            record = branch_record(old.held, old.slot, old.linked)
            self._branches += 1
            name = branch_name(old.table, old.slot, self._branches)
            self.host_alone(name, old.slot, record, now)
            self._young_until = now + _YOUNG_MS

    def host_alone(self, table: int, slot: int, record: "Record", now: int) -> None:
        """From a record that has this slot for its only voter."""
        self._sit(table, slot, record.roster, now).found(record, now)

    def _loose(self, replica: Replica, now: int) -> bool:
        return now < self._young_until or bool(replica.held and replica.held.roster.stage < MATCH)

    def start_probe(self) -> "Probe":
        from handheld.link.probe import Probe

        self._probe = Probe(self.mine, self.roll())
        return self._probe

    def stop_probe(self) -> None:
        self._probe = None

    # Hearing.

    def receive(self, data: bytes, hops: int, now: int) -> bool:
        """Returns whether a record was shown."""
        packet, replica = self._packet, self.replica
        shown = replica and replica.shown
        if not packet.read(data):
            self._hear_stranger(data, now)
        elif not replica or packet.table != replica.table:
            self.dropped[FOREIGN] += 1
            if self._probe:
                self._probe.hear(packet)
            if packet.kind == ROSTER:
                self._hear_table(packet, now)
        elif packet.slot == NO_SLOT:
            self._hear_knock(replica, packet, now)
        elif packet.slot == replica.slot:
            twin = packet.kind == STATUS and Status(packet.body).identity == self.mine.identity
            if twin and packet.nonce != replica.peers[replica.slot].nonce:
                if not replica.sound >> replica.slot & 1:  # the one that was there first stays
                    self.stand_up(TWIN)
        elif replica.receive(packet, now):
            self.hops[packet.slot] = hops
        else:
            self.dropped[STALE] += 1
        return bool(replica and replica.shown is not shown)

    def _hear_stranger(self, data: bytes, now: int) -> None:
        if not (15 < len(data) <= 40 and data[0] == MAGIC and data[6] < 8):
            self.dropped[CORRUPT] += 1
        elif data[1] != PROTOCOL and not self.replica:
            from handheld.crc16 import crc16

            if not crc16(data):
                self.nearby[OTHER_VERSION] = now, None

    def _hear_knock(self, replica: Replica, packet: Packet, now: int) -> None:
        visitor = Status(packet.body)
        known = replica.answer_knock(bytes(visitor.identity), now)
        if not known and self._host and len(self._visitors) < 8:
            self._visitors.append(visitor)
            self._host_due = now

    def _hear_table(self, packet: Packet, now: int) -> None:
        table, replica = packet.table, self.replica
        related = table >> BRANCH_BITS == (replica.table if replica else self._goal) >> BRANCH_BITS
        if replica and not related:
            return
        try:
            roster = Roster(packet.body).check()
        except ValueError:
            self.dropped[CORRUPT] += 1
            return
        if not replica and (table in self.nearby or len(self.nearby) < _MOST_NEARBY):
            self.nearby[table] = now, roster
        if not related:
            return
        slot = roster.slot_of(self.mine.identity)
        if not (self._yields(replica, packet, now) if replica else self._expects(table, now)):
            return
        if roster.members >> slot & 1 and (not replica or packet.polled >> slot & 1):
            self._sit(table, slot, roster, now).receive(packet, now)
        elif roster.open_to(slot) and (replica or slot != NO_SLOT):
            if replica or not roster.removed >> slot & 1:
                self.approach(table, now)
                self._passed_over_at = now

    def _expects(self, table: int, now: int) -> bool:
        """Another branch will do only once its own has been silent for a while."""
        if table == self._goal:
            self._goal_heard = now
        return table == self._goal or now - self._goal_heard > _OWN_BRANCH_FIRST_MS

    def _yields(self, replica: Replica, packet: Packet, now: int) -> bool:
        """Whether to leave this branch for the one whose host sent the packet."""
        if packet.flags & (HOSTING | QUORATE) != HOSTING | QUORATE or self.mine.mood == LEAVING:
            return False
        if now - replica.quorate_at > STUCK_MS or packet.table == self._goal:
            return True
        return self._loose(replica, now) and (
            not packet.flags & LOOSE or packet.table < replica.table
        )

    def urgent(self, now: int) -> bool:
        """Whether someone at the table waits for a ruling, or is about to."""
        return bool(self.replica and (now - self.replica.pressed_at < 500 or self.mine.request))

    def hosts(self) -> bool:
        return bool(self.replica and self.replica.hosting())

    def take_ending(self) -> int:
        ended, self.ended = self.ended, 0
        return ended

    def forget_tables(self, before: int) -> None:
        self.nearby = {table: seen for table, seen in self.nearby.items() if seen[0] >= before}

    # Timers.

    def announce(self, now: int) -> None:
        """`mine` has changed in a way that the host should hear of now."""
        self.send_status(now)
        self._host_due = now

    def send_status(self, time: int) -> None:
        self._outbox.hurry()
        self._outbox.want(STATUS, time)

    def step(self, now: int) -> int:
        """Returns when to step again at the latest."""
        wake = now + 250
        if self._goal and now < self._knock_until:
            wake = self._knock_at if self._knock_at > now else now + _KNOCK_MS
        elif self.replica:
            self._goal = 0
        replica = self.replica
        if not replica:
            return min(wake, max(self._probe.due, now + 1)) if self._probe else wake
        wake = min(wake, replica.step(now))
        if replica.hosting():
            wake = min(wake, self._run_host(replica, now))
        else:
            self._host = None
        if replica.dropped_by:
            self._lose_slot(replica, replica.dropped_by, now)
        elif now - replica.quorate_at > STUCK_MS:
            self._recover(replica, now)
        return wake

    def _run_host(self, replica: Replica, now: int) -> int:
        record = replica.shown
        if not record or record is not replica.held:
            return now + 250
        if not record.roster.members >> replica.slot & 1:
            self._lose_slot(replica, record.roster, now)
            return now
        if record is not self._agreed:  # let it be drawn before working on the next
            self._agreed = record
            return now
        if not self._host:
            from handheld.link.host.host import Host

            self._host = Host(replica.slot, self.prints, self.roll(), now)
        elif now < self._host_due and replica.changes == self._changes:
            return self._host_due
        host = self._host
        self._changes = replica.changes
        following = host.step(record, replica.peers, replica.linked, self._visitors, now)
        self._visitors.clear()
        replica.poll(host.polled, now)
        if following:
            replica.publish(following, now)
        self._host_due = now if following else host.wake
        return self._host_due

    def _lose_slot(self, replica: Replica, roster: Roster, now: int) -> None:
        slot = roster.slot_of(self.mine.identity)
        self.stand_up(REMOVED if roster.removed >> slot & 1 else DROPPED)
        if self.ended == DROPPED:
            self.approach(replica.table, now)

    def _recover(self, replica: Replica, now: int) -> None:
        """With no match at stake, nobody need be asked whether to go on."""
        if not replica.held:
            self.stand_up(DROPPED)
            self.approach(replica.table, now)
        elif replica.held.roster.stage != MATCH and not self.unheard(now):
            rank = count(replica.linked & (1 << replica.slot) - 1)
            if now - replica.quorate_at > STUCK_MS + rank * _TURN_MS:
                self.branch(now)

    def unheard(self, now: int) -> bool:
        """Whether the others go on, but cannot hear this handheld."""
        last = max(self._passed_over_at, self.replica.unheard_at if self.replica else 0)
        return now - last < 2 * FRESH_MS

    # Sending.

    def due(self) -> int:
        """When `outgoing` next has a packet for the table."""
        return self._outbox.due() if self.replica else 0x3FFFFFFF

    def outgoing(self, now: int) -> "bytes | None":
        replica = self.replica
        if replica and now >= self._outbox.due():
            mine = self.mine
            asking = mine.request == MOVE or mine.order > 0 or mine.mood == LEAVING
            flags = LOOSE * self._loose(replica, now) | PRESSED * bool(mine.request)
            return replica.outgoing(flags, asking, now)
        if self._goal and self._knock_at <= now < self._knock_until:
            self._knock_at = now + _KNOCK_MS + self.roll() % 32
            return seal(STATUS, self._goal, self.mine.state)
        return self._probe.outgoing(now) if self._probe and now >= self._probe.due else None
