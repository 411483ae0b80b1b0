"""The session of a handheld with added modes, whose rows need not be the table's.

Pages give and get this handheld's rows, and its status has the table's.
"""

from engine.catalog import BUILT_IN, MOST_MODES
from handheld.fields import bits
from handheld.link.packet import NO_MODE, Roster, row_in
from handheld.link.session import PICKING_NOTHING, Session

if False:  # for annotations only
    from handheld.link.node import Node
    from handheld.link.packet import Status


def _moved(row: int, source: "bytes | memoryview", target: "bytes | memoryview") -> int:
    """A built-in mode is the same game everywhere, even if its rules differ."""
    return row_in(target, source, row) if BUILT_IN <= row < MOST_MODES else row


def _moved_bits(mask: int, source: "bytes | memoryview", target: "bytes | memoryview") -> int:
    moved = mask & (1 << BUILT_IN) - 1
    for added in bits(mask >> BUILT_IN):
        moved |= 1 << row_in(target, source, BUILT_IN + added)
    return moved & ~(1 << NO_MODE)


def in_own_rows(roster: Roster, prints: bytes) -> Roster:
    """A copy to show, with NO_MODE for a game that these prints lack.

    Its own prints stay the table's, and so does its playlist, which is only counted.
    """
    draft, listed = Roster(bytearray(roster.state)), roster.prints
    draft.mode = _moved(roster.mode, listed, prints)
    draft.last_mode = _moved(roster.last_mode, listed, prints)
    for slot in bits(roster.members):
        draft.profile(slot).shares = _moved_bits(roster.profile(slot).shares, listed, prints)
    return Roster(bytes(draft.state))


class TranslatingSession(Session):
    def __init__(self, node: "Node", mine: "Status") -> None:
        super().__init__(node, mine)
        self._learned, self._picking = 0, PICKING_NOTHING  # in its own rows

    def _table_row(self, mode: int) -> int:
        return _moved(mode, self._node.prints, self.roster.prints)

    def introduce(self, name: bytes, boost: int, learned: int) -> None:
        self._learned = learned
        super().introduce(name, boost, self._learned_at_table())

    def look_at(self, picking: int = PICKING_NOTHING, in_menu: bool = False) -> None:
        self._picking = picking
        super().look_at(self._table_row(picking), in_menu)

    def _learned_at_table(self) -> int:
        return _moved_bits(self._learned, self._node.prints, self.roster.prints)

    def _pointer_of(self, leader: "Status") -> int:
        return _moved(leader.picking, self.roster.prints, self._node.prints)

    def _take_roster(self, roster: Roster) -> None:
        relisted = roster.prints != self.roster.prints
        super()._take_roster(in_own_rows(roster, self._node.prints))
        if relisted:
            mine = self._mine
            mine.learned, mine.picking = self._learned_at_table(), self._table_row(self._picking)
