"""Which table this handheld belongs to. Boards and phones share it, and nothing else decides.

OUTSIDE   -- its player picks a table --> JOINING
OUTSIDE   -- it starts, and had a place --> REJOINING
JOINING   -- the table is locked, full or silent --> OUTSIDE
JOINING, REJOINING -- the table lists it --> SEATED
any state -- it makes a table, or a phone takes up the one that it kept --> SEATED

SEATED    -- no quorum for a while, or none can come --> STRANDED
STRANDED  -- a quorum again --> SEATED
STRANDED  -- its player goes on, or nobody need be asked --> SEATED, at a new branch

SEATED, STRANDED -- a branch that it gives way to lists it --> SEATED, there
SEATED, STRANDED -- it is dropped, or has no record to trust --> REJOINING
SEATED           -- nobody asked for its table, and there is a better --> REJOINING, at that one
SEATED, STRANDED -- its player leaves --> PARTING -- the table knows, or is late --> OUTSIDE
SEATED, STRANDED, REJOINING -- it was removed, or a twin has its place --> OUTSIDE

merging.py says which of two tables gives way.
"""

from engine import const
from engine.dice import advance, mix
from handheld.link.outbox import Outbox
from handheld.link.packet import (
    ACTIVE,
    BRANCH_BITS,
    HOSTING,
    LEAVING,
    MATCH,
    QUORATE,
    RETURNING,
    STATUS,
    seal,
)
from handheld.link.peer import FRESH_MS, Peer
from handheld.link.replica import Replica

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.packet import Packet, Roster, Status

OUTSIDE = const(0)
JOINING = const(1)
REJOINING = const(2)
SEATED = const(3)
STRANDED = const(4)
PARTING = const(5)

STRANDED_MS = const(4500)
_JOINING_MS = const(8000)
_PARTING_MS = const(1500)
_KNOCKING_MS = const(4000)  # after the table was last heard
_CHOOSY_MS = const(3000)
_NEVER = const(0x3FFFFFFF)


class Membership:
    """It writes the identity in `mine`, and the moods that tell a host of its state.

    `pace` is the link's gap and retry times.
    """

    def __init__(
        self,
        mine: "Status",
        prints: bytes,
        seed: int,
        pace: tuple[int, int],
        observers: "list[Callable[[Replica], None]]",
    ) -> None:
        self.state = OUTSIDE
        self.replica: Replica | None = None  # from SEATED on
        self.offline = False  # a phone knows when nobody can hear it
        self.knock_at = _NEVER
        self._mine, self._prints, self._pace, self._observers = mine, prints, pace, observers
        self._number = self._branches = mix(seed)  # counting up from chance repeats no name
        self._identities: list[tuple[int, bytes]] = []  # at the last few tables, by stem
        self._ending = ""
        self._goal = 0  # the table that it knocks at
        self._best: tuple[int, Roster, bool] | None = None  # of those that it would give way to
        self._since = self._goal_heard_at = self._offline_at = 0

    def roll(self) -> int:
        self._number = advance(self._number)
        return self._number

    def take_ending(self) -> str:
        """Why it has no table, if that was not its player's choice. Said once."""
        ending, self._ending = self._ending, ""
        return ending

    def _become(self, state: int, now: int, ending: str = "") -> None:
        if state < SEATED:
            self.replica = None
        if state == PARTING:
            self._mine.mood = LEAVING
        elif state < SEATED or self.state < SEATED:
            self._mine.mood = RETURNING if state == REJOINING else ACTIVE
        self.state, self._since, self._goal, self._ending = state, now, 0, ending
        self._best = None

    # What its player, or its start-up, decides.

    def remember(self, table: int, identity: bytes) -> None:
        self._identities = self._identities[-2:] + [(table >> BRANCH_BITS, identity)]

    def _identity_at(self, table: int) -> bytes:
        """Empty if it has none."""
        return dict(self._identities).get(table >> BRANCH_BITS, b"")

    def obstacle(self, table: int, roster: "Roster") -> str:
        """Why it could not sit there: "locked", "full" or nothing."""
        slot = roster.slot_of(self._identity_at(table))
        if roster.members >> slot & 1 or roster.open_to(slot):
            return ""
        return "locked" if roster.locked else "full"

    def join(self, table: int, now: int, state: int = JOINING, ending: str = "") -> None:
        self._become(state, now, ending)
        if not self._identity_at(table):  # drawn for each table, so that clones get a slot each
            self.remember(table, (self.roll() % 0xFFFFFF + 1).to_bytes(3, "big"))
        self._mine.identity[:] = self._identity_at(table)
        self._knock(table, now)

    def go_on(self, now: int) -> None:
        """As a new branch of the table, which those who are stranded will follow."""
        from handheld.link.extra.founding import branch_name, branch_record

        old = self.replica
        if old and old.held:
            record = branch_record(old.held, old.slot, old.linked)
            self._branches += 1
            name = branch_name(old.table, old.slot, self._branches)
            self.sit(name, old.slot, record.roster, now).found(record, now)

    def leave(self, at_once: bool, now: int) -> None:
        """It also gives up a `join`."""
        self._become(OUTSIDE if at_once or not self.replica else PARTING, now)

    def set_offline(self, offline: bool, now: int) -> None:
        self.offline, self._offline_at = offline, now

    # What it hears.

    def hear_roster(self, packet: "Packet", roster: "Roster", now: int) -> bool:
        """Of another table than its own. Returns whether that one should give way to it."""
        table, replica = packet.table, self.replica
        if not replica:
            if self._goal >> BRANCH_BITS == table >> BRANCH_BITS:
                if table == self._goal or now - self._goal_heard_at > FRESH_MS:  # its own first
                    self._come_in(packet, roster, now)
            return False
        if self.state == PARTING or not replica.held:
            return False
        from handheld.link.extra.merging import Side

        quorate = packet.flags & (HOSTING | QUORATE) == HOSTING | QUORATE
        ours = Side(replica.table, replica.held.roster, self.state == SEATED)
        theirs = Side(table, roster, quorate)
        # At first it keeps to the best in reach, or many branches would all chase each other.
        # Later any better one will do, as the best may not hear it.
        best = self._best if now - self._since < _CHOOSY_MS else None
        if best and best[0] != table and not Side(*best).gives_way_to(theirs):
            return False
        if not ours.gives_way_to(theirs) or self.obstacle(table, roster):
            if best or table == self._goal:
                self._best, self._goal = None, 0
            return theirs.is_kin_of(ours) and theirs.gives_way_to(ours)
        if best or not self._best:
            self._best, self._since = (table, roster, quorate), self._since if best else now
        if not theirs.is_kin_of(ours):
            if not roster.removed >> roster.slot_of(self._identity_at(table)) & 1:
                self.join(table, now, REJOINING)
        elif theirs.has_all_of(ours):
            self._come_in(packet, roster, now)
        return False

    def _come_in(self, packet: "Packet", roster: "Roster", now: int) -> None:
        """It leaves one branch for another only once that one has shown that it hears it."""
        table, slot = packet.table, roster.slot_of(self._mine.identity)
        obstacle = self.obstacle(table, roster)
        if roster.members >> slot & 1 and (not self.replica or packet.polled >> slot & 1):
            self.sit(table, slot, roster, now).receive(packet, now)
        elif self.state == REJOINING and roster.removed >> slot & 1:
            self._lose_slot(table, roster, now)
        elif not obstacle:
            self._knock(table, now)
        elif self.state == JOINING:
            self._become(OUTSIDE, now, obstacle)

    def sit(self, table: int, slot: int, roster: "Roster", now: int) -> Replica:
        """In a slot that the roster gives it. The replica has no record yet."""
        self._become(SEATED, now)
        me = Peer(now, self._mine, (roster.nonces[slot] + 1 + self.roll() % 255) & 255)
        outbox = Outbox(self._pace[0], self._pace[1], now)
        self.replica = Replica(table, slot, me, self._prints, outbox, self._observers, now)
        return self.replica

    def _lose_slot(self, table: int, roster: "Roster", now: int) -> None:
        slot = roster.slot_of(self._mine.identity)
        if self.state == PARTING:
            self._become(OUTSIDE, now)
        elif roster.removed >> slot & 1:
            self._become(OUTSIDE, now, "" if roster.profile(slot).mood == LEAVING else "removed")
        else:
            self.start_over(table, now)

    def start_over(self, table: int, now: int) -> None:
        self.join(table, now, REJOINING, "dropped")

    def hear_twin(self, replica: Replica, now: int) -> None:
        """The one that was there first stays. This one is to join under a new identity.

        What it hears at first may be its own status from before a reboot, held up on a slow ring.
        """
        if not replica.sound >> replica.slot & 1 and now - self._since > FRESH_MS:
            self.remember(replica.table, b"")
            self._become(OUTSIDE, now, "twin")

    # What time brings.

    def step(self, now: int) -> None:
        replica, state = self.replica, self.state
        if not replica:
            if state == JOINING and now - self._since > _JOINING_MS:
                self._become(OUTSIDE, now, "silent")
        elif replica.dropped_by:
            self._lose_slot(replica.table, replica.dropped_by, now)
        elif state == PARTING:
            if now - self._since > _PARTING_MS:
                self._become(OUTSIDE, now)
        elif now - replica.quorate_at <= FRESH_MS:
            self.state = SEATED
        else:
            self._recover(replica, now)

    def _recover(self, replica: Replica, now: int) -> None:
        """Nobody need be asked whether to go on if every voter is here, or no match is at stake."""
        hopeless = replica.is_past_mending()
        if not (hopeless or self.state == STRANDED or now - replica.quorate_at > STRANDED_MS):
            return
        self.state = STRANDED
        if not replica.held:
            self.start_over(replica.table, now)
            return
        roster = replica.held.roster
        if hopeless:
            if not roster.voters & (1 << replica.slot) - 1:
                self.go_on(now)
        elif not (roster.stage == MATCH or self.offline or self.is_unheard(now)):
            from handheld.link.extra.founding import turn_to_branch

            if now > turn_to_branch(replica, replica.quorate_at + STRANDED_MS, self._offline_at):
                self.go_on(now)

    def is_unheard(self, now: int) -> bool:
        """Whether the others go on, but cannot hear this handheld."""
        last, replica = self._goal and self._goal_heard_at, self.replica
        if replica and replica.unheard_at > max(last, replica.quorate_at):
            last = replica.unheard_at
        return now - last < 2 * FRESH_MS

    # Knocking.

    def _knock(self, table: int, now: int) -> None:
        if table != self._goal or self.knock_at == _NEVER:
            self.knock_at = now
        self._goal, self._goal_heard_at = table, now

    def knock(self, now: int) -> "bytes | None":
        """The packet, once `knock_at` has come."""
        if not self._goal or now - self._goal_heard_at > _KNOCKING_MS:
            self.knock_at = _NEVER
            return None
        self.knock_at = now + 3 * self._pace[1] + self.roll() % 32
        return seal(STATUS, self._goal, self._mine.state)
