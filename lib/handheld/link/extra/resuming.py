"""A phone sits down again with the record that it kept. No board keeps one."""

from handheld.link.membership import STRANDED_MS, Membership
from handheld.link.packet import Record
from handheld.link.peer import FRESH_MS


def take_up(
    membership: Membership, table: int, slot: int, record: Record, version: int, now: int
) -> None:
    """It may have held a later one since, so it is not yet sound.

    If the table does not answer at once, it is stranded.
    """
    replica = membership.sit(table, slot, record.roster, now + FRESH_MS - STRANDED_MS)
    replica.election.hear_term(version >> 16, now)
    replica.publish(record, now, version - 1)
