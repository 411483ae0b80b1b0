"""Which slot a person gets, and what is kept of whoever had it. It edits the host's draft."""

from handheld.fields import bits
from handheld.link.feats import Feats
from handheld.link.packet import FORMER, NAMELESS, NO_SLOT, RETURNING, Profile

if False:  # for annotations only
    from handheld.link.packet import Roster, Status


def admit(draft: "Roster", visitor: "Status") -> None:
    slot = draft.slot_of(visitor.identity)
    if draft.members >> slot & 1 or not draft.open_to(slot):
        return
    if draft.removed >> slot & 1 and visitor.mood == RETURNING:
        return
    if slot == NO_SLOT:
        slot = min(bits(255 & ~draft.members), key=lambda free: worth_keeping(draft, free))
        vacate(draft, slot)
    draft.profile(slot).state[:] = visitor.state[: Profile.SIZE]
    draft.members |= 1 << slot
    draft.removed &= ~(1 << slot)


def worth_keeping(draft: "Roster", slot: int) -> int:
    """A free slot still has its last player's name and points, in case they come back.

    It is 0 if nothing would be missed, and 1 if only their place at a locked table would be.
    """
    expected = any(draft.profile(slot).identity) and not draft.removed >> slot & 1
    return expected + 2 * (draft.seat_of(slot) >= 0) + 4 * draft.points[slot]


def vacate(draft: "Roster", slot: int) -> None:
    """Its seat and points stay with its last player, if they matter more than the last FORMER's."""
    points, heir = draft.points, NAMELESS
    ours = 4 * points[slot] + (draft.seat_of(slot) >= 0) * (1 + 2 * (draft.won >> slot & 1))
    if ours > 4 * points[FORMER] + (draft.seat_of(FORMER) >= 0):
        _reseat(draft, FORMER, NAMELESS)
        draft.former[:], points[FORMER], heir = draft.profile(slot).name, points[slot], FORMER
    _reseat(draft, slot, heir)
    points[slot] = 0
    forget_feats(Feats(draft.feats), slot)
    others = ~(1 << slot)
    draft.took_part &= others
    draft.lent &= others
    draft.removed &= others


def forget_feats(feats: Feats, who: int) -> None:
    """The seat or slot has changed hands."""
    feats.buzz_ms *= feats.buzzer != who
    feats.lows[:] = (int.from_bytes(feats.lows, "little") & ~(7 << 3 * who)).to_bytes(3, "little")


def _reseat(draft: "Roster", player: int, heir: int) -> None:
    seat = draft.seat_of(player)
    if seat >= 0:
        draft.seats[seat] = heir
