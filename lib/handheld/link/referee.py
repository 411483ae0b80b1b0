"""Judges one race by the times that each handheld measured for itself."""

from engine import const
from engine.game import MISS, NOBODY, TIMEOUT
from handheld.link.wire import FALSE_START_MS, MOVE, NEVER

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.replica import Replica
    from handheld.link.wire import Record

_DEAD_HEAT_MS = const(5)
_SILENT_MS = const(500)
_POLL_MS = const(30)
_BOT_SWEEP_MS = const(700)  # a bot holds its button for a while, as a player does


class Referee:
    def __init__(self, node: "Replica", start: int) -> None:
        self.node = node
        self.race = node.held.race()
        self.start = self.wake = start
        self.waiting_since = -1
        self.action = 0
        self.times = [0] * 8  # no claim of that seat's can be earlier
        self.claims = [-1] * 8
        self.presses = [0] * 8
        self.bot_presses = [0] * 8

    def judge(self, game: "Game", now: int) -> int:
        """The seat whose `action` is to be played now, or -1."""
        record = self.node.held
        people = record.members & ~record.away
        first = -1
        limit = game.limit_ms()
        self.wake = now + 250
        for seat in range(game.players):
            if not game.waiting >> seat & 1:
                continue
            if people >> seat & 1:
                self._read_person(seat)
            else:
                self._read_bot(game, seat, now)
            time, claim = self.times[seat], self.claims[seat]
            if claim >= 0:
                if time < FALSE_START_MS or claim not in game.choices(seat):
                    claim = self.claims[seat] = MISS
                if not game.wins_race(seat, claim):
                    return self._rule(seat)
            if 0 < limit <= time or time == NEVER:
                self.times[seat], self.claims[seat] = NEVER, -1
            elif claim >= 0 and (first < 0 or self._fair(seat) < self._fair(first)):
                first = seat
        if first < 0 and not 0 < limit <= now - self.start:
            self.waiting_since = -1
            if limit:
                self.wake = min(self.wake, self.start + limit)
            return -1
        return self._settle(game, people, first, now)

    def _settle(self, game: "Game", people: int, first: int, now: int) -> int:
        """Rule for the first claim, or for a timeout, once nobody can still beat it."""
        node = self.node
        if self.waiting_since < 0:
            self.waiting_since = node.status_due = now
        line = self._fair(first) + _DEAD_HEAT_MS if first >= 0 else NEVER
        tied = awaited = 0
        for seat in range(game.players):
            if not game.waiting >> seat & 1 or self._fair(seat) >= line:
                continue
            if self.claims[seat] >= 0:
                tied |= 1 << seat
                continue
            peer = node.peers[seat]
            heard = now if seat == node.seat else peer.heard
            since = max(self.waiting_since, heard if peer.race == self.race else 0)
            if not people >> seat & 1 or now - since < _SILENT_MS:
                awaited |= 1 << seat
        if awaited:
            node.mine.polled = awaited
            node.polling = bool(awaited & people & ~(1 << node.seat))
            if node.polling:
                node.status_due = min(node.status_due, now + _POLL_MS)
            self.wake = now + _POLL_MS
            return -1
        if tied:
            seats = game.seats(tied)
            return self._rule(seats[node.roll() % len(seats)])
        self.action = TIMEOUT
        return NOBODY

    def _rule(self, seat: int) -> int:
        self.action = self.claims[seat]
        self.claims[seat] = -1
        self.bot_presses[seat] = 0
        return seat

    def _fair(self, seat: int) -> int:
        """The seat's time after its handicap, which takes off a fifth for each level."""
        time = self.times[seat]
        boost = self.node.held.boost(seat)
        return time if time == NEVER else time * (5 - boost) // 5

    def _read_person(self, seat: int) -> None:
        peer = self.node.peers[seat]
        self.claims[seat] = -1
        if peer.race == self.race:
            request = self.node.held.asks(seat, peer)
            self.times[seat] = peer.time
            if request:
                self.presses[seat] = peer.time
            if request == MOVE:
                self.claims[seat] = peer.action

    def _read_bot(self, game: "Game", seat: int, now: int) -> None:
        node = self.node
        clock = now - self.start
        if not self.bot_presses[seat]:
            wait = game.bot_view(seat, node.roll()).reaction_ms(seat, node.held.level)
            self.bot_presses[seat] = max(clock, 0) + wait
        press = self.bot_presses[seat]
        release = press + (0 if game.limit_ms() else _BOT_SWEEP_MS)
        self.times[seat] = min(max(clock, 0), press, NEVER - 1)
        if clock >= press:
            self.presses[seat] = self.times[seat]
        if clock < release:
            self.wake = min(self.wake, self.start + release)
        elif self.claims[seat] < 0:
            self.claims[seat] = game.bot_view(seat, node.roll()).bot(seat, node.held.level)

    def write_times(self, record: "Record") -> None:
        record.state[-16:] = b"".join([press.to_bytes(2, "big") for press in self.presses])
