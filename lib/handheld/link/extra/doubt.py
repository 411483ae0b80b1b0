"""Whether a record that made something fail was damaged on its way, checksum and all."""

from handheld.link.packet import Record

if False:  # for annotations only
    from handheld.link.membership import Membership


def disown_record(membership: "Membership", error: Exception, now: int) -> bool:
    """If a damaged record may be behind the error, asks for the table's again, and returns True."""
    replica = membership.replica
    if not (replica and _is_doubtful(replica.held, replica.before)):
        return False
    print("Buzzdeck: dropped a damaged record:", repr(error))
    membership.start_over(replica.table, now)
    return True


def _is_doubtful(record: "Record | None", before: bytes) -> bool:
    """Whether its game is neither that of the record before, nor one legal move on from it.

    There is no `before` for a host's own, one that it has confirmed, or the first of a sitting.
    So a fault in the code is not hidden.
    """
    game = record and record.game
    if not (record and game and before) or record.state[Record.SIZE :] == before[Record.SIZE :]:
        return False
    state = game.state[:1] + before[Record.SIZE + 1 :]  # with this handheld's own row
    expected, move = type(game)(state), int.from_bytes(record.last, "big")
    try:
        expected.apply(move >> 16, move & 0xFFFF)
    except (ValueError, IndexError):
        return True
    return expected.state != game.state
