"""Carries out the leader's orders about the table and its people. It edits the host's draft."""

from handheld.link.extra.enrolment import forget_feats
from handheld.link.packet import (
    END,
    GIVE_SEAT,
    HAND_OVER,
    IDLE_AFTER,
    LOBBY,
    LOCK,
    REMOVE,
    WANTS_SEAT,
)

if False:  # for annotations only
    from handheld.link.feats import Feats
    from handheld.link.packet import Roster, Status


def obey(draft: "Roster", leader: "Status", feats: "Feats") -> None:
    """`feats` are the match's."""
    order, subject, slot = leader.order, leader.subject, draft.slot_of(leader.details)
    draft.count_order()
    if order == LOCK:
        draft.locked = bool(subject)
    elif order == IDLE_AFTER:
        draft.idle_seconds = min(subject, 255)
    elif order == END and draft.in_match() and subject == draft.match:
        draft.stage = LOBBY
    elif not draft.members >> slot & 1:
        return
    elif order == REMOVE:
        draft.removed |= 1 << slot
    elif order == HAND_OVER:
        draft.leader = slot
    elif order == GIVE_SEAT and draft.in_match() and draft.seat_of(slot) < 0:
        seat = draft.profile(slot).mood - WANTS_SEAT
        if 0 <= seat < draft.players and not draft.members >> draft.seats[seat] & 1:
            draft.seats[seat] = slot
            forget_feats(feats, seat)
