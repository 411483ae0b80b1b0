"""Keeps a lone player's table over a reload, since no other handheld can give it back."""

from binascii import unhexlify
from struct import calcsize, pack, unpack_from

from browser import keep_table

from buzzdeck.web.phone.parts import text_of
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
    body = calcsize(_HEAD) + Roster.SIZE
    try:
        data = unhexlify(text)
        if len(data) > body:
            protocol, table, slot = unpack_from(_HEAD, data)
            roster = Roster(bytearray(data[calcsize(_HEAD) : body])).check()
            # Nobody else has to agree, so today's rules will do, if they accept the state.
            roster.rules = word_at(node.prints, roster.mode)
            if (protocol, table, roster.members) == (PROTOCOL, table_sat_at, 1 << slot):
                record = read_record(roster, data[body:], node.prints, None)
                node.host_alone(table, slot, branch_record(record, slot, 1 << slot), 0)
    except ValueError:
        pass
