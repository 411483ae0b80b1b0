"""Keeps a lone player's table over a reload, since no other handheld can give it back."""

from binascii import unhexlify
from struct import calcsize, pack, unpack_from

from browser import keep_table

from buzzdeck.web.phone.parts import text_of
from buzzdeck.web.phone.second_roster import SecondRoster
from handheld.fields import word_at
from handheld.link.host.founding import branch_record
from handheld.link.packet import PROTOCOL, Roster, read_record

if False:  # for annotations only
    from handheld.link.node import Node
    from handheld.link.replica import Replica

_HEAD = ">BIB"  # the protocol, the table and the slot


def remember(replica: "Replica") -> None:
    record, text = replica.shown, ""
    if record and record.roster.members == 1 << replica.slot:
        head = pack(_HEAD, PROTOCOL, replica.table, replica.slot)
        text = text_of(head + record.roster.state + record.state)
    keep_table(text)


def recall(node: "Node", text: str, table_sat_at: int) -> None:
    """Anything that does not fit is ignored, and the player starts afresh."""
    try:
        data = unhexlify(text)
        older = data[:1] == b"\2"
        body = calcsize(_HEAD) + (SecondRoster.SIZE if older else Roster.SIZE)
        if len(data) > body:
            protocol, table, slot = unpack_from(_HEAD, data)
            state = bytearray(data[calcsize(_HEAD) : body])
            roster = (SecondRoster(state).migrated() if older else Roster(state)).check()
            # Nobody else has to agree, so today's rules will do, if they accept the state.
            roster.rules = word_at(node.prints, roster.mode)
            if protocol in (2, PROTOCOL) and (table, roster.members) == (table_sat_at, 1 << slot):
                record = read_record(roster, data[body:], node.prints, None)
                node.host_alone(table, slot, branch_record(record, slot, 1 << slot), 0)
    except ValueError:
        pass
