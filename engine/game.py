"""What every mode shares: one bytearray of state, named fields in it, and piles of cards.

The bytes are a common header, the mode's own fields, the pile boundaries, then the cards.
Piles 0 to 7 are the seats' hands, and a pile's top card is its last.
"""

from engine import const
from engine.dice import advance, mix, shuffle

if False:  # for annotations only
    from typing import Protocol

    class Holder(Protocol):
        state: bytearray


OWN = const(17)  # where a mode's own fields start
NOBODY = const(8)  # the seat that plays TIMEOUT
TIMEOUT = const(253)
MISS = const(254)  # a false start, or a buzz with no answer
HIDDEN = const(255)  # a card that a view may not show
REVISED_BIT = const(128)  # of the third option's byte
_OVER = const(255)


class IllegalAction(ValueError):
    pass


class Field:
    """One named byte of the state."""

    def __init__(self, offset: int) -> None:
        self.offset = offset

    def __get__(self, holder: "Holder", owner: object) -> int:
        return holder.state[self.offset]

    def __set__(self, holder: "Holder", value: int) -> None:
        holder.state[self.offset] = value


class Row:
    """Named bytes of the state, by default one for each seat."""

    def __init__(self, offset: int, size: int = 8) -> None:
        self.offset = offset
        self.size = size

    def __get__(self, holder: "Holder", owner: object) -> memoryview:
        return memoryview(holder.state)[self.offset : self.offset + self.size]


class Game:
    """A match, or one seat's view of it. A mode writes deck, deal, offer, play and scores."""

    FIELDS = 0  # bytes of the mode's own fields
    PILES = 8
    RACES = False
    TEAM = False  # everyone wins or loses together
    LOWEST_WINS = False
    PATIENT = False  # it goes at its people's pace, and no bot ever plays for one of them
    REVISED = False  # its states have that bit set, which tells them from version 1's
    PAUSES = b"\0"  # for each event, the tenths of a second that it stays on screen
    TIE_BREAK_TEXT = ""  # why the winners are fewer than those with the best score
    RECORD_TEXT = "best buzz: %d ms"  # or what `record_figure` gives
    TEAM_RECORD_ROW = -1  # in the save, for a team game that has `par` and `stars`

    players = Field(1)
    option = Row(6, 3)
    phase = Field(9)
    waiting = Field(10)  # a bit for each seat that must act
    news = Field(11)  # counts events
    event = Field(12)
    actor = Field(13)
    detail = Field(14)
    extra = Field(15)
    race = Field(16)  # counts races
    # A bit for each seat that is not ranked, and whose score must be no better than any other.
    # In a PATIENT game it takes turns while the others race.
    unranked_seats = 0

    def __init__(self, state: bytearray) -> None:
        self.state = state
        self.bounds = OWN + self.FIELDS

    if False:  # written by each mode; declared here for the type checker, at no cost in RAM

        def deck(self) -> list[int]: ...
        def deal(self) -> None: ...
        def offer(self, seat: int) -> list[int]: ...
        def play(self, seat: int, action: int) -> None: ...
        def scores(self) -> list[int]: ...
        def conceal(self, seat: int) -> None: ...
        def bot(self, seat: int, level: int) -> int: ...
        def wins_race(self, seat: int, action: int) -> bool: ...
        def reaction_ms(self, seat: int, level: int) -> int: ...
        def timed(self, action: int, ms: int) -> int: ...

    @staticmethod
    def options(players: int) -> tuple:
        """Up to three of (name, default, allowed values); (0, 1) is off or on."""
        return ()

    def choices(self, seat: int) -> list[int]:
        """The seat's legal actions, the likely ones first."""
        if seat >= 0 and self.waiting >> seat & 1:
            return self.offer(seat)
        return [TIMEOUT] if seat == NOBODY and self.limit_ms() else []

    def allows(self, seat: int, action: int) -> bool:
        return action in self.choices(seat)

    def apply(self, seat: int, action: int) -> None:
        if not isinstance(action, int) or not self.allows(seat, action):
            raise IllegalAction("seat %s may not play action %s now" % (seat, action))
        self.play(seat, action)

    def view(self, seat: int) -> "Game":
        """A copy that holds only what the seat may know."""
        view = type(self)(bytearray(self.state))
        view.state[2:6] = b"\0\0\0\0"
        view.conceal(seat)
        return view

    def public_view(self) -> "Game":
        """What everyone may know. Each seat's view hides what only the other knows."""
        return self.view(0).view(1)

    def bot_view(self, seat: int, seed: int) -> "Game":
        """The seat's view, with dice of its own for `bot` and `reaction_ms`."""
        view = self.view(seat)
        view._keep(mix(seed))
        return view

    def over(self) -> bool:
        return self.phase == _OVER

    def winners(self) -> list[int]:
        scores = self.scores()
        best = min(scores) if self.LOWEST_WINS else max(scores)
        return [seat for seat in self.seats(~self.unranked_seats) if scores[seat] == best]

    def record_figure(self, seat: int) -> int:
        """What the seat's result puts towards its personal record, or 0 for nothing."""
        return 0

    def racing(self) -> bool:
        """Whether reaction time decides who acts."""
        return False

    def limit_ms(self) -> int:
        """How long this race lasts before TIMEOUT, or 0 for no limit."""
        return 0

    def pause_ms(self) -> int:
        return self.PAUSES[self.event] * 100

    def seats(self, mask: int = 255) -> list[int]:
        return [seat for seat in range(self.players) if mask >> seat & 1]

    def others(self, seat: int) -> list[int]:
        """The other seats, clockwise from this one."""
        players = self.players
        return [other % players for other in range(seat + 1, seat + players)]

    def everyone(self) -> int:
        return (1 << self.players) - 1

    def announce(self, event: int, actor: int = 0, detail: int = 0, extra: int = 0) -> None:
        self.state[11:16] = bytes((self.news + 1 & 255, event, actor, detail, extra))

    def ask(self, phase: int, waiting: int) -> None:
        self.phase = phase
        self.waiting = waiting

    def start_race(self, phase: int, waiting: int) -> None:
        self.ask(phase, waiting)
        self.race = self.race + 1 & 255

    def finish(self) -> None:
        self.ask(_OVER, 0)

    def _number(self) -> int:
        state = self.state
        return state[2] | state[3] << 8 | state[4] << 16 | state[5] << 24

    def _keep(self, number: int) -> None:
        self.state[2:6] = number.to_bytes(4, "little")

    def roll(self, sides: int) -> int:
        number = advance(self._number())
        self._keep(number)
        return number % sides

    def pick(self, items: list[int]) -> int:
        return items[self.roll(len(items))]

    def shuffled(self, items: list[int]) -> list[int]:
        self._keep(shuffle(items, self._number()))
        return items

    def size(self, pile: int) -> int:
        return self.state[self.bounds + pile + 1] - self.state[self.bounds + pile]

    def pile(self, pile: int) -> list[int]:
        state = self.state
        return list(state[state[self.bounds + pile] : state[self.bounds + pile + 1]])

    def cards(self) -> list[int]:
        """Every card in the match, wherever it lies."""
        return list(self.state[self.state[self.bounds] :])

    def top(self, pile: int) -> int:
        return self.state[self.state[self.bounds + pile + 1] - 1]

    def arrange(self, pile: int, cards: list[int]) -> None:
        """Rewrite a pile with as many cards as it had."""
        start = self.state[self.bounds + pile]
        self.state[start : start + len(cards)] = bytes(cards)

    def gather(self, pile: int, cards: "list[int] | bytes") -> None:
        """Empty every pile, and make these cards one of them."""
        start = self.bounds + self.PILES + 1
        edges = [start] * (pile + 1) + [start + len(cards)] * (self.PILES - pile)
        self.state[self.bounds :] = bytes(edges) + bytes(cards)

    def move(self, card: int, source: int, target: int, under: bool = False) -> None:
        """Move the topmost such card onto another pile, or under it."""
        state, bounds = self.state, self.bounds
        old = state[bounds + source + 1] - 1
        while state[old] != card:
            old -= 1
        new = state[bounds + target + (not under)]
        self._relocate(old, state[old : old + 1], source, target, new)

    def draw(self, source: int, target: int, count: int = 1) -> None:
        """Move top cards as if one by one, as far as they last."""
        state, bounds = self.state, self.bounds
        end = state[bounds + source + 1]
        start = max(end - count, state[bounds + source])
        cards = list(state[start:end])
        cards.reverse()
        self._relocate(start, bytearray(cards), source, target, state[bounds + target + 1])

    def _relocate(self, old: int, cards: bytearray, source: int, target: int, new: int) -> None:
        """Take the cards that lie from `old` on, and put them in before what lies at `new`."""
        state, bounds, count = self.state, self.bounds + 1, len(cards)
        if source < target:
            state[old:new] = state[old + count : new] + cards
            count = -count
        else:
            state[new : old + count] = cards + state[new:old]
            source, target = target, source
        for index in range(bounds + source, bounds + target):
            state[index] += count

    def reshuffle(self, source: int, target: int) -> None:
        self.draw(source, target, 255)
        self.arrange(target, self.shuffled(self.pile(target)))

    def hide(self, pile: int, face_up: int = 0, piles: int = 1) -> None:
        """Cover a pile, or several neighbours, but for the last one's top cards."""
        state = self.state
        start, end = state[self.bounds + pile], state[self.bounds + pile + piles] - face_up
        if start < end:
            state[start:end] = b"\xff" * (end - start)

    def hide_all_but(self, seat: int, last_pile: int, face_up: int = 0) -> None:
        """Cover the other hands, and the piles after them up to `last_pile`."""
        self.hide(0, 0, seat)
        self.hide(seat + 1, face_up, last_pile - seat)

    def hide_others(self, row: memoryview, seat: int) -> None:
        own = row[seat]
        row[:] = b"\xff" * 8
        row[seat] = own
