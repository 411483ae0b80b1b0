"""Finding, joining and founding tables."""

from engine import const
from engine.catalog import load
from handheld.link.wire import HEADER, LOBBY_SIZE, Record

if False:  # for annotations only
    from handheld.link.replica import Replica

NO_SEAT = const(255)
OTHER_VERSION = const(-1)  # stands for any table that speaks another protocol
BRANCH_BITS = const(11)  # the low bits of a table's name
_LIVE = const(3)  # the flags of a host that has a quorum
_FORGET_MS = const(2000)


def table_number(table: int) -> int:
    """The two digits by which players tell tables apart."""
    return (table >> BRANCH_BITS) % 90 + 10


def read_record(packet: "bytes | bytearray", size: int) -> "Record | None":
    """The record in a packet, if it has one. Its game is left packed."""
    return Record(bytearray(packet[HEADER : size - 2])) if size >= HEADER + LOBBY_SIZE + 2 else None


class Finder:
    """Lists the tables nearby, and takes this handheld's seat at one that has it."""

    def __init__(self, node: "Replica", rejoin: bool) -> None:
        self.node = node
        self.rejoin = rejoin
        self.tables: dict[int, tuple[int, Record | None]] = {}
        node.listener = self.hear

    def hear(self, packet: "bytes | bytearray", size: int, table: int, now: int) -> None:
        node = self.node
        record = read_record(packet, size) if table != OTHER_VERSION else None
        if record:
            seat = record.seat_of(node.mine.state, 0)
            if seat >= 0 and node.seat == NO_SEAT and (self.rejoin or table == node.table):
                take_seat(node, table, record, seat, now)
        if (record or table == OTHER_VERSION) and (table in self.tables or len(self.tables) < 8):
            self.tables[table] = (now, record)

    def nearby(self, now: int) -> list[int]:
        self.tables = {t: seen for t, seen in self.tables.items() if now - seen[0] < _FORGET_MS}
        return sorted(self.tables)


def take_seat(node: "Replica", table: int, record: Record, seat: int, now: int) -> None:
    node.sit(table, seat, now)
    if node.mine.nonce == record.nonces[seat]:
        node.mine.nonce ^= 1
    for peer in node.peers:  # nobody counts as away before there was time to hear them
        peer.heard = now - 1200


def new_table(node: "Replica", now: int) -> None:
    record = Record(bytearray(LOBBY_SIZE))
    load("handheld.link.desk.clerk").enrol(record, 0, node.mine)
    node.found(node.roll() >> 1 | 1 << 28, record, 0, now)


def go_on_alone(node: "Replica", now: int) -> None:
    """Carry on as a new branch of the table, which handhelds that are still stuck will follow."""
    peers = node.peers
    # The seat is part of the name, so two players who both choose never make the same branch.
    branch = (node.table ^ 1 + node.roll() % 255 << 3) & ~7 | node.seat
    node.found(branch, Record(bytearray(node.held.state)), node.seat, now)
    for old, new in zip(peers, node.peers):
        if new is not old:
            new.name[:] = old.name


def follow_branches(node: "Replica") -> None:
    def hear(packet: "bytes | bytearray", size: int, table: int, now: int) -> None:
        if table >> BRANCH_BITS == node.table >> BRANCH_BITS and packet[7] & _LIVE == _LIVE:
            record = read_record(packet, size)
            if record and record.seat_of(node.mine.state, 0) == node.seat:
                take_seat(node, table, record, node.seat, now)
                node.listener = None

    node.listener = hear
