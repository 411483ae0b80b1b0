"""Seats a phone with no menu: at the table that is there, or else at a new one."""

from browser import ask_to_found

from handheld.link.packet import BRANCH_BITS, LEAVING, RETURNING
from handheld.link.session import LOOKING

if False:  # for annotations only
    from handheld.link.session import Session

_ASK_MS = 200
_KNOCK_MS = 2000
_FORGOTTEN_MS = 300  # for its own table to answer a knock


class Usher:
    """It stands back once its player has left a table, or has been sent away."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._due = _FORGOTTEN_MS if session.mood() == RETURNING else 0
        self._was_seated = False

    def _wanted(self) -> bool:
        session = self._session
        self._was_seated |= session.phase != LOOKING
        dropped = session.mood() == RETURNING
        gone = session.mood() == LEAVING or self._was_seated and not dropped
        return session.phase == LOOKING and not gone

    def step(self, now: int) -> int:
        """Returns the ms until it is needed again."""
        if not self._wanted():
            self._due = now + _KNOCK_MS
        elif now >= self._due:
            table = self._best_table()
            self._due = now + (_KNOCK_MS if table else _ASK_MS)
            if table:
                self._session.join(table)
            else:  # the relay lets one phone do it, so that two never make a table each
                ask_to_found()
        return self._due - now

    def _best_table(self) -> int:
        """Its own if that is there, or 0 if none has room."""
        session, tables = self._session, []
        for table, roster in session.nearby():
            if roster and roster.open_to(roster.slot_of(session.identity())):
                tables.append((table >> BRANCH_BITS != session.table >> BRANCH_BITS, table))
        return min(tables)[1] if tables else 0

    def found(self, now: int) -> None:
        if self._wanted():
            self._session.found()
            self._due = now + _KNOCK_MS
