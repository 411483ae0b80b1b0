"""What a leader can tell the table. A person is named by identity, as a slot may change hands."""

from handheld.fields import bits
from handheld.link.packet import (
    ACTIVE,
    AGAIN,
    END,
    GIVE_SEAT,
    HAND_OVER,
    IDLE_AFTER,
    LOCK,
    PARTY,
    REMOVE,
    RESUME,
    START,
    START_NOW,
    TO_LOBBY,
    WANTS_LEAD,
    WANTS_SEAT,
    row_in,
)

if False:  # for annotations only
    from handheld.link.node import Node
    from handheld.link.session import Session


class Orders:
    def __init__(self, session: "Session", node: "Node") -> None:
        self._session, self._node = session, node

    def _table_row(self, mode: int) -> int:
        return row_in(self._session.roster.prints, self._node.prints, mode)

    def start(self, mode: int, players: int, level: int, options: bytes) -> None:
        self._order(START, self._table_row(mode), players, level, options)

    def start_party(self, playlist: int, players: int, level: int) -> None:
        rows = sum(1 << self._table_row(mode) for mode in bits(playlist))
        self._order(PARTY, rows & 0xFFFF, players, level)

    def resume_party(self) -> None:
        self._order(RESUME)

    def play_on(self) -> None:
        """The party's next game, or else the same again."""
        self._order(AGAIN)

    def start_now(self) -> None:
        self._order(START_NOW)

    def end(self, match: int) -> None:
        self._order(END, match)

    def to_lobby(self) -> None:
        self._order(TO_LOBBY)

    def lock(self, locked: bool) -> None:
        self._order(LOCK, locked)

    def idle_after(self, seconds: int) -> None:
        self._order(IDLE_AFTER, seconds)

    def remove(self, identity: bytes) -> None:
        self._order(REMOVE, 0, 0, 0, identity)

    def hand_over(self, identity: bytes) -> None:
        self._order(HAND_OVER, 0, 0, 0, identity)

    def give_seat(self, identity: bytes) -> None:
        self._order(GIVE_SEAT, 0, 0, 0, identity)

    def _order(
        self, order: int, subject: int = 0, players: int = 0, level: int = 0, details: bytes = b""
    ) -> None:
        mine = self._node.mine
        mine.subject, mine.players, mine.level = subject, players, level
        mine.details[:] = (details + bytes(3))[:3]
        mine.order, mine.order_number = order, self._session.roster.orders
        self._node.announce(self._session.now)

    # What a guest can ask for.

    def has_mode(self, mode: int) -> bool:
        """With the table's rules. Without it, there is no seat to ask for."""
        return bool(self._node.mine.shares >> self._table_row(mode) & 1)

    def take_lead(self) -> None:
        self._session.set_mood(WANTS_LEAD)

    def ask_for_seat(self, seat: int) -> None:
        """-1 takes the question back."""
        self._session.set_mood(ACTIVE if seat < 0 else WANTS_SEAT + seat)

    def seat_wanted_by(self, slot: int) -> int:
        """Below 0 if none."""
        return self._session.roster.profile(slot).mood - WANTS_SEAT
