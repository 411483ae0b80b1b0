"""Two tables that hear each other: which gives way, and what the other must take in first."""

from engine.catalog import BUILT_IN, MOST_MODES
from handheld.fields import bits, count
from handheld.link.extra.enrolment import vacate, worth_keeping
from handheld.link.feats import Feats
from handheld.link.packet import (
    BOTS,
    BRANCH_BITS,
    FORMER,
    NO_SLOT,
    PLAYERS,
    UNASKED,
    Roster,
    print_at,
)


class Side:
    """A table, as one handheld knows it."""

    def __init__(self, table: int, roster: Roster, quorate: bool) -> None:
        self.table, self.roster, self.quorate = table, roster, quorate
        self.people = count(roster.present() & roster.voters)  # and not those who only knocked

    def is_kin_of(self, other: "Side") -> bool:
        """Whether they are branches of one table."""
        return self.table >> BRANCH_BITS == other.table >> BRANCH_BITS

    def gives_way_to(self, other: "Side") -> bool:
        """Never true both ways."""
        ours, theirs = self.roster, other.roster
        if not self.is_kin_of(other):
            return self._gives_way_to_a_stranger(other)
        behind, ahead = _is_ahead(theirs, ours), _is_ahead(ours, theirs)
        if not self.quorate:
            idle = not (ours.in_match() or theirs.in_match())
            return other.quorate and (not ahead or idle and other.people > 1)
        if _is_settled_in_a_match(ours):
            return False
        if not other.quorate:  # it missed a deal, and the match waits for it
            return behind and theirs.in_match()
        if _is_settled_in_a_match(theirs):
            return not (ahead and self._plays_in(theirs))  # else they chose to go on without it
        if behind or ahead:
            return behind
        return other.claim() > self.claim()

    def claim(self) -> tuple[int, bool, int]:
        """Between equals: more people, then the leader whom they had, then the lower name."""
        return self.people, not self.roster.lent, -self.table

    def _gives_way_to_a_stranger(self, other: "Side") -> bool:
        """Only a table that nobody asked for does, and only with nothing to lose."""
        ours = self.roster
        if not (self.table & UNASKED and self.quorate and other.quorate):
            return False
        if ours.locked or _has_a_stake(ours):
            return False
        if not other.table & UNASKED:
            return other.people > self.people
        return _has_a_stake(other.roster) or other.claim() > self.claim()

    def _plays_in(self, other: Roster) -> bool:
        people = [self.roster.profile(slot).identity for slot in bits(self.roster.present())]
        return any(other.seat_of(other.slot_of(identity)) >= 0 for identity in people)

    def has_all_of(self, other: "Side") -> bool:
        """Whether the other's people could move here and lose nothing."""
        draft = Roster(bytearray(self.roster.state))
        return take_in(draft, other.roster) and draft.state == self.roster.state


def _is_later(match: int, other: int) -> bool:
    return 0 < (match - other) % 255 < 128


def _is_ahead(roster: Roster, other: Roster) -> bool:
    if roster.match == other.match:
        return other.in_match() and not roster.in_match()
    return _is_later(roster.match, other.match)


def _is_settled_in_a_match(roster: Roster) -> bool:
    return roster.in_match() and not roster.young


def _has_a_stake(roster: Roster) -> bool:
    return roster.in_match() or roster.party_under_way()


def _has_a_party(roster: Roster) -> bool:
    return roster.party_under_way() or bool(roster.in_party and roster.in_match())


def _supersedes(new: Roster, old: Roster) -> bool:
    """Whether its party began after the other's last match, and no smaller group decided so."""
    entitled = count(new.present()) >= count(old.present()) or not _has_a_party(old)
    return bool(new.playlist) and _is_later(new.party, old.match) and entitled


def take_in(draft: Roster, other: Roster) -> bool:
    """Adds the other branch's people and results to a draft. Doing it again changes nothing.

    Returns False, and does nothing, if each has a party of its own under way.
    """
    if other.party != draft.party and not _supersedes(draft, other):
        if _supersedes(other, draft) or _has_a_party(other) and not _has_a_party(draft):
            draft.party, draft.party_lineup[:] = other.party, other.party_lineup
            draft.in_party = draft.playlist = draft.played = 0
            draft.points[:], draft.feats[:] = bytes(PLAYERS), bytes(Feats.SIZE)
        elif _has_a_party(other):
            return False
    if _is_later(other.dealt, draft.dealt):
        draft.dealt = other.dealt
    slots = [_slot_for(draft, other, slot) for slot in range(8)]
    if other.party == draft.party:
        _take_results(draft, other, slots)
    return True


def _slot_for(draft: Roster, other: Roster, slot: int) -> int:
    """Where the draft keeps the other's person, who is then expected. NO_SLOT if it does not."""
    profile = other.profile(slot)
    if not (other.members >> slot & 1 or other.points[slot]):
        return NO_SLOT
    own = draft.slot_of(profile.identity)
    if own != NO_SLOT:
        return own
    for free in sorted(bits(255 & ~draft.members), key=lambda each: worth_keeping(draft, each)):
        identity = draft.profile(free).identity
        is_theirs = any(identity) and other.slot_of(identity) != NO_SLOT
        if worth_keeping(draft, free) < 2 and not is_theirs:
            vacate(draft, free)
            draft.profile(free).state[:] = profile.state
            draft.removed |= (other.removed >> slot & 1) << free
            return free
    return NO_SLOT


def _bit_for(draft: Roster, other: Roster, row: int) -> int:
    """The other's game, in the draft's rows, which are filled in order. 0 if none is left."""
    if row < BUILT_IN:
        return 1 << row
    wanted = print_at(other.prints, row)
    for own in range(BUILT_IN, MOST_MODES):
        listed = print_at(draft.prints, own)
        if listed == wanted or not any(listed):
            listed[:] = wanted
            return 1 << own
    return 0


def _take_results(draft: Roster, other: Roster, slots: list[int]) -> None:
    """Each player keeps the better of their two totals, as both sides may have played one game."""
    for row in bits(other.playlist):
        bit = _bit_for(draft, other, row)
        draft.playlist |= bit
        draft.played |= bit * (other.played >> row & 1)
    points, feats, their_feats = draft.points, Feats(draft.feats), Feats(other.feats)
    lows = [0] * 8
    for player, own in enumerate(slots + list(range(BOTS, FORMER))):
        if own != NO_SLOT:
            points[own] = max(points[own], other.points[player])
        if own < BOTS:
            lows[own] = their_feats.low(player)
            if their_feats.buzzer == player:
                feats.note_buzz(their_feats.buzz_ms, own)
    feats.note_places(lows)
