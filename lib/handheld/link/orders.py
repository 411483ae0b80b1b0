"""What a leader can tell the table. A person is named by identity, as a slot may change hands."""

from handheld.link.packet import (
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
)

if False:  # for annotations only
    from handheld.link.session import Session


class Orders:
    def __init__(self, session: "Session") -> None:
        self._session = session

    def start(self, mode: int, players: int, level: int, options: bytes) -> None:
        self._session.order(START, mode, players, level, options)

    def start_party(self, playlist: int, players: int, level: int) -> None:
        self._session.order(PARTY, playlist, players, level)

    def resume_party(self) -> None:
        self._session.order(RESUME)

    def play_on(self) -> None:
        """The party's next game, or else the same again."""
        self._session.order(AGAIN)

    def start_now(self) -> None:
        self._session.order(START_NOW)

    def end(self, match: int) -> None:
        self._session.order(END, match)

    def to_lobby(self) -> None:
        self._session.order(TO_LOBBY)

    def lock(self, locked: bool) -> None:
        self._session.order(LOCK, locked)

    def idle_after(self, seconds: int) -> None:
        self._session.order(IDLE_AFTER, seconds)

    def remove(self, identity: bytes) -> None:
        self._session.order(REMOVE, 0, 0, 0, identity)

    def hand_over(self, identity: bytes) -> None:
        self._session.order(HAND_OVER, 0, 0, 0, identity)

    def give_seat(self, identity: bytes) -> None:
        self._session.order(GIVE_SEAT, 0, 0, 0, identity)
