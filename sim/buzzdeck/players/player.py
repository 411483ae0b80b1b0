"""A simulated person: sees one handheld's screen, and only ever presses its button."""

import math
from typing import Any

from buzzdeck.hardware.unit import Unit
from buzzdeck.players.hands import HOLD_MS, TAP_MS, Hands, Script
from handheld.link.packet import IDLE


class Player(Hands):
    """Decides as a bot of some level would, from the seat's view, and acts at a person's pace."""

    think_ms = 1500

    def __init__(self, unit: Unit, seed: int = 0, level: int = 1) -> None:
        self.level = level
        self.gestures: list[int] = []  # for each decision
        super().__init__(unit, seed)

    def script(self) -> Script:
        while True:
            yield from self.act()

    def act(self) -> Script:
        unit, control = self.unit, self.control()
        playing = unit.page_name == "play"
        if playing and (unit.session.mood() == IDLE or unit.asleep and unit.app.light.steady):
            yield from self.push(TAP_MS)
        elif unit.page_name == "lesson":
            yield from self.push(TAP_MS if unit.asleep else HOLD_MS)
        elif unit.page_name == "options":  # held a little too long
            back = unit.page.rows[unit.page.index][0] == "Back to the game"
            yield from self.push(HOLD_MS if back else TAP_MS)
        elif self.open_race():
            yield from self.race(control)
        elif control and unit.page.turn and unit.app.light.steady:
            yield from self.turn(control)
        else:
            yield self.clock.now + 1000

    def mind(self, control: Any) -> Any:
        return control.screen.view.bot_view(control.screen.seat, self.random.getrandbits(29))

    def reaction_ms(self, race: Any) -> float:
        return self.mind(race).reaction_ms(race.screen.seat, self.level)

    def race(self, race: Any) -> Script:
        number, screen = race.number, race.screen

        def same() -> bool:
            return self.control() is race and race.number == number

        start = self.frame_time(race)
        if self.clock.now - start > 400:  # a second try, after a miss that cost nothing
            start = self.clock.now
        press_at = start + self.reaction_ms(race)
        action = self.mind(race).bot(screen.seat, self.level)
        if 0 < screen.view.limit_ms() <= press_at - start:
            yield from self.wait(math.inf, same)
        taps = 0
        while (
            same()
            and taps < 8
            and screen.ring(race.target)
            and action >> 8 != screen.ring(race.target)[0] >> 8
        ):
            taps += 1
            yield from self.push(TAP_MS)
        yield from self.wait(press_at - self.clock.now, same)
        if same():
            ring = screen.ring(race.target)
            self.gestures.append(taps + 1)
            if ring:
                yield from self.sweep_to(ring.index(action) if action in ring else 8, same)
            else:
                yield from self.push(TAP_MS)

    def turn(self, turn: Any) -> Script:
        actions, prompt, screen = turn.actions, turn.prompt, turn.screen

        def same() -> bool:
            return self.control() is turn and turn.actions == actions and turn.prompt == prompt

        action = self.mind(turn).bot(screen.seat, self.level)
        yield from self.wait(self.think_ms * self.random.uniform(0.5, 1.5), same)
        gestures = 0
        while same():
            wanted = action if action in turn.keys else screen.group(action)
            if wanted not in turn.keys:
                wanted = turn.keys[-1]  # the wrong list is open, and its last key goes back
            gestures += 1
            if turn.keys[turn.index] != wanted:
                yield from self.push(TAP_MS)
                continue
            yield from self.push(turn.hold_ms() + 40)
            if wanted == action:
                self.gestures.append(gestures)
                return
