"""One handheld's end of the link: it takes each packet where it belongs, and runs any host."""

from engine import const
from handheld.link.membership import Membership
from handheld.link.packet import (
    BRANCH_BITS,
    LEAVING,
    MAGIC,
    MOVE,
    NO_SLOT,
    PRESSED,
    ROSTER,
    STATUS,
    UNASKED,
    Packet,
    Roster,
    Status,
)

if False:  # for annotations only
    from collections.abc import Callable
    from typing import Protocol

    from handheld.link.extra.probe import Probe
    from handheld.link.host.host import Host
    from handheld.link.packet import Record
    from handheld.link.replica import Replica

    class Lookout(Protocol):
        def hear_table(self, table: int, roster: "Roster | None", now: int) -> None: ...
        def hear_beacon(self, data: bytes, now: int) -> None: ...
        def tables(self, now: int) -> "list[tuple[int, Roster | None]]": ...


# Why a packet was dropped.
CORRUPT = const(0)
FOREIGN = const(1)
STALE = const(2)


class Node:
    """`mine` is this handheld's status, which the node only sends."""

    def __init__(self, mine: Status, prints: bytes, seed: int, gap_ms: int, retry_ms: int) -> None:
        self.mine, self.prints = mine, prints
        self.observers: list[Callable[[Replica], None]] = []  # told of each record that is shown
        self.membership = Membership(mine, prints, seed, (gap_ms, retry_ms), self.observers)
        self.lookout: Lookout | None = None
        self.dropped = [0, 0, 0]
        self.hops = bytearray(8)
        self._packet = Packet()
        self._host: Host | None = None
        self.probe: Probe | None = None
        self._replica: Replica | None = None  # which the host and the two below belong to
        self._agreed: Record | None = None
        self._visitors: list[Status | Roster] = []
        self._changes = self._host_due = 0

    def post(self, lookout: "Lookout | None", probe: "Probe | None") -> None:
        """They hear of other tables, until the handheld sits down."""
        self.lookout, self.probe = lookout, probe

    # Hearing.

    def receive(self, data: bytes, hops: int, now: int) -> bool:
        """Returns whether a record was shown."""
        packet, replica = self._packet, self.membership.replica
        shown = replica and replica.shown
        if not packet.read(data):
            if not (15 < len(data) <= 40 and data[0] == MAGIC and data[6] < 8):
                self.dropped[CORRUPT] += 1
            elif self.lookout:
                self.lookout.hear_beacon(data, now)
        elif not replica or packet.table != replica.table:
            self.dropped[FOREIGN] += 1
            if self.probe:
                self.probe.hear(packet)
            if packet.kind == ROSTER:
                self._hear_table(packet, now)
        elif packet.slot == NO_SLOT:
            visitor = Status(packet.body)
            if not replica.answer_knock(bytes(visitor.identity), now):
                self._show_in(visitor, now)
        elif packet.slot == replica.slot:
            twin = packet.kind == STATUS and Status(packet.body).identity == self.mine.identity
            if twin and packet.nonce != replica.peers[replica.slot].nonce:
                self.membership.hear_twin(replica, now)
        elif replica.receive(packet, now):
            self.hops[packet.slot] = hops
        else:
            self.dropped[STALE] += 1
        return bool(replica and replica.shown is not shown)

    def _hear_table(self, packet: Packet, now: int) -> None:
        own = self._replica
        if (
            own
            and not own.table & UNASKED
            and own.table >> BRANCH_BITS != packet.table >> BRANCH_BITS
        ):
            return  # a table that someone chose minds no stranger
        try:
            roster = Roster(packet.body).check()
        except ValueError:
            self.dropped[CORRUPT] += 1
            return
        if self.membership.hear_roster(packet, roster, now):
            self._show_in(roster, now)
        if self.lookout:
            self.lookout.hear_table(packet.table, roster, now)

    def _show_in(self, visitor: "Status | Roster", now: int) -> None:
        """A person or a whole branch, for the host to take in."""
        if self._host and len(self._visitors) < 8:
            self._visitors.append(visitor)
            self._host_due = now

    def urgent(self, now: int) -> bool:
        """Whether someone at the table waits for a ruling, or is about to."""
        replica = self._replica
        return bool(replica and (now - replica.pressed_at < 500 or self.mine.request))

    def hosts(self) -> bool:
        return bool(self._replica and self._replica.hosting())

    # Timers.

    def announce(self, now: int) -> None:
        """`mine` has changed in a way that the host should hear of now."""
        self.send_status(now)
        self._host_due = now

    def send_status(self, time: int) -> None:
        if self._replica:
            self._replica.outbox.hurry()
            self._replica.outbox.want(STATUS, time)

    def step(self, now: int) -> int:
        """Returns when to step again at the latest."""
        membership = self.membership
        wake = membership.replica.step(now) if membership.replica else now + 250
        membership.step(now)
        replica = membership.replica
        if replica is not self._replica:
            self._replica, self._host, self.probe, self._agreed = replica, None, None, None
            self.lookout, self._visitors = None, []
        if not replica:
            return min(wake, max(self.probe.due, now + 1)) if self.probe else wake
        if replica.hosting():
            return min(wake, self._run_host(replica, now))
        self._host = None
        return wake

    def _run_host(self, replica: "Replica", now: int) -> int:
        record = replica.shown
        if not record or record is not replica.held:
            return now + 250
        if record is not self._agreed:  # let it be drawn before working on the next
            self._agreed = record
            return now
        patient = bool(record.game and record.game.PATIENT and not record.game.over())
        if not self._host or patient != self._host.PATIENT:
            self._host = _new_host(
                patient, (replica.slot, self.prints, self.membership.roll(), now)
            )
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

    # Sending.

    def due(self) -> int:
        """When `outgoing` next has a packet for a table."""
        knock_at = self.membership.knock_at
        due = self._replica.outbox.due() if self._replica else knock_at
        return due if due < knock_at else knock_at

    def outgoing(self, now: int) -> "bytes | None":
        replica = self._replica
        if replica and now >= replica.outbox.due():
            mine = self.mine
            asking = mine.request == MOVE or mine.order > 0 or mine.mood == LEAVING
            return replica.outgoing(PRESSED * bool(mine.request), asking, now)
        if self.probe and now >= self.probe.due:
            return self.probe.outgoing(now)
        return self.membership.knock(now) if now >= self.membership.knock_at else None


def _new_host(patient: bool, terms: tuple[int, bytes, int, int]) -> "Host":
    if patient:
        from handheld.link.host.patient import Host as PatientHost

        return PatientHost(*terms)
    from handheld.link.host.host import Host

    return Host(*terms)
