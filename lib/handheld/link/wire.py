"""What a packet carries: a handheld's Status, or the table's Record. Numbers are big-endian."""

from engine import const
from engine.catalog import rules
from engine.game import Field, Row
from engine.restore import restore

if False:  # for annotations only
    from engine.game import Game, Holder

HEADER = const(15)
STATUS_SIZE = const(23)
LOBBY_SIZE = const(69)  # a record with no game in it
RECORD_LIMIT = const(233)  # 250, less the header and the checksum
FALSE_START_MS = const(100)
NEVER = const(0xFFFF)  # the race time of a seat that will not press

_IDENTITIES = const(13)
_NONCES = const(37)
_COUNTERS = const(45)
_BOOSTS = const(53)

# Requests. Those from LEAVE on are for the clerk.
MOVE = const(1)
HOLDING = const(2)
LEAVE = const(3)


def crc16(data: "bytes | bytearray | memoryview", size: int) -> int:
    """CRC-16/CCITT-FALSE. It is 0 for data that ends in its own checksum."""
    crc = 0xFFFF
    for index in range(size):
        top = crc >> 8 ^ data[index]
        top ^= top >> 4
        crc = (crc << 8 ^ top << 12 ^ top << 5 ^ top) & 0xFFFF
    return crc


class Word(Field):
    """Two named bytes."""

    def __get__(self, holder: "Holder", owner: object) -> int:
        state = holder.state
        return state[self.offset] << 8 | state[self.offset + 1]

    def __set__(self, holder: "Holder", value: int) -> None:
        state = holder.state
        state[self.offset] = value >> 8
        state[self.offset + 1] = value & 255


class Status:
    """Who a handheld is, what it asks for, and how far its race has got."""

    identity = Row(0, 3)
    nonce = Field(3)  # new at every boot
    boost = Field(4)
    name = Row(5, 6)
    counter = Field(11)  # the seat's counter that the request answers
    request = Field(12)
    action = Word(13)
    details = Row(13, 6)
    polled = Field(18)  # the seats that the host wants to hear now; no details need it in a race
    race = Word(19)
    time = Word(21)  # ms from its frame to its press, or to now if there was none

    def __init__(self) -> None:
        self.state = bytearray(STATUS_SIZE)
        self.heard = -60000
        self.serial = 0


class Record:
    """Everything that a table agrees on: who sits where, and the game's state."""

    members = Field(0)  # seats with a handheld
    voters = Field(1)
    away = Field(2)  # members whose seat a bot holds
    level = Field(3)
    match = Field(4)
    playlist = Word(5)
    party = Field(7)  # games begun in this party, or 0
    moves = Field(8)
    last = Row(9, 4)  # the seed of a new match, else the last seat and action
    identities = Row(_IDENTITIES, 24)
    nonces = Row(_NONCES)
    counters = Row(_COUNTERS)
    boosts = Row(_BOOSTS)
    points = Row(61)

    def __init__(self, state: bytearray) -> None:
        self.state = state
        self.game: Game | None = None

    def unpack(self) -> "Record":
        """Check the record and read its game. Raises ValueError."""
        state = self.state
        if len(state) < LOBBY_SIZE or (self.voters | self.away) & ~self.members or self.level > 2:
            raise ValueError("not a table record")
        if len(state) > LOBBY_SIZE:
            times = 16 * rules(state[LOBBY_SIZE]).RACES
            self.game = restore(state[LOBBY_SIZE : len(state) - times])
        return self

    def seat_of(self, data: "bytes | bytearray", start: int) -> int:
        """The seat of the identity at data[start], or -1."""
        state = self.state
        for seat in range(8):
            at = _IDENTITIES + 3 * seat
            if state[at] == data[start] and state[at + 1] == data[start + 1]:
                if state[at + 2] == data[start + 2] and self.members >> seat & 1:
                    return seat
        return -1

    def asks(self, seat: int, status: Status) -> int:
        """The status's request, or 0 if it has been answered."""
        return status.request if status.counter == self.state[_COUNTERS + seat] else 0

    def answered(self, seats: int) -> None:
        for seat in range(8):
            self.counters[seat] = self.counters[seat] + (seats >> seat & 1) & 255

    def knows(self, seat: int, status: Status) -> bool:
        """Whether the record has this status's boot and handicap."""
        return (
            self.state[_NONCES + seat] == status.nonce
            and self.state[_BOOSTS + seat] == status.boost
        )

    def boost(self, seat: int) -> int:
        """The handicap, from 0 to 4, read without the allocation that a Row makes."""
        return min(self.state[_BOOSTS + seat], 4)

    def race(self) -> int:
        """Names the race in play, across matches."""
        return self.match << 8 | (self.game.race if self.game else 0)

    def time(self, seat: int) -> int:
        """The seat's press in the last race that was judged, in ms; 0 for none."""
        return self.state[2 * seat - 16] << 8 | self.state[2 * seat - 15]

    def leader(self) -> int:
        """The seat that chooses games."""
        present = self.members & ~self.away
        return len(bin(present & -present)) - 3
