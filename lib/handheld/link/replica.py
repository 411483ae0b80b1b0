"""One handheld's copy of the table, and the agreement that keeps all copies the same.

The host numbers each record with a version (term << 16 | count), and makes the next only once
a quorum holds the last. Only then is a record `shown`.

A handheld that sits down has forgotten what it held, so it is not sound until a record with its
new nonce is shown. A quorum is a majority of the voters, with enough sound ones among them to
overlap every earlier majority.
"""

from engine import const
from handheld.fields import bits, count
from handheld.link.election import FOLLOWING, LEADING, SEEKING, STANDING, Election
from handheld.link.outbox import BEAT_MS
from handheld.link.packet import (
    BEACON,
    BEACON_PACKET,
    HOSTING,
    LOST,
    PRESSED,
    QUORATE,
    RECORD,
    ROSTER,
    SHOWN,
    SOUND,
    STATUS,
    Record,
    Roster,
    read_record,
    seal,
)
from handheld.link.peer import FRESH_MS, Peer

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.link.outbox import Outbox
    from handheld.link.packet import Packet, Status

_ANNOUNCE_MS = const(500)
_ASLEEP_MS = const(4000)  # after such a stall, the table has gone on without it
_LAST_COUNT = const(0xFFF0)
_MOST_TERMS_AHEAD = const(1024)  # more is damage, and would use up the terms


class Replica:
    """It lasts for one sitting. Masks have a bit for each slot."""

    def __init__(
        self,
        table: int,
        slot: int,
        me: Peer,
        prints: bytes,
        outbox: "Outbox",
        observers: "list[Callable[[Replica], None]]",
        now: int,
    ) -> None:
        self.table, self.slot = table, slot
        self.peers = [me if each == slot else Peer(now) for each in range(8)]
        self.election = Election(slot, now)
        self.held: Record | None = None
        self.shown: Record | None = None
        self.before = b""  # the last record's body, until the host has spoken of `held` again
        self.version = self.sound = 0
        self.heard = self.linked = 1 << slot  # lately; linked ones hear this handheld too
        self.quorate_at = now
        self.listening_from = now  # the end of its own last stall, as when a game's code loads
        self.unheard_at = now - FRESH_MS  # a host that carries on did not hear this handheld
        self.pressed_at = now - FRESH_MS  # someone at the table has a buzz or move under way
        self.changes = 0  # counts what a host may have to act on
        self.lulls = 0  # counts announcements, which come when least is under way
        self.dropped_by: Roster | None = None
        self._prints, self.outbox, self._observers = prints, outbox, observers
        self._spare: Roster | None = None  # one that came ahead of its record
        self._identities: list[bytes] = [b""] * 8
        self._digest = self._holding = self._lost = self._serial = 0
        self._polled = self._called = 0  # asked for a status; told that their knock was heard
        self._beat_at = self._announced_at = self._held_at = now

    def found(self, record: Record, now: int) -> None:
        """Host a table of which this handheld is the only voter."""
        self.sound = 1 << self.slot
        self.election.stand()
        self._take_over(record, now)

    def hosting(self) -> bool:
        return self.election.role == LEADING

    def _quorum(self, mask: int) -> bool:
        voters = self.held.roster.voters if self.held else 0
        total = count(voters)
        mask &= voters
        return count(mask) > total // 2 and count(mask & self.sound) >= total - total // 2

    def is_past_mending(self) -> bool:
        """Whether every voter is here and has caught up, and still no quorum can come."""
        voters = self.held.roster.voters if self.held else 0
        if not voters or voters & ~self.linked:
            return False
        if self._quorum(voters) and not self.election.is_spent():
            return False
        return all(self.peers[slot].status for slot in bits(voters))

    # Records: held, then shown.

    def publish(self, record: Record, now: int, after: int = 0) -> None:
        """The host's next record. It gets the version that follows `after`, or the last."""
        outbox = self.outbox
        outbox.drop_repeat()
        if after or not self.held or record.roster is not self.held.roster:
            outbox.want(ROSTER, now)
        outbox.want(RECORD, now)
        self._hold(record, (after or self.version) + 1, now)
        self._show_if_agreed(now)

    def _hold(self, record: Record, version: int, now: int) -> None:
        roster = record.roster
        if not self.held or roster is not self.held.roster:
            for slot in range(8):
                identity = bytes(roster.profile(slot).identity) * (roster.members >> slot & 1)
                if identity != self._identities[slot] and self.held and slot != self.slot:
                    self.peers[slot] = Peer(now)
                    self._called |= self.hosting() << slot  # it was let in for its knock
                    self.sound &= ~(1 << slot)
                    self.linked &= ~(1 << slot)
                self._identities[slot] = identity
        self.held, self.version, self._digest = record, version, record.digest()
        self._holding = (self.election.term == version >> 16) << self.slot
        self._spare, self._held_at, self.before = None, now, b""
        self.outbox.hurry()

    def _show_if_agreed(self, now: int) -> None:
        if self.shown is not self.held and self._quorum(self._holding):
            self._show()
            if self.hosting():
                self.outbox.want(STATUS, now)

    def _show(self) -> None:
        if self.held and self.shown is not self.held:
            self.shown, roster = self.held, self.held.roster
            if not roster.members >> self.slot & 1:  # a host has seen itself out
                self.dropped_by = roster
            elif roster.nonces[self.slot] == self.peers[self.slot].nonce:
                self.sound |= 1 << self.slot
            self.changes += 1
            for observer in self._observers:
                observer(self)

    # Hearing. Each part below deals with one thing that a packet says.

    def receive(self, packet: "Packet", now: int) -> bool:
        """A packet from another slot of this table. Returns False if it was stale."""
        if not self._believes(packet, now):
            return False
        self._hear_sender(packet, now)
        if packet.version > self.version and not self.hosting():
            self._hear_newer(packet, now)
        if packet.version == self.version and packet.digest == self._digest:
            self._hear_level(packet, now)
        else:
            self._holding &= ~(1 << packet.slot)
            if packet.version < self.version:
                self._help_catch_up(now)
                return False
            if self.held and self.hosting():
                self._resynchronise(self.held, packet.version, now)
        return True

    def _resynchronise(self, held: Record, wrong: int, now: int) -> None:
        """No true record of this term differs from the host's, so outbid the one that does."""
        if wrong & 0xFFFF >= _LAST_COUNT:
            self.election.stand()
        else:  # skipping a number, so that nobody takes the last for agreed
            self.publish(Record(held.roster, held.state, held.game), now, wrong + 1)

    def _believes(self, packet: "Packet", now: int) -> bool:
        if packet.slot == self.slot:  # a clone's, or an echo from before a reboot
            return False
        if 0 < self.election.term < packet.term - _MOST_TERMS_AHEAD:
            return False
        if packet.kind == STATUS:
            identity = self._identities[packet.slot]
            if not (identity and packet.body.startswith(identity)):
                if packet.version < self.version:  # it will learn that it has no slot
                    self._help_catch_up(now)
                return False
        elif packet.version != self.version:
            return packet.version > self.version
        return self.peers[packet.slot].is_news(packet, now)

    def _help_catch_up(self, now: int) -> None:
        if self.election.role != FOLLOWING:
            self.outbox.repeat_record(now)

    def _hear_sender(self, packet: "Packet", now: int) -> None:
        election, flags, bit = self.election, packet.flags, 1 << packet.slot
        mutual = packet.hears >> self.slot & 1
        self.peers[packet.slot].hear(packet, mutual, now)
        self.heard |= bit
        if mutual and not self.linked & bit:
            self.linked |= bit
            self.changes += 1
        self.sound = self.sound | bit if flags & SOUND else self.sound & ~bit
        self._lost = self._lost | bit if flags & LOST else self._lost & ~bit
        if packet.term > election.term:
            election.hear_term(packet.term, now)
            self._holding = 0
            self._reply(packet, now)
        if packet.term != election.term:
            if flags & QUORATE and packet.term < election.term - _MOST_TERMS_AHEAD and self.held:
                self.dropped_by = self.held.roster  # its own term is the damaged one
            return
        if packet.version <= self.version:
            election.hear_backer(packet.slot)
        if not flags & HOSTING:
            if packet.slot == packet.term & 7 and not flags & SOUND:  # the host has rebooted
                election.lose_host(now)
            return
        if mutual or not self.held:
            election.hear_host(now)
        if flags & QUORATE:
            if mutual:
                self.quorate_at = now
            else:
                self.unheard_at = now
        if packet.polled >> self.slot & 1 and packet.kind != ROSTER:
            self._reply(packet, now)

    def _reply(self, packet: "Packet", now: int) -> None:
        """The turns differ for each packet, or a busy host would keep dropping the same reply."""
        self.outbox.want(STATUS, now + (self.slot ^ packet.serial & 7) * self.outbox.gap_ms)

    def _hear_newer(self, packet: "Packet", now: int) -> None:
        try:
            if packet.kind == ROSTER:
                self._spare = Roster(packet.body).check()
            elif packet.kind == RECORD:
                for roster in (self.held and self.held.roster, self._spare):
                    if roster and Record(roster, packet.body).digest() == packet.digest:
                        self._adopt(roster, packet, now)
                        break
        except ValueError:
            pass  # the host repeats a record until it is held

    def _adopt(self, roster: Roster, packet: "Packet", now: int) -> None:
        mine: Status = self.peers[self.slot].status  # type: ignore[assignment]
        if roster is self._spare and not (
            roster.members >> self.slot & 1 and roster.profile(self.slot).identity == mine.identity
        ):
            self.dropped_by = roster
            return
        if packet.version == self.version + 1:  # the host makes it only once the last was agreed
            self._show()
        last = self.held
        self._hold(read_record(roster, packet.body, self._prints, last), packet.version, now)
        self.before = last.state if last else b""
        self._reply(packet, now)

    def _hear_level(self, packet: "Packet", now: int) -> None:
        """The sender holds the same record."""
        if packet.kind == STATUS:
            self.changes += self.peers[packet.slot].keep_status(packet.body) or self._polled
            if packet.flags & HOSTING:
                self.before = b""
            if packet.flags & PRESSED:
                self.pressed_at = now
        elif packet.kind == ROSTER and self.shown is self.held:
            self.lulls += 1
        if packet.term == packet.version >> 16 and not self._holding >> packet.slot & 1:
            self._holding |= 1 << packet.slot
            if not self.linked & ~self._holding:
                self.outbox.drop_repeat()
        if self.shown is self.held:
            if not packet.flags & SHOWN and self.hosting():  # the news is lost, or on its way
                self.outbox.want(STATUS, now + self.outbox.retry_ms)
        elif packet.flags & SHOWN:
            self._show()
        else:
            self._show_if_agreed(now)

    def answer_knock(self, identity: bytes, now: int) -> bool:
        """A member that has rebooted, or is on another branch, is told where it belongs.

        Returns False for anyone else.
        """
        if identity not in self._identities:
            return False
        slot, election = self._identities.index(identity), self.election
        if election.role != FOLLOWING or slot == election.term & 7:  # else the host will
            self._called |= 1 << slot
            self.outbox.want(ROSTER, now + self.slot * self.outbox.gap_ms)
        return True

    # Timers.

    def poll(self, slots: int, now: int) -> None:
        """Ask these slots for their statuses."""
        if slots & ~self._polled:
            self.outbox.want(STATUS, now)
        self._polled = slots

    def step(self, now: int) -> int:
        """Returns when to step again at the latest."""
        election = self.election
        if now >= self._beat_at:
            if now - self._beat_at > BEAT_MS:
                self._wake(now)
            self._beat_at = now + BEAT_MS
            self._beat(now)
        if self.held and election.role in (SEEKING, STANDING):
            self._elect(self.held, now)
            return now + 50
        # A follower's beat can wait for the next packet, which saves it a step.
        return self._beat_at if election.role == LEADING else self._beat_at + BEAT_MS // 3

    def _wake(self, now: int) -> None:
        """From a stall. Nobody is to blame for a silence that it could not hear."""
        self.listening_from = now
        for slot in bits(self.linked):
            self.peers[slot].excuse(now)
        if now - self._beat_at > _ASLEEP_MS:
            self._forget_the_silent(now)

    def _forget_the_silent(self, now: int) -> None:
        heard = linked = 1 << self.slot
        for slot in bits(self.heard):
            peer = self.peers[slot]
            heard |= (now - peer.heard_at < FRESH_MS) << slot
            linked |= (now - peer.linked_at < FRESH_MS) << slot
        self.changes += linked != self.linked
        self.heard, self.linked = heard, linked

    def _beat(self, now: int) -> None:
        if now - self.listening_from >= FRESH_MS // 2:  # silence proves nothing while it is deaf
            self._forget_the_silent(now)
        election = self.election
        if not self.held:
            return
        # An announcement gives way, for a while, to a buzz or a record that is under way.
        calm = now - max(self._held_at, self.pressed_at) > _ANNOUNCE_MS
        interval = _ANNOUNCE_MS if calm else 2 * _ANNOUNCE_MS
        if election.role != FOLLOWING and now - self._announced_at >= interval:
            self._announced_at = now
            self.lulls += 1
            self.outbox.want(ROSTER, now)
            self.outbox.want(BEACON, now)
        if not self.hosting():
            election.watch_host(now)
            if not self._identities[election.term & 7]:
                election.lose_host(now)
            return
        if self._quorum(self.linked & ~self._lost):
            self.quorate_at = now
        elif not self._quorum(self.linked):  # the link may be down, so no bot plays for anyone
            for peer in self.peers:
                peer.excuse(now)
        if self.version & 0xFFFF >= _LAST_COUNT:
            election.stand()  # this term's numbers are used up, and the others back the next

    def _elect(self, held: Record, now: int) -> None:
        election, me = self.election, 1 << self.slot
        eligible = self.sound & held.roster.voters
        seeking = self.linked & self._lost | me
        rank = -1
        has_the_game = held.game or not held.roster.in_match()
        if eligible & me and has_the_game and self._quorum(seeking):
            # Lower slots go first, and one that is already standing gets time to finish.
            rank = count(seeking & eligible & me - 1) + (election.term != self.version >> 16)
            self.outbox.want(STATUS, now + self.outbox.retry_ms)
        election.seek(rank, now)
        if election.role == STANDING and self._quorum(self.linked & election.backers):
            self._take_over(Record(held.roster, held.state, held.game), now)

    def _take_over(self, record: Record, now: int) -> None:
        self.election.win()
        self._lost = 0
        self.quorate_at = now
        self.publish(record, now, self.election.term << 16)

    # Sending.

    def outgoing(self, flags: int, asking: bool, now: int) -> bytes:
        """The packet that is due. `asking` says that this handheld waits for an answer."""
        outbox, role, held = self.outbox, self.election.role, self.held
        kind = outbox.take(now)
        if kind == BEACON:
            return BEACON_PACKET
        me, polled = self.peers[self.slot], self._polled
        flags |= SOUND * (self.sound >> self.slot & 1) | SHOWN * (self.shown is held)
        if role == LEADING:
            flags |= HOSTING | QUORATE * (now - self.quorate_at < 2 * BEAT_MS)
        elif role != FOLLOWING:
            flags |= LOST
        if held and kind == ROSTER:
            body, polled, self._called = held.roster.state, self._called, 0
        elif held and kind == RECORD:
            body = held.state
            polled = self.linked & ~self._holding
            if polled and role == LEADING:
                outbox.repeat_record(now)
        else:
            kind, body = STATUS, me.status.state  # type: ignore[union-attr]
            if role == LEADING:
                if polled:
                    outbox.want(STATUS, now + outbox.retry_ms)
            elif asking or self.shown is not held or not held:
                outbox.repeat_status(now)
        self._serial = self._serial + 1 & 255
        return seal(
            kind,
            self.table,
            body,
            self.slot,
            me.nonce,
            self._serial,
            flags,
            self.heard,
            polled,
            self.election.term,
            self.version,
            self._digest,
        )
