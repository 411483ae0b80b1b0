"""Makes a phone's first choice at the title for its player: the party's table, or a new one."""

from handheld.fields import count
from handheld.link.packet import BRANCH_BITS, UNASKED

if False:  # for annotations only
    from handheld.link.extra.door import Door
    from handheld.link.packet import Roster

_LISTEN_MS = 1300  # a table announces itself at least once in this
_LOOK_MS = 100


def prominence(table: int, roster: "Roster") -> tuple[bool, int]:
    """The party's table has the most: one that the phones made, rather than someone's own."""
    return bool(table & UNASKED), count(roster.present())


class Usher:
    """Its work ends at the first seat, kept or new. Then a phone is like any other handheld."""

    def __init__(self, door: "Door", last_table: int, linked: bool) -> None:
        self._door, self._last_stem = door, last_table >> BRANCH_BITS
        self._patience = _LISTEN_MS * linked
        self._quiet_since = 0
        self._may_seat = False

    def begin(self) -> None:
        """The player has given a name. Until now it has only listened."""
        self._may_seat = True

    def step(self, now: int) -> int:
        """Returns the ms until it is needed again."""
        door = self._door
        tables = [(table, roster) for table, roster in door.nearby() if roster]
        if tables or door.is_offline():
            self._quiet_since = now
        if self._may_seat and not door.is_joining():
            if tables:
                self._join(tables)
            elif now - self._quiet_since >= self._patience and not door.is_offline():
                door.found(True)
                return 0
        return _LOOK_MS

    def _join(self, tables: "list[tuple[int, Roster]]") -> None:
        """If the party's table is locked it waits, and the title says so."""
        obstacle = self._door.obstacle
        ranked = [
            (table >> BRANCH_BITS == self._last_stem, prominence(table, roster), table, roster)
            for table, roster in tables
            if obstacle(table, roster) != "full"
        ]
        if ranked:
            table, roster = max(ranked)[2:]
            if not obstacle(table, roster):
                self._door.join(table)
