"""Seats a phone with no menu: at the table that is there, or else at a new one."""

from browser import ask_to_found

from handheld.fields import count
from handheld.link.packet import (
    BRANCH_BITS,
    LEAVING,
    LOBBY,
    NO_SLOT,
    RETURNING,
    ROSTER,
    Packet,
    Roster,
)
from handheld.link.session import IN_LOBBY, LOOKING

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
        self._was_seated = self._has_left = False
        self._company = 0  # another table, heard while waiting alone

    def _wanted(self) -> bool:
        session = self._session
        self._was_seated |= session.phase != LOOKING
        self._has_left |= session.mood() == LEAVING
        dropped = session.mood() == RETURNING
        gone = session.mood() == LEAVING or self._was_seated and not dropped
        return session.phase == LOOKING and not gone

    def _waits_alone(self) -> bool:
        session, roster = self._session, self._session.roster
        if self._has_left or session.phase != IN_LOBBY:
            return False
        return count(roster.present()) == 1 and not (roster.locked or roster.party_under_way())

    def hear(self, data: bytes) -> None:
        """Whoever arrives while the other phones sleep makes a second table. This ends that."""
        packet, own = Packet(), self._session.table
        if not (self._waits_alone() and packet.read(data) and packet.kind == ROSTER):
            return
        try:
            roster = Roster(packet.body).check()
        except ValueError:
            return
        stays = count(roster.present()) > 1 or roster.stage != LOBBY or roster.party_under_way()
        other = packet.table >> BRANCH_BITS != own >> BRANCH_BITS
        if other and roster.open_to(NO_SLOT) and (stays or packet.table < own):
            self._company = packet.table

    def step(self, now: int) -> int:
        """Returns the ms until it is needed again."""
        company, self._company = self._company, 0
        if company and self._waits_alone():
            self._session.join(company)
            self._due = now + _KNOCK_MS
            return 0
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
