"""What a menu may ask about tables, and do about joining or leaving one."""

from engine import const
from handheld.link.membership import JOINING, SEATED
from handheld.link.packet import PROTOCOL
from handheld.link.session import LOOKING

if False:  # for annotations only
    from handheld.link.extra.probe import Probe
    from handheld.link.node import Node
    from handheld.link.packet import Roster
    from handheld.link.session import Session


_OTHER_VERSION = const(-1)  # stands for any table that speaks another protocol
_MOST = const(8)
_FORGET_MS = const(2000)


class Lookout:
    """The tables that a handheld hears while it has none."""

    def __init__(self) -> None:
        self._heard: dict[int, tuple[int, Roster | None]] = {}

    def hear_table(self, table: int, roster: "Roster | None", now: int) -> None:
        self._forget(now)
        if table in self._heard or len(self._heard) < _MOST:
            self._heard[table] = now, roster

    def hear_beacon(self, data: bytes, now: int) -> None:
        if data[1] != PROTOCOL:
            from handheld.crc16 import crc16

            if not crc16(data):
                self.hear_table(_OTHER_VERSION, None, now)

    def _forget(self, now: int) -> None:
        heard = self._heard.items()
        self._heard = {table: seen for table, seen in heard if now - seen[0] <= _FORGET_MS}

    def tables(self, now: int) -> "list[tuple[int, Roster | None]]":
        """One with no roster runs another version."""
        self._forget(now)
        return [(table, self._heard[table][1]) for table in sorted(self._heard)]


class Door:
    def __init__(self, session: "Session", node: "Node") -> None:
        self._session, self._node, self._membership = session, node, node.membership

    def nearby(self) -> "list[tuple[int, Roster | None]]":
        """The node tells a lookout of them, from the first call until the handheld sits down."""
        lookout = self._node.lookout or Lookout()
        self._node.post(lookout, self._node.probe)
        return lookout.tables(self._session.now)

    def obstacle(self, table: int, roster: "Roster") -> str:
        return self._membership.obstacle(table, roster)

    def join(self, table: int) -> None:
        self._membership.join(table, self._session.now)

    def found(self, unasked: bool = False) -> None:
        from handheld.link.extra.founding import first_name, first_record

        membership, now = self._membership, self._session.now
        table = first_name(membership.roll(), unasked)
        membership.join(table, now)
        record = first_record(self._node.mine, self._node.prints)
        membership.sit(table, 0, record.roster, now).found(record, now)

    def leave(self, at_once: bool = False) -> None:
        """It also gives up a `join`."""
        session = self._session
        alone = session.phase == LOOKING or session.roster.present() == 1 << session.slot
        self._membership.leave(at_once or alone, session.now)
        self._node.announce(session.now)

    def go_on(self) -> None:
        """Without those who are out of reach."""
        self._membership.go_on(self._session.now)

    def is_joining(self) -> bool:
        """It is until the table's record has come, a moment after it has sat down."""
        return self._membership.state in (JOINING, SEATED) and self._session.phase == LOOKING

    def take_ending(self) -> str:
        return self._membership.take_ending()

    # What is wrong with the link.

    def is_unheard(self) -> bool:
        return self._membership.is_unheard(self._session.now)

    def is_offline(self) -> bool:
        return self._membership.offline

    def heard(self) -> int:
        replica = self._membership.replica
        return replica.heard if replica else 0

    def hops(self, slot: int) -> int:
        """How far up a ring that slot is; 0 on other links."""
        return self._node.hops[slot]

    def bad_packets(self) -> int:
        return self._node.dropped[0]

    def start_probe(self) -> "Probe":
        """It runs until it is stopped, or the handheld sits down."""
        from handheld.link.extra.probe import Probe

        probe = Probe(self._node.mine, self._membership.roll())
        self._node.post(self._node.lookout, probe)
        return probe

    def stop_probe(self) -> None:
        self._node.post(self._node.lookout, None)
