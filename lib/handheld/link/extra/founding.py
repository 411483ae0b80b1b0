"""The first record of a new table, or of a new branch."""

from engine import const
from handheld.fields import count
from handheld.link.packet import BRANCH_BITS, LOBBY, UNASKED, Profile, Record, Roster

if False:  # for annotations only
    from handheld.link.packet import Status
    from handheld.link.replica import Replica

_IDLE_SECONDS = const(45)
_LISTEN_MS = const(3000)  # after it could not, before it takes the others for gone
_TURN_MS = const(700)


def first_name(chance: int, unasked: bool) -> int:
    return chance >> 1 + BRANCH_BITS << BRANCH_BITS | 1 << 28 | UNASKED * unasked


def first_record(founder: "Status", prints: bytes) -> Record:
    roster = Roster(bytearray(Roster.SIZE))
    roster.members = roster.voters = 1
    roster.idle_seconds = _IDLE_SECONDS
    roster.profile(0).state[:] = founder.state[: Profile.SIZE]
    roster.prints[:] = prints
    return Record(Roster(bytes(roster.state)), bytes(Record.SIZE))


def turn_to_branch(replica: "Replica", stranded_at: int, online_at: int) -> int:
    """When it may do so unasked. Lower slots go first."""
    listened = max(replica.listening_from, online_at) + _LISTEN_MS
    return max(listened, stranded_at) + count(replica.linked & (1 << replica.slot) - 1) * _TURN_MS


def branch_name(table: int, slot: int, serial: int) -> int:
    """Later branches sort higher. With the slot in it, two players never make the same name."""
    depth = (table >> 8) + 1 & 7
    return table >> BRANCH_BITS << BRANCH_BITS | depth << 8 | serial % 32 << 3 | slot


def branch_record(record: Record, slot: int, linked: int) -> Record:
    roster = Roster(bytearray(record.roster.state))
    roster.members |= 1 << slot
    roster.young = roster.voters != 1 << slot  # another voter may be starting one too
    roster.voters = 1 << slot
    roster.away = roster.members & ~linked
    if not record.game:  # there is none, or this handheld lacks its rules
        roster.stage = LOBBY
        return Record(Roster(bytes(roster.state)), record.state[: Record.SIZE])
    return Record(Roster(bytes(roster.state)), record.state, record.game)
