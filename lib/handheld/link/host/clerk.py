"""Keeps the roster true: who is here, who votes, and who leads. It edits the host's draft."""

from engine import const
from handheld.fields import bits
from handheld.link.packet import (
    GIVE_SEAT,
    HAND_OVER,
    IDLE,
    IDLE_AFTER,
    LEAVING,
    LOBBY,
    LOCK,
    MATCH,
    NO_SLOT,
    REMOVE,
    RETURNING,
    START,
    WANTS_LEAD,
    WANTS_SEAT,
    Profile,
)

if False:  # for annotations only
    from handheld.link.packet import Roster, Status
    from handheld.link.peer import Peer

_AWAY_MS = const(4000)


def attend(
    draft: "Roster", peers: "list[Peer]", linked: int, visitors: "list[Peer]", now: int
) -> int:
    """Returns when a silent player will next count as away."""
    wake = now + _AWAY_MS
    reporting = away = weak = 0
    profiles, nonces = draft.profiles, draft.nonces
    for slot in bits(draft.members):
        peer = peers[slot]
        if not linked >> slot & 1:
            if draft.away >> slot & 1 or now - peer.linked_at >= _AWAY_MS:
                away |= 1 << slot
            else:
                wake = min(wake, peer.linked_at + _AWAY_MS)
        elif peer.status:
            reporting |= 1 << slot
            weak |= bool(peer.status.weak) << slot
            at = slot * Profile.SIZE
            profiles[at : at + Profile.SIZE] = peer.status.state[: Profile.SIZE]
            nonces[slot] = peer.nonce
            mood = peer.status.mood
            if mood == LEAVING:
                draft.removed |= 1 << slot
            elif mood == WANTS_LEAD and draft.profile(draft.leader).mood == IDLE:
                _hand_over(draft, slot)
        else:
            away |= draft.away & 1 << slot
    draft.away, draft.weak = away, weak | draft.weak & draft.members & ~reporting
    leader = peers[draft.leader].status
    if leader and reporting >> draft.leader & 1:
        _obey(draft, leader)
    _change_one_voter(draft, reporting)
    for visitor in visitors:
        if visitor.status:
            _admit(draft, visitor.status)
    staying = draft.present() & ~draft.removed
    if staying and not staying >> draft.leader & 1:
        _hand_over(draft, bits(staying)[0])
    return wake


def _hand_over(draft: "Roster", slot: int) -> None:
    draft.leader = slot
    draft.orders = draft.orders + 1 & 255


def _obey(draft: "Roster", leader: "Status") -> None:
    order = leader.order
    if not order or leader.order_number != draft.orders:
        return
    if order >= START and draft.stage != MATCH:
        return  # it is the dealer's
    draft.orders = draft.orders + 1 & 255
    value = leader.details[0]
    if order == LOCK:
        draft.locked = bool(value)
    elif order == IDLE_AFTER:
        draft.idle_seconds = value
    elif not draft.members >> value & 1:
        return
    elif order == REMOVE:
        draft.removed |= 1 << value
    elif order == HAND_OVER:
        draft.leader = value
    elif order == GIVE_SEAT and draft.stage == MATCH and draft.seat_of(value) < 0:
        seat = draft.profile(value).mood - WANTS_SEAT
        if 0 <= seat < draft.players and not draft.members >> draft.seats[seat] & 1:
            draft.seats[seat] = value


def _change_one_voter(draft: "Roster", reporting: int) -> None:
    """One for each record, so that the majorities before and after always overlap."""
    playing = draft.stage == MATCH
    members, voters = draft.members, draft.voters
    going = members & draft.removed | (0 if playing else draft.away)
    if not (going or members & ~voters):
        return
    for slot in bits(reporting & ~voters & ~going):
        if not playing or draft.seat_of(slot) >= 0:  # a watcher who wanders off stops nothing
            draft.voters |= 1 << slot
            break
    else:
        for slot in bits(going & voters)[:1]:
            if voters != 1 << slot:
                draft.voters -= 1 << slot
            elif playing and members & ~going:  # only watchers are left
                draft.stage = LOBBY
    draft.members &= ~going | draft.voters
    draft.away &= draft.members


def _admit(draft: "Roster", visitor: "Status") -> None:
    slot = draft.slot_of(visitor.identity)
    if draft.members >> slot & 1 or not draft.open_to(slot):
        return
    if visitor.mood == RETURNING and (slot == NO_SLOT or draft.removed >> slot & 1):
        return
    if slot == NO_SLOT:
        slot = min(bits(255 & ~draft.members), key=lambda free: _worth_keeping(draft, free))
        seat = draft.seat_of(slot)
        if seat >= 0:
            draft.seats[seat] = NO_SLOT
        draft.points[slot] = 0
        draft.took_part &= ~(1 << slot)
    draft.profile(slot).state[:] = visitor.state[: Profile.SIZE]
    draft.members |= 1 << slot
    draft.removed &= ~(1 << slot)


def _worth_keeping(draft: "Roster", slot: int) -> int:
    """A free slot still has its last player's name and points, in case they come back."""
    expected = any(draft.profile(slot).identity) and not draft.removed >> slot & 1
    return 2 * (draft.seat_of(slot) >= 0) + expected + bool(draft.points[slot])
