"""Keeps the roster true: who is here, who votes, and who leads. It edits the host's draft."""

from engine import const
from handheld.fields import bits
from handheld.link.packet import LEAVING, LOBBY, MATCH, WANTS_LEAD, Profile

if False:  # for annotations only
    from handheld.link.packet import Roster
    from handheld.link.peer import Peer

_AWAY_MS = const(4000)


def attend(draft: "Roster", peers: "list[Peer]", linked: int, now: int) -> int:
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
            elif mood == WANTS_LEAD and draft.is_idle(draft.leader):
                _hand_over(draft, slot)
        else:
            away |= draft.away & 1 << slot
    draft.away, draft.weak = away, weak | draft.weak & draft.members & ~reporting
    _change_one_voter(draft, reporting)
    staying = draft.present() & ~draft.removed
    if staying & draft.lent:
        _hand_over(draft, bits(staying & draft.lent)[0])
    elif staying and not staying >> draft.leader & 1:
        lent = draft.lent or 1 << draft.leader & ~draft.removed
        _hand_over(draft, bits(staying)[0])
        draft.lent = lent
    return wake


def _hand_over(draft: "Roster", slot: int) -> None:
    draft.leader = slot
    draft.count_order()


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
