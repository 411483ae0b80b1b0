"""Quiz Night: a quizmaster asks the questions, arms the buzzers and marks the answers.

CHOOSING -- someone offers, or everyone declines --> BETWEEN, or READING if a question was open
BETWEEN  -- NEXT --> READING -- ARM --> ARMED -- RESET --> READING
READING, ARMED -- a right answer, a pass, or every contestant is wrong --> BETWEEN
any phase -- the quizmaster hands over, or leaves the table --> CHOOSING

READING is a race that nobody can win, so that an early press is noticed. ARMED is one race for
the whole question: each press joins the line, and the rest race on.
"""

from engine import const
from engine.game import MISS, OWN, TIMEOUT, Field, Game, Row
from engine.modes.reflex import human_time

# Phases.
CHOOSING = const(0)
BETWEEN = const(1)
READING = const(2)
ARMED = const(3)

# Actions.
CLAIM = const(0)
DECLINE = const(1)
NEXT = const(2)
ARM = const(3)
PASS = const(4)
RESET = const(5)
END = const(6)
RESIGN = const(7)
RIGHT = const(8)  # this and the next four, plus a contestant's seat
WRONG = const(16)
GIVE = const(24)
TAKE = const(32)
BENCH = const(40)  # sits them out, or brings them back
BUZZ = const(256)  # plus its ms, if it has a time

# Events.
BEGUN = const(0)
CHOSEN = const(1)
ASKED = const(2)
OPENED = const(3)
BUZZED = const(4)
EARLY = const(5)
SCORED = const(6)
MISSED = const(7)
PASSED = const(8)
CORRECTED = const(9)  # its detail is GIVE or TAKE
BENCHED = const(10)
VACATED = const(11)
ENDED = const(12)

_MOST = const(999)  # questions, or points
_LATEST_MS = const(60000)
_BOTS_QUESTIONS = const(5)  # if there is no limit
_A_DAY_MS = const(86_400_000)

# Where the numbers that outgrow a byte are kept, two bytes each.
_QUESTION = OWN + 6
_POINTS = OWN + 24  # by seat
_TIMES = OWN + 40  # by seat


class Rules(Game):
    FIELDS = 56
    RACES = True
    PATIENT = True
    PAUSES = bytes((10, 20, 0, 0, 0, 0, 15, 0, 15, 0, 0, 0, 15))
    RECORD_TEXT = "best score: %d"

    unranked_seats = Field(OWN)  # the quizmaster, and those who sit out
    master = Field(OWN + 1)
    pressed = Field(OWN + 2)  # how many are in the line
    marked = Field(OWN + 3)  # how many of those, from its front, have been wrong
    solved = Field(OWN + 4)  # whether the one after them was right
    resume = Field(OWN + 5)  # the phase to go on with, once there is a quizmaster
    line = Row(OWN + 8)
    early = Row(OWN + 16)  # counts each seat's early presses

    @staticmethod
    def options(players: int) -> tuple:
        return (("question_limit", 0, (0, 3, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200, 250)),)

    def deck(self) -> list[int]:
        return []

    def deal(self) -> None:
        self.gather(0, [])
        self.resume = BETWEEN
        self.ask(CHOOSING, self.everyone())

    # How it stands.

    def question(self) -> int:
        return self._word(_QUESTION)

    def points(self, seat: int) -> int:
        return self._word(_POINTS + 2 * seat)

    def time(self, seat: int) -> int:
        """Of a seat in the line, in ms; 0 if its press had none."""
        return self._word(_TIMES + 2 * seat)

    def is_last(self) -> bool:
        return self.question() >= (self.option[0] or _MOST)

    def order(self) -> list[int]:
        return list(self.line[: self.pressed])

    def answering(self) -> int:
        """The seat, or -1."""
        return self.line[self.marked] if self.phase == ARMED and self.marked < self.pressed else -1

    def racing(self) -> bool:
        return self.phase in (READING, ARMED)

    def ranked_seats(self) -> list[int]:
        return self.seats(~self.unranked_seats)

    def scores(self) -> list[int]:
        return [
            0 if self.unranked_seats >> seat & 1 else self.points(seat) for seat in self.seats()
        ]

    def record_figure(self, seat: int) -> int:
        return self.scores()[seat]

    def conceal(self, seat: int) -> None:
        """Nothing is secret."""

    # What may be done.

    def choices(self, seat: int) -> list[int]:
        """The quizmaster may always act, and one who has declined may yet offer."""
        if not self.over() and 0 <= seat < self.players:
            if self.phase == CHOOSING or seat == self.master:
                return self.offer(seat)
        return super().choices(seat)

    def offer(self, seat: int) -> list[int]:
        if self.phase == CHOOSING:
            return [CLAIM] + [DECLINE] * (self.waiting >> seat & 1) + [END] * (self.question() > 0)
        if seat != self.master:
            return [MISS] if self.phase == READING else [BUZZ, MISS]
        ranked, answering = self.ranked_seats(), self.answering()
        scores = [GIVE + each for each in ranked if self.points(each) < _MOST]
        scores += [TAKE + each for each in ranked if self.points(each)]
        if self.phase == READING:
            return [ARM, PASS] + scores + [END, RESIGN]
        if self.phase == ARMED:
            marks = [RIGHT + answering, WRONG + answering] if answering >= 0 else []
            return marks + [PASS] + scores + [END, RESET]
        if self.is_last():
            return [END] + scores
        benches = [BENCH + each for each in self.seats(~(1 << seat)) if [each] != ranked]
        return [NEXT] + scores + benches + [END, RESIGN]

    def allows(self, seat: int, action: int) -> bool:
        if action == TIMEOUT:  # the host plays it for someone who has left
            return seat in self.seats(self.waiting) and self.offer(seat)[0] < MISS
        return (BUZZ if BUZZ < action <= BUZZ + _LATEST_MS else action) in self.choices(seat)

    def wins_race(self, seat: int, action: int) -> bool:
        return self.phase == ARMED and action >= BUZZ

    def timed(self, action: int, ms: int) -> int:
        return BUZZ + min(ms, _LATEST_MS) if action >= BUZZ else action

    # What it does.

    def play(self, seat: int, action: int) -> None:
        if action == END:
            self.announce(ENDED, seat)
            self.finish()
        elif self.phase == CHOOSING:
            self._choose(seat, action)
        elif action >= BUZZ:
            self._join_line(seat, action - BUZZ)
        elif action == MISS:
            self.early[seat] = self.early[seat] + 1 & 255
            self.announce(EARLY, seat)
        elif action in (RESIGN, TIMEOUT):
            self.resume = READING if self.racing() else BETWEEN
            self.announce(VACATED, seat, action)
            self.ask(CHOOSING, self.everyone() & ~self.unranked_seats)
        elif action >= RIGHT:
            self._deal_with(action & 7, action & ~7)
        elif action == ARM:
            self.announce(OPENED, seat)
            self.start_race(ARMED, self.everyone() & ~self.unranked_seats)
        elif action == PASS:
            self._close(PASSED, seat)
        else:
            self._set_word(_QUESTION, self.question() + (action == NEXT))
            self.announce(ASKED, seat)
            self._read()

    def _choose(self, seat: int, action: int) -> None:
        self.waiting &= ~(1 << seat)
        if action != CLAIM:
            if self.waiting:
                return
            seat = self.ranked_seats()[-1]  # bots have the last seats
        if self.event == VACATED and self.detail == RESIGN:
            self.unranked_seats &= ~(1 << self.master)  # they play on as a contestant
        self.master = seat
        self.unranked_seats |= 1 << seat
        if not self.ranked_seats():
            self.unranked_seats = 1 << seat
        self.announce(CHOSEN, seat)
        if self.resume == READING:
            self._read()
        else:
            self.ask(BETWEEN, 1 << seat)

    def _read(self) -> None:
        self.pressed = self.marked = self.solved = 0
        self.start_race(READING, self.everyone() & ~self.unranked_seats | 1 << self.master)

    def _join_line(self, seat: int, ms: int) -> None:
        """A press that the link held up still goes ahead of slower ones that are not yet marked."""
        line, place = self.line, self.pressed
        while place > self.marked and 0 < ms < self.time(line[place - 1]):
            line[place] = line[place - 1]
            place -= 1
        line[place] = seat
        self.pressed += 1
        self._set_word(_TIMES + 2 * seat, ms)
        self.waiting = self.waiting & ~(1 << seat) | 1 << self.master
        self.announce(BUZZED, seat)

    def _deal_with(self, seat: int, deed: int) -> None:
        if deed == BENCH:
            self.unranked_seats ^= 1 << seat
            self.announce(BENCHED, seat)
        elif deed == WRONG:
            self.marked += 1
            self.announce(MISSED, seat)
            if self.marked == len(self.ranked_seats()):
                self._close(PASSED, seat)
        else:
            points = self.points(seat) + (-1 if deed == TAKE else 1)
            self._set_word(_POINTS + 2 * seat, min(points, _MOST))
            if deed == RIGHT:
                self.solved = True
                self._close(SCORED, seat)
            else:
                self.announce(CORRECTED, seat, deed)

    def _close(self, event: int, actor: int) -> None:
        self.announce(event, actor)
        self.ask(BETWEEN, 1 << self.master)

    def _word(self, offset: int) -> int:
        return self.state[offset] << 8 | self.state[offset + 1]

    def _set_word(self, offset: int, number: int) -> None:
        self.state[offset : offset + 2] = number.to_bytes(2, "big")

    # Bots.

    def reaction_ms(self, seat: int, level: int) -> int:
        return _A_DAY_MS if self.phase == READING else human_time(self, 3000 - 700 * level)

    def bot(self, seat: int, level: int) -> int:
        choices = self.choices(seat)
        if self.phase == CHOOSING:  # so that a person gets the part, if one wants it
            return DECLINE if DECLINE in choices else CLAIM
        if seat == self.master and self.answering() >= 0:
            return choices[self.roll(4) == 0]
        if self.phase == BETWEEN and not self.option[0] and self.question() >= _BOTS_QUESTIONS:
            return END
        return choices[0]
