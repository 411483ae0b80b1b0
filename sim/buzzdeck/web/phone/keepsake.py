"""Keeps the record that a phone holds in its browser, as no other handheld may have it."""

from binascii import hexlify, unhexlify
from struct import calcsize, pack, unpack_from

from buzzdeck.web.phone.second_roster import SecondRoster
from buzzdeck.web.phone.third_roster import THIRD_SIZE, from_third
from engine.catalog import BUILT_IN
from handheld.link.extra.resuming import take_up
from handheld.link.membership import OUTSIDE, PARTING
from handheld.link.packet import Roster, read_record

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.node import Node
    from handheld.link.packet import Record

_VERSION = 4  # a change to the roster or the record needs another, and a migration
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
            table, slot, version, roster, body = _parse(unhexlify(text), node.prints)
            if slot > 7 or roster.check().slot_of(node.mine.identity) != slot:
                return
            # Nobody else has to agree, so today's rules will do. An added mode's row may be
            # another game's by now, so only its own fingerprint finds it.
            if roster.voters == 1 << slot:
                roster.prints[: 2 * BUILT_IN] = node.prints[: 2 * BUILT_IN]
            record = read_record(Roster(bytes(roster.state)), body, node.prints, None)
        except ValueError:
            return
        take_up(node.membership, table, slot, record, version, 0)


def _parse(data: bytes, prints: bytes) -> tuple[int, int, int, Roster, bytes]:
    """Raises ValueError."""
    if len(data) < calcsize(_HEAD) or data[0] not in (2, 3, _VERSION):
        raise ValueError("not a kept table")
    _, table, slot, version = unpack_from(_HEAD, data)
    if data[0] == 2:
        end = calcsize(_SECOND_HEAD) + SecondRoster.SIZE
        roster = SecondRoster(bytearray(data[calcsize(_SECOND_HEAD) : end])).migrated(prints)
        return table, slot, _FIRST_RECORD, roster, data[end:]
    end = calcsize(_HEAD) + (THIRD_SIZE if data[0] == 3 else Roster.SIZE)
    state = data[calcsize(_HEAD) : end]
    roster = from_third(state, prints) if data[0] == 3 else Roster(bytearray(state))
    return table, slot, version, roster, data[end:]
