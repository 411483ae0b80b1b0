"""Every offset and size on the link. docs/link.md defines the words.

A packet is a header, a body and a CRC-32. The body is a handheld's Status, or one half of the
table's record: the Roster, which seldom changes, or the Record itself, which holds the game.
To add a field, add one line to its class. A mode is always given by its row in `Roster.prints`.
"""

from binascii import crc32
from struct import calcsize, pack, unpack_from

from engine import const
from engine.catalog import BUILT_IN, MOST_MODES
from engine.restore import restore
from handheld.fields import Layout, word_at
from handheld.link.feats import Feats

if False:  # for annotations only
    from typing import Any

    from engine.game import Game

PACKET_LIMIT = const(250)  # ESP-NOW's
STATE_LIMIT = const(184)  # of a mode
NO_SLOT = const(255)
NO_MODE = const(16)  # a row that no handheld has
BRANCH_BITS = const(11)  # the low bits of a table's name; the rest are its stem
UNASKED = const(0x20000000)  # in the name of a table that a phone made because it found none

# A player's number: a person's slot, or one of these.
BOTS = const(8)  # the first of eight
FORMER = const(16)  # someone whose slot has gone to a newcomer
NAMELESS = const(17)  # any more of those
PLAYERS = const(18)

# Kinds of packet, the most urgent first.
ROSTER = const(0)
RECORD = const(1)
STATUS = const(2)
BEACON = const(3)

# Flags.
HOSTING = const(1)
QUORATE = const(2)
LOST = const(4)
SOUND = const(8)
SHOWN = const(16)
PRESSED = const(32)  # the sender has a request, so a record may follow

# A table's stages.
LOBBY = const(0)
BRIEFING = const(1)
MATCH = const(2)
RESULT = const(3)

# A player's moods.
ACTIVE = const(0)
IDLE = const(1)
LEAVING = const(2)
RETURNING = const(3)  # knocks unasked, so not for a table that removed it
WANTS_LEAD = const(4)
WANTS_SEAT = const(8)  # plus the seat

# What a seat asks of the host.
MOVE = const(1)
HOLDING = const(2)

# The leader's orders, which orders.py makes. Those from START on are for the dealer.
REMOVE = const(1)
HAND_OVER = const(2)
GIVE_SEAT = const(3)
LOCK = const(4)
IDLE_AFTER = const(5)
END = const(6)
START = const(7)
PARTY = const(8)
AGAIN = const(9)
RESUME = const(10)
START_NOW = const(11)
TO_LOBBY = const(12)

MAGIC = const(0xBD)
PROTOCOL = const(4)
# Hosts of every version send one of these, so that the others can say "other version". Its form
# is protocol 1's: the magic, the protocol, a byte below 8 at offset 6, and a CRC-16.
BEACON_PACKET = b"\xbd\x04Buzz\x01deck table\xac\x65"

_HEADER = ">BBBIBBBBBBHII"
_HEADER_SIZE = calcsize(_HEADER)
_CRC_SIZE = const(4)
_CRC_OF_WHOLE = const(0x2144DF1C)  # of any data that ends in its own CRC-32
BODY_LIMIT = PACKET_LIMIT - _HEADER_SIZE - _CRC_SIZE


class Profile:
    """Who a player is. The roster keeps a copy for each slot."""

    layout = Layout()
    identity = layout.row(3)
    name = layout.row(6)
    boost = layout.byte()
    mood = layout.byte()
    shares = layout.word()  # a bit for each mode that it has, with the table's rules
    SIZE = layout.size

    def __init__(self, state: "Any") -> None:
        self.state = state


class Status(Profile):
    """A profile, what its player asks for, and how far their race has got."""

    layout = Layout(Profile.SIZE)
    learned = layout.word()  # a bit for each mode that needs no briefing
    cheering = layout.byte()  # it has yet to show the party's champion
    match = layout.byte()
    counter = layout.byte()  # the seat's counter that the request answers
    request = layout.byte()
    action = layout.word()
    in_menu = layout.byte()
    weak = layout.byte()  # its battery
    picking = layout.byte()
    order_number = layout.byte()  # the roster's `orders` that the order answers
    order = layout.byte()
    subject = layout.word()  # of the order: a mode, a playlist, a match or a setting
    players = layout.byte()
    level = layout.byte()
    details = layout.row(3)  # a game's options, or a person's identity
    race = layout.byte()
    STEADY = layout.size  # the rest changes with the clock
    time = layout.word()  # ms from its frame to its press, or to now if there was none
    SIZE = layout.size


class Roster:
    """Who is at the table, and what they play. Masks have a bit for each slot."""

    layout = Layout()
    members = layout.byte()
    voters = layout.byte()
    away = layout.byte()
    removed = layout.byte()  # left, or were sent away, and so are not called back
    weak = layout.byte()  # their batteries are low
    leader = layout.byte()
    lent = layout.byte()  # the leader who dropped out, until the stand-in gives an order
    orders = layout.byte()  # counts the leader's orders
    locked = layout.byte()
    idle_seconds = layout.byte()  # 0 is never
    profiles = layout.row(8 * Profile.SIZE)
    nonces = layout.row()
    prints = layout.row(3 * MOST_MODES - BUILT_IN)  # which game is in each row: see print_at

    stage = layout.byte()
    young = layout.byte()  # a branch, in its first seconds
    reading = layout.byte()  # those whom a briefing waits for
    match = layout.byte()  # counts from 1 to 255, and round
    dealt = layout.byte()  # the latest match on any branch
    mode = layout.byte()
    players = layout.byte()
    level = layout.byte()
    lineup = layout.row(3)  # see dealer.Lineup
    options = layout.row(3)
    seats = layout.row()  # the player in each

    in_party = layout.byte()
    party = layout.byte()  # the number of its first match
    party_lineup = layout.row(3)
    playlist = layout.word()
    played = layout.word()
    points = layout.row(PLAYERS)
    feats = layout.row(Feats.SIZE)
    former = layout.row(6)  # that player's name

    # The last result stays, so that a handheld that missed it can still count it.
    last_match = layout.byte()
    last_mode = layout.byte()
    took_part = layout.byte()
    won = layout.byte()
    SIZE = layout.size

    def __init__(self, state: "Any") -> None:
        """A draft's state is a bytearray. All others are bytes, and cannot be changed."""
        self.state = state

    def check(self) -> "Roster":
        """Raises ValueError."""
        if (
            len(self.state) != Roster.SIZE
            or not self.voters
            or (self.voters | self.away) & ~self.members
            or self.leader > 7
            or self.stage > RESULT
            or self.level > 2
            or self.players > 8
            or max(self.mode, self.last_mode) >= MOST_MODES
            or max(self.seats) >= PLAYERS
            or self.played & ~self.playlist
        ):
            raise ValueError("not a roster")
        return self

    def profile(self, slot: int) -> Profile:
        return Profile(self.profiles[slot * Profile.SIZE : (slot + 1) * Profile.SIZE])

    def slot_of(self, identity: "bytes | memoryview") -> int:
        """The slot that this identity has or last had, or NO_SLOT."""
        profiles = self.profiles
        for slot in range(8):
            if profiles[slot * Profile.SIZE : slot * Profile.SIZE + 3] == identity:
                return slot
        return NO_SLOT

    def seated(self) -> bytes:
        """The players of the match that is under way, or at its result."""
        return bytes(self.seats[: self.players * (self.stage >= MATCH)])

    def seat_of(self, player: int) -> int:
        """-1 if it has none."""
        return self.seated().find(bytes((player,)))

    def present(self) -> int:
        return self.members & ~self.away

    def in_match(self) -> bool:
        return self.stage == MATCH

    def at_result(self) -> bool:
        return self.stage == RESULT

    def is_idle(self, slot: int) -> bool:
        return self.profile(slot).mood == IDLE

    def party_under_way(self) -> bool:
        return self.played not in (0, self.playlist)

    def party_is_over(self) -> bool:
        return 0 < self.played == self.playlist and not (self.in_party and self.in_match())

    def count_order(self) -> None:
        """In a draft. A stand-in who has used the lead keeps it."""
        self.orders, self.lent = self.orders + 1 & 255, 0

    def open_to(self, slot: int) -> bool:
        """Whether someone may come in, given the slot that they had."""
        expected = slot != NO_SLOT and not self.removed >> slot & 1
        return expected or not self.locked and self.members != 255


class Record:
    """Everything that a table agrees on: a roster, these fields, and the game's state."""

    layout = Layout()
    moves = layout.byte()
    last = layout.row(4)  # the seed of a new match, else the last seat and action
    counters = layout.row()  # by seat; each moves on when a request is answered or void
    times = layout.row(16)  # each seat's press in the last race, in ms; 0 for none
    wrong = layout.byte()  # the seats whose press was
    feats = layout.row(Feats.SIZE)
    SIZE = layout.size

    def __init__(self, roster: Roster, state: "Any", game: "Game | None" = None) -> None:
        self.roster, self.state, self.game = roster, state, game

    def digest(self) -> int:
        """Ties the two halves together. It has 30 bits, so that a board need not allocate it."""
        return crc32(self.state, crc32(self.roster.state)) & 0x3FFFFFFF

    def press_times(self) -> list[int]:
        """By seat. A wrong press's is below 0."""
        row, wrong = self.times, self.wrong
        return [word_at(row, seat) * (-1 if wrong >> seat & 1 else 1) for seat in range(8)]

    def asks(self, seat: int, status: Status) -> int:
        """The status's request, or 0 if it has been answered."""
        request = status.request
        if request and status.counter == self.counters[seat] and status.match == self.roster.match:
            return request
        return 0


def print_at(prints: "bytes | memoryview", row: int) -> memoryview:
    """A mode's fingerprint, or zeros. An added mode's is longer, as nothing else names it."""
    start = 2 * row + max(row - BUILT_IN, 0)
    return memoryview(prints)[start : start + 2 + (row >= BUILT_IN)]


def row_in(target: "bytes | memoryview", source: "bytes | memoryview", row: int) -> int:
    """Where one set of prints has the game in this row of another, rules and all; or NO_MODE."""
    wanted = print_at(source, row)
    for each in (row,) if row < BUILT_IN else range(BUILT_IN, MOST_MODES):
        if print_at(target, each) == wanted and any(wanted):
            return each
    return NO_MODE


def read_record(roster: Roster, body: bytes, prints: bytes, last: "Record | None") -> Record:
    """Raises ValueError. The game has this handheld's own row, or is left out if it has none."""
    state = body[Record.SIZE :]
    start = bytes((roster.mode, roster.players)) if roster.stage >= MATCH else b""
    if len(body) < Record.SIZE or state[:2] != start:
        raise ValueError("not a record")
    before = last.game if last and last.roster is roster else None
    row = before.state[0] if before else row_in(prints, roster.prints, roster.mode)
    game = restore(bytes((row,)) + state[1:], before) if state and row != NO_MODE else None
    return Record(roster, body, game)


class Packet:
    """The last packet that was read."""

    def read(self, data: bytes) -> bool:
        """Whether it is whole, and of this protocol."""
        if not _HEADER_SIZE + _CRC_SIZE < len(data) <= PACKET_LIMIT or crc32(data) != _CRC_OF_WHOLE:
            return False
        (
            magic,
            protocol,
            self.kind,
            self.table,
            self.slot,
            self.nonce,
            self.serial,
            self.flags,
            self.hears,
            self.polled,
            self.term,
            self.version,
            self.digest,
        ) = unpack_from(_HEADER, data)
        self.body = data[_HEADER_SIZE:-_CRC_SIZE]
        if magic != MAGIC or protocol != PROTOCOL or self.version >> 16 > self.term:
            return False
        if self.kind == STATUS:
            return len(self.body) == Status.SIZE and (self.slot < 8 or self.slot == NO_SLOT)
        return self.kind < STATUS and self.slot < 8


def seal(
    kind: int,
    table: int,
    body: "bytes | bytearray",
    slot: int = NO_SLOT,
    nonce: int = 0,
    serial: int = 0,
    flags: int = 0,
    hears: int = 0,
    polled: int = 0,
    term: int = 0,
    version: int = 0,
    digest: int = 0,
) -> bytes:
    data = pack(
        _HEADER,
        MAGIC,
        PROTOCOL,
        kind,
        table,
        slot,
        nonce,
        serial,
        flags,
        hears,
        polled,
        term,
        version,
        digest,
    )
    data += body
    return data + pack("<I", crc32(data))
