"""Quiz Buzzer: someone reads out questions. The fastest press answers, and says if it was right."""

from engine.game import MISS, OWN, Game, Row
from engine.modes.reflex import human_time

BUZZING, ANSWERING = 0, 1  # phases
READY, BUZZED = 0, 1  # events
PRESS, RIGHT, WRONG = 0, 1, 2  # actions


class Rules(Game):
    FIELDS = 8
    RACES = True
    PAUSES = bytes((15, 20))

    points = Row(OWN)

    @staticmethod
    def options(players: int) -> tuple:
        return (("target", 5, (3, 5, 10)),)

    def deck(self) -> list[int]:
        return []

    def deal(self) -> None:
        self.gather(0, [])
        self.start_race(BUZZING, self.everyone())

    def racing(self) -> bool:
        return self.phase == BUZZING

    def offer(self, seat: int) -> list[int]:
        return [PRESS, MISS] if self.racing() else [RIGHT, WRONG]

    def wins_race(self, seat: int, action: int) -> bool:
        return action == PRESS

    def play(self, seat: int, action: int) -> None:
        if action == PRESS:
            self.announce(BUZZED, seat)
            self.ask(ANSWERING, 1 << seat)
            return
        if action == MISS and self.waiting != 1 << seat:  # a false start sits this question out
            self.waiting &= ~(1 << seat)
            return
        self.points[seat] += action == RIGHT
        if self.points[seat] == self.option[0]:
            self.finish()
        else:
            self.announce(READY)
            self.start_race(BUZZING, self.everyone())

    def scores(self) -> list[int]:
        return list(self.points)[: self.players]

    def conceal(self, seat: int) -> None:
        """Nothing is secret."""

    def reaction_ms(self, seat: int, level: int) -> int:
        return human_time(self, 9000 - 2000 * level)

    def bot(self, seat: int, level: int) -> int:
        return PRESS if self.racing() else self.pick([RIGHT, WRONG])
