"""Gives each of the host's added modes a row of the table's. It edits the host's draft.

A game keeps its row whoever hosts, so a party, a result or an order keeps its meaning.
"""

from engine.catalog import BUILT_IN, MOST_MODES
from handheld.link.packet import BRIEFING, NO_MODE, print_at, row_in

if False:  # for annotations only
    from handheld.link.packet import Roster


def list_added_modes(draft: "Roster", prints: bytes) -> None:
    for own in range(BUILT_IN, MOST_MODES):
        if any(print_at(prints, own)) and row_in(draft.prints, prints, own) == NO_MODE:
            for row in _spare_rows(draft, prints)[:1]:
                _forget(draft, row)
                print_at(draft.prints, row)[:] = print_at(prints, own)


def _spare_rows(draft: "Roster", prints: bytes) -> list[int]:
    """The empty ones, or else those of games that the host lacks and nobody is waiting to play."""
    rows = range(BUILT_IN, MOST_MODES)
    awaited = draft.playlist * (draft.played != draft.playlist)
    awaited |= (draft.stage == BRIEFING) << draft.mode
    return [row for row in rows if not any(print_at(draft.prints, row))] or [
        row for row in rows if row_in(prints, draft.prints, row) == NO_MODE and ~awaited >> row & 1
    ]


def _forget(draft: "Roster", row: int) -> None:
    """Nothing that meant the row's last game may be taken to mean its next."""
    if any(print_at(draft.prints, row)):
        draft.playlist &= ~(1 << row)
        draft.played &= ~(1 << row)
        if draft.last_mode == row:
            draft.took_part = 0
        draft.orders = draft.orders + 1 & 255  # which voids one that is on its way
