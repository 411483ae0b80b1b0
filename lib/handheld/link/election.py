"""Who hosts. Term t belongs to slot t % 8, so two handhelds never stand for the same one.

FOLLOWING -- the host is silent, has rebooted or has left --> SEEKING
SEEKING   -- a quorum seeks too, and it is this slot's turn --> STANDING
STANDING  -- a quorum backs it --> LEADING
any role  -- a higher term is heard --> SEEKING
any role but LEADING -- this term's host is heard --> FOLLOWING
"""

from engine import const

FOLLOWING = const(0)
SEEKING = const(1)
STANDING = const(2)
LEADING = const(3)

_HOST_LOST_MS = const(3000)
_TURN_MS = const(400)
_LAST_TERM = const(0xFFF0)


class Election:
    def __init__(self, slot: int, now: int) -> None:
        self.slot = slot
        self.role = FOLLOWING
        self.term = self.backers = 0
        self._since = now  # following: the host was last heard; else: a quorum began to seek

    def hear_term(self, term: int, now: int) -> None:
        if term > self.term:
            self.term = term
            self.role, self._since = SEEKING, now

    def hear_host(self, now: int) -> None:
        if self.role != LEADING:
            self.role, self._since = FOLLOWING, now

    def hear_backer(self, slot: int) -> None:
        self.backers |= 1 << slot

    def lose_host(self, now: int) -> None:
        if self.role == FOLLOWING:
            self.role, self._since = SEEKING, now

    def watch_host(self, now: int) -> None:
        if now - self._since >= _HOST_LOST_MS:
            self.lose_host(now)

    def seek(self, rank: int, now: int) -> None:
        """Stand once those of lower rank have had their turn. Rank -1 cannot win yet."""
        if rank < 0:
            self._since = now
        elif self.role == SEEKING and now - self._since >= rank * _TURN_MS:
            self.stand()

    def is_spent(self) -> bool:
        """With no term left, the table can only go on as a branch."""
        return self.term > _LAST_TERM

    def stand(self) -> None:
        if self.is_spent():
            self.role = SEEKING
            return
        self.term = (self.term | 7) + 1 + self.slot
        self.role, self.backers = STANDING, 1 << self.slot

    def win(self) -> None:
        self.role = LEADING
