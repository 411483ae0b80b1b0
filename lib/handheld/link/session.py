"""All that a page may know of the table, or ask of it. The game is only ever given as a view."""

from engine import const
from engine.catalog import MOST_MODES
from handheld.fields import bits
from handheld.link.buzz import NEVER
from handheld.link.feats import Feats
from handheld.link.membership import OUTSIDE, PARTING, REJOINING, STRANDED
from handheld.link.packet import (
    ACTIVE,
    BRIEFING,
    HOLDING,
    IDLE,
    MATCH,
    MOVE,
    NO_MODE,
    WANTS_LEAD,
    WANTS_SEAT,
    Roster,
    row_in,
)
from handheld.link.peer import FRESH_MS

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.node import Node
    from handheld.link.packet import Record, Status
    from handheld.link.replica import Replica

# Phases.
LOOKING = const(0)
IN_LOBBY = const(1)
BRIEFED = const(2)
PLAYING = const(3)
WATCHING = const(4)
PAUSED = const(5)
GOING = const(6)

# What a leader's pointer is on, if not on a mode.
PICKING_PARTY = const(254)
PICKING_NOTHING = const(255)

_QUIET_MS = const(2000)  # longer than a slow board takes to load a game


class Session:
    """Its attributes are for reading. `changes` moves on whenever one of them does."""

    def __init__(self, node: "Node", mine: "Status") -> None:
        self.phase = LOOKING
        self.roster = Roster(bytes(Roster.SIZE))
        self.table = self.slot = self.changes = 0
        self.seat = -1
        self.silent = 0  # slots that the game waits for, but that are not heard
        self.link_lost = self.patient = False  # in a PATIENT game that is not over
        self.picking = PICKING_NOTHING  # for a guest, what the leader's pointer is on
        self.finale: Roster | None = None  # as a party ended, until its champion has been shown
        self._node, self._mine, self._membership = node, mine, node.membership
        self._replica: Replica | None = None
        self._record: Record | None = None
        self._minded: Record | None = None
        self._active_at = self.now = self._lapse = self._present = 0
        self._state = OUTSIDE  # when it last had no table
        self._part, self._leader = LOOKING, 0  # from the roster, which is slow to read at each step
        self._awaited = False
        mine.picking, mine.time = PICKING_NOTHING, NEVER

    # Where it sits.

    def identity(self) -> bytes:
        return bytes(self._mine.identity)

    def come_back(self, table: int, identity: bytes, expected: int) -> None:
        """At boot: the table that it last sat at, and whether it still has a place there."""
        self._membership.remember(table, identity)
        if expected:
            self._membership.join(table, self.now, REJOINING)

    def has_left(self) -> bool:
        return self._membership.state in (OUTSIDE, PARTING)

    def at_table(self) -> bool:
        """Whether it has a place, and is not paused or leaving."""
        return LOOKING < self.phase < PAUSED

    # This player.

    def warn_of_battery(self, weak: bool) -> None:
        self._mine.weak = weak

    def introduce(self, name: bytes, boost: int, learned: int) -> None:
        mine = self._mine
        mine.name[:] = (name + bytes(6))[:6]
        mine.boost, mine.learned = boost, learned
        self._node.announce(self.now)

    def end_finale(self) -> None:
        self.finale, self._mine.cheering = None, False
        self._node.announce(self.now)

    def mood(self) -> int:
        return self._mine.mood

    def set_mood(self, mood: int) -> None:
        if mood != self._mine.mood and self._membership.state != PARTING:
            self._mine.mood = mood
            self.changes += 1
            self._node.announce(self.now)

    def touch(self) -> bool:
        """The button was pressed. Returns whether that took the seat back from a bot."""
        self._active_at = self.now
        if self._mine.mood != IDLE:
            return False
        self.set_mood(ACTIVE)
        return self.phase == PLAYING and self.roster.stage == MATCH

    def patience_ms(self) -> int:
        """How much longer the table waits for this player; NEVER if it is not waiting."""
        if not self._awaited or self._mine.mood == IDLE:
            return NEVER
        return min(self._active_at + 1000 * self.roster.idle_seconds - self.now, NEVER)

    def look_at(self, picking: int = PICKING_NOTHING, in_menu: bool = False) -> None:
        """Say what is on this screen, where that matters to the table."""
        mine = self._mine
        if picking != mine.picking:
            mine.picking = picking
            self._node.send_status(self.now + 1)  # after the pointer has been drawn
        if in_menu != mine.in_menu:
            mine.in_menu = in_menu
            self.watched(NEVER if in_menu else 0)  # whoever is not watching holds nobody up
            self._node.announce(self.now)

    def leads(self) -> bool:
        return self.roster.leader == self.slot

    # Playing.

    def view(self) -> "Game | None":
        """None if this handheld lacks the game."""
        game = self._record.game if self._record else None
        if not game:
            return None
        return game.public_view() if self.seat < 0 else game.view(self.seat)

    def times(self) -> list[int]:
        """Each seat's press in the last race that was judged, in ms. See Record.press_times."""
        return self._record.press_times() if self._record else [0] * 8

    def feats(self) -> Feats:
        """Of this match."""
        return Feats(self._record.feats if self._record else bytes(Feats.SIZE))

    def prompt(self) -> int:
        """It changes when this seat's move has been answered, or no longer applies."""
        return self._record.counters[self.seat] if self._record else 0

    def asking(self) -> bool:
        """Whether a move is on its way to the host."""
        return self._mine.request == MOVE

    def move(self, action: int) -> None:
        self._mine.action = action
        self._request(MOVE)

    def watched(self, ms: int) -> None:
        """There has been no press in the first `ms` of this race. NEVER sits it out."""
        if not self._mine.request:
            self._mine.time = ms

    def pressed(self, ms: int) -> None:
        self._mine.time = ms
        self._request(HOLDING)

    def withdraw(self) -> None:
        self._request(0)

    def _request(self, request: int) -> None:
        self._mine.counter, self._mine.request = self.prompt(), request
        self._node.announce(self.now)

    # Keeping up with the node.

    def set_time(self, now: int) -> None:
        self._lapse, self.now = now - self.now, now

    def step(self) -> None:
        replica, state, now = self._membership.replica, self._membership.state, self.now
        if not replica:
            self.changes += state != self._state
            self._state = state
            self._lose_table()
            return
        if replica is not self._replica:
            self._replica = replica
            self._mine.request = self._mine.order = 0
        quiet, stuck = now - replica.quorate_at, state == STRANDED
        if quiet > FRESH_MS or self._lapse > FRESH_MS:  # the player could not have acted
            self._active_at = min(self._active_at + self._lapse, now)
        sound = replica.sound >> replica.slot & 1
        record = replica.shown if sound else replica.held if stuck else None
        if record and record is not self._record:
            self._take(replica, record)
        elif record:  # a step later, since a new record is waiting to be drawn
            if self._awaited or record is not self._minded:
                self._mind_idleness(record)
        elif self.phase == LOOKING:
            return
        phase = self._part if record else self.phase
        phase = GOING if state == PARTING else PAUSED if stuck else phase
        leader = replica.peers[self._leader].status
        guest = phase == IN_LOBBY and leader is not self._mine
        picking = self._pointer_of(leader) if leader and guest else PICKING_NOTHING
        if phase != self.phase or picking != self.picking:
            if phase == PAUSED and self._mine.request == HOLDING:
                self.withdraw()
            self.phase, self.picking = phase, picking
            self.changes += 1
        silent = self._present & ~replica.heard if record else 0
        if silent or stuck or quiet > _QUIET_MS or self.silent or self.link_lost:
            self._update_warnings(replica, silent, quiet)

    def _pointer_of(self, leader: "Status") -> int:
        return leader.picking

    def _update_warnings(self, replica: "Replica", silent: int, quiet: int) -> None:
        """A warning is raised only after listening for long enough, and stays while it is true."""
        listened = self.now - replica.listening_from > _QUIET_MS
        for slot in bits(silent & ~self.silent):
            if not listened or self.now - replica.peers[slot].heard_at <= _QUIET_MS:
                silent ^= 1 << slot
        lost = (
            self._membership.state == STRANDED or quiet > _QUIET_MS and (listened or self.link_lost)
        )
        if silent != self.silent or lost != self.link_lost:
            self.silent, self.link_lost = silent, lost
            self.changes += 1

    def _lose_table(self) -> None:
        if self._replica:
            self._replica = self._record = self._minded = None
            self.phase, self.seat = LOOKING, -1
            self.link_lost = self._awaited = False
            self.end_finale()
            self.changes += 1

    def _part_in(self, roster: Roster) -> int:
        if roster.away >> self.slot & 1:
            return PAUSED
        if roster.stage < MATCH:
            return BRIEFED if roster.stage == BRIEFING else IN_LOBBY
        return WATCHING if self.seat < 0 else PLAYING

    def _take(self, replica: "Replica", record: "Record") -> None:
        mine, game = self._mine, record.game
        last, self._record = self._record, record
        self.patient = bool(game and game.PATIENT and not game.over())
        self.changes += 1
        if not last or record.roster is not last.roster:
            self.table, self.slot = replica.table, replica.slot
            self._take_roster(record.roster)
            if self.seat >= 0 and not game:  # it has come back without it, so a bot plays
                self.seat = -1
                self.set_mood(IDLE)
            self._part, self._leader = self._part_in(record.roster), record.roster.leader
        if mine.request and (self.seat < 0 or not record.asks(self.seat, mine)):
            mine.request = 0
        if game and (game.race != mine.race or self.roster.match != mine.match):
            mine.match, mine.race, mine.request, mine.time = self.roster.match, game.race, 0, 0
        if mine.in_menu:
            self.watched(NEVER)

    def _mind_idleness(self, record: "Record") -> None:
        if record is not self._minded:
            self._minded, awaited = record, self._keeps_others_waiting(record.game)
            if awaited and not self._awaited:
                self._active_at = self.now
            self._awaited = awaited
        if self._awaited and self.patience_ms() <= 0:
            self.set_mood(IDLE)

    def _take_roster(self, roster: Roster) -> None:
        mine = self._mine
        before, self.roster = self.roster, roster
        if roster.party_is_over() and before.party == roster.party and not before.party_is_over():
            self.finale, mine.cheering = roster, True
        elif self.finale and roster.match != before.match:
            self.end_finale()
        self.seat = roster.seat_of(self.slot)
        self._present = roster.present()
        if mine.order_number != roster.orders:
            mine.order = 0
        mood = mine.mood
        if mood == WANTS_LEAD and not roster.is_idle(roster.leader):
            self.set_mood(ACTIVE)
        elif mood >= WANTS_SEAT:
            taken = roster.members >> roster.seats[mood - WANTS_SEAT] & 1
            if taken or roster.stage != MATCH or self.seat >= 0:
                self.set_mood(ACTIVE)
        if roster.prints != before.prints:
            mine.shares = 0
            for row in range(MOST_MODES):
                mine.shares |= (row_in(self._node.prints, roster.prints, row) != NO_MODE) << row
            self._node.announce(self.now)

    def _keeps_others_waiting(self, game: "Game | None") -> bool:
        roster = self.roster
        others = self._present & ~(1 << self.slot)
        if not others or not roster.idle_seconds:
            return False
        if roster.stage == BRIEFING and roster.reading:
            return bool(roster.reading >> self.slot & 1)
        if roster.stage != MATCH:
            return self.leads()
        if not game or self.patient or self.seat < 0 or not game.waiting >> self.seat & 1:
            return False
        if game.racing():  # while everyone is still searching, nobody is held up
            for seat in game.seats(game.waiting):
                others &= ~(1 << roster.seats[seat])
        return others > 0
