"""Keeps the record that a phone holds in its browser, as no other handheld may have it."""

from binascii import hexlify, unhexlify
from struct import calcsize, pack, unpack_from

from buzzdeck.web.phone.second_roster import SecondRoster
from handheld.fields import word_at
from handheld.link.membership import OUTSIDE, PARTING
from handheld.link.packet import Roster, read_record

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.node import Node
    from handheld.link.packet import Record

_VERSION = 3  # a change to the roster or the record needs another, and a migration
_HEAD = ">BIBI"  # this version, the table, the slot and the record's version
_SECOND_HEAD = ">BIB"
_FIRST_RECORD = 8 << 16 | 1


class Keepsake:
    """`keep` is given the text to store, which is empty once there is no table to come back to."""

    def __init__(self, node: "Node", keep: "Callable[[str], None]") -> None:
        self._node, self._keep = node, keep
        self._kept: Record | str | None = "unknown"

    def follow(self) -> None:
        membership = self._node.membership
        replica = membership.replica
        if membership.state in (OUTSIDE, PARTING):
            if self._kept:
                self._kept = None
                self._keep("")
        elif replica and replica.held and replica.held is not self._kept:
            self._kept = record = replica.held
            head = pack(_HEAD, _VERSION, replica.table, replica.slot, replica.version)
            self._keep(hexlify(head + record.roster.state + record.state).decode())

    def recall(self, text: str) -> None:
        """Anything that does not fit is ignored, and the phone is then like a rebooted board."""
        node = self._node
        try:
            table, slot, version, roster, body = _parse(unhexlify(text))
            if slot > 7 or roster.check().slot_of(node.mine.identity) != slot:
                return
            if roster.voters == 1 << slot:  # nobody else has to agree, so today's rules will do
                roster.rules = word_at(node.prints, roster.mode)
            record = read_record(Roster(bytes(roster.state)), body, node.prints, None)
        except ValueError:
            return
        node.membership.take_up(table, slot, record, version, 0)


def _parse(data: bytes) -> tuple[int, int, int, Roster, bytes]:
    """Raises ValueError."""
    if len(data) < calcsize(_HEAD) or data[0] not in (2, _VERSION):
        raise ValueError("not a kept table")
    _, table, slot, version = unpack_from(_HEAD, data)
    if data[0] == 2:
        end = calcsize(_SECOND_HEAD) + SecondRoster.SIZE
        roster = SecondRoster(bytearray(data[calcsize(_SECOND_HEAD) : end])).migrated()
        return table, slot, _FIRST_RECORD, roster, data[end:]
    end = calcsize(_HEAD) + Roster.SIZE
    return table, slot, version, Roster(bytearray(data[calcsize(_HEAD) : end])), data[end:]
