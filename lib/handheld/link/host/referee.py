"""Judges one race by the times that each handheld measured for itself."""

from engine import const
from engine.dice import advance, mix
from engine.game import MISS, NOBODY, TIMEOUT
from handheld.link.buzz import FALSE_START_MS, NEVER
from handheld.link.host import UNDECIDED
from handheld.link.packet import MOVE, NO_SLOT

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.packet import Record
    from handheld.link.peer import Peer

_NO_CLAIM = const(-1)
_DEAD_HEAT_MS = const(5)
_SILENT_MS = const(500)
_LOOK_AGAIN_MS = const(30)
_TAP_MS = const(200)  # until then, a press may yet prove to be a tap
_BOT_SWEEP_MS = const(700)  # a bot holds its button for a while, as a player does


class Referee:
    """After `judge`, `wake` is when to ask again, and `polled` the slots that it needs to hear."""

    def __init__(self, race: int, own_slot: int, seed: int, start: int) -> None:
        self.race, self.wake = race, start
        self.action = self.polled = self.wrong = 0  # `wrong` has the seats whose last press was
        self._own_slot, self._number, self._start = own_slot, mix(seed), start
        self._waiting_since = -1
        self.times = [0] * 8  # after any handicap; no claim of that seat's can be earlier
        self._claims = [_NO_CLAIM] * 8
        self._presses = [0] * 8
        self._bot_presses = [0] * 8
        self._pressed_at = [0] * 8  # when that was first heard of
        self._heard = [0] * 8  # when the seat last reported on this race
        self._boosts: list[int] = []
        self._holding = self._match = 0

    def _roll(self) -> int:
        self._number = advance(self._number)
        return self._number

    def judge(
        self, record: "Record", game: "Game", people: list[int], peers: "list[Peer]", now: int
    ) -> int:
        """The seat whose `action` is to be played now, or UNDECIDED.

        `people` has each seat's slot, or NO_SLOT where a bot plays.
        """
        if not self._boosts:
            self._match, profile = record.roster.match, record.roster.profile
            self._boosts = [0 if slot == NO_SLOT else profile(slot).boost for slot in people]
        times, claims, limit = self.times, self._claims, game.limit_ms()
        self.wake, self.polled, self._holding = now + 250, 0, 0
        racers = game.seats(game.waiting)
        for seat in racers:
            if people[seat] == NO_SLOT:
                time = self._read_bot(game, seat, record.roster.level, now)
            else:
                time = self._read_person(record, seat, people[seat], peers[people[seat]], now)
            # A handicap takes off a fifth for each level. It helps a lone racer against the limit.
            times[seat] = time * (5 - min(self._boosts[seat], 4)) // 5
            if 0 < limit <= (time if len(racers) > 1 else times[seat]) or time == NEVER:
                times[seat], claims[seat] = NEVER, _NO_CLAIM
            elif claims[seat] != _NO_CLAIM:
                if time < FALSE_START_MS or not game.allows(seat, claims[seat]):
                    claims[seat] = MISS
                if not game.wins_race(seat, claims[seat]):
                    self.wrong |= 1 << seat
                    return self._rule(seat)
        claimed = [times[seat] for seat in racers if claims[seat] != _NO_CLAIM]
        if claimed or 0 < limit <= now - self._start:
            line = min(claimed) + _DEAD_HEAT_MS if claimed else NEVER
            return self._settle([seat for seat in racers if times[seat] < line], people, peers, now)
        self._waiting_since = -1
        if limit:
            self.wake = min(self.wake, self._start + limit)
        if self._holding:  # ask during the sweep, so that the verdict need not wait for answers
            line = min(times[seat] for seat in game.seats(self._holding)) + _DEAD_HEAT_MS
            self._poll(
                [s for s in racers if times[s] < line and not self._holding >> s & 1], people
            )
        return UNDECIDED

    def _settle(self, close: list[int], people: list[int], peers: "list[Peer]", now: int) -> int:
        """Rule for the first claim, or for a timeout, once no seat that is `close` can beat it."""
        if self._waiting_since < 0:
            self._waiting_since = now
        tied = [seat for seat in close if self._claims[seat] != _NO_CLAIM]
        awaited = [
            seat
            for seat in close
            if seat not in tied and now - max(self._waiting_since, self._heard[seat]) < _SILENT_MS
        ]
        if not awaited and len(tied) < len(close) and self._hears_too_few(people, peers, now):
            self._waiting_since, awaited = now, close
        if awaited:
            self._poll(awaited, people)
            self.wake = min(self.wake, now + _LOOK_AGAIN_MS)
            return UNDECIDED
        if tied:
            return self._rule(tied[self._roll() % len(tied)])
        self.action = TIMEOUT
        return NOBODY

    def _hears_too_few(self, people: list[int], peers: "list[Peer]", now: int) -> bool:
        """Then the link is down, and no ruling could be shown. So nobody loses a race to it."""
        slots = [slot for slot in people if slot != NO_SLOT]
        heard = [s for s in slots if s == self._own_slot or now - peers[s].linked_at < _SILENT_MS]
        return 2 * len(heard) <= len(slots)

    def _poll(self, seats: list[int], people: list[int]) -> None:
        for seat in seats:
            if people[seat] not in (NO_SLOT, self._own_slot):
                self.polled |= 1 << people[seat]

    def _rule(self, seat: int) -> int:
        self.action = self._claims[seat]
        self._claims[seat] = _NO_CLAIM
        self._bot_presses[seat] = 0
        return seat

    def _read_person(self, record: "Record", seat: int, slot: int, peer: "Peer", now: int) -> int:
        status = peer.status
        self._claims[seat] = _NO_CLAIM
        if not status or status.race != self.race or status.match != self._match:
            return 0
        self._heard[seat] = now if slot == self._own_slot else peer.linked_at
        time, request = status.time, record.asks(seat, status)
        if not request and not self.wrong >> seat & 1:
            self._presses[seat] = 0  # any press has been taken back
        if request:
            self._note_press(seat, time, now)
            if request == MOVE:
                self._claims[seat] = status.action
            else:
                self._holding |= 1 << seat
        return time

    def _read_bot(self, game: "Game", seat: int, level: int, now: int) -> int:
        clock = now - self._start
        self._heard[seat] = now
        if not self._bot_presses[seat]:
            wait = game.bot_view(seat, self._roll()).reaction_ms(seat, level)
            self._bot_presses[seat] = max(clock, 0) + wait
        press = self._bot_presses[seat]
        release = press + (0 if game.limit_ms() else _BOT_SWEEP_MS)
        time = min(max(clock, 0), press, NEVER - 1)
        if clock >= press:
            self._note_press(seat, time, now)
        if clock < release:
            self.wake = min(self.wake, self._start + release)
        elif self._claims[seat] == _NO_CLAIM:
            self._claims[seat] = game.bot_view(seat, self._roll()).bot(seat, level)
        return time

    def _note_press(self, seat: int, time: int, now: int) -> None:
        if time != self._presses[seat]:
            self._presses[seat], self._pressed_at[seat] = time, now
            self.wrong &= ~(1 << seat)

    def press_times(self, now: int) -> bytes:
        """Without presses that may be taps, or whose handhelds have since fallen silent."""
        row = b""
        for seat, press in enumerate(self._presses):
            if self._holding >> seat & 1:
                sure = now - self._pressed_at[seat] >= _TAP_MS
                press *= sure and now - self._heard[seat] < 2 * _SILENT_MS
            row += press.to_bytes(2, "big")
        return row
