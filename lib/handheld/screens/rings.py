"""The picture games: two cards, each a ring of pictures."""

from engine import const
from engine.catalog import mode_row
from engine.dice import mix, shuffle
from engine.game import MISS
from engine.modes import picture_deck
from engine.modes import pictures as rules
from handheld.art.marks import SHEET as MARKS
from handheld.art.pictures import NAMES, SHEET
from handheld.screens.faces import draw_face
from handheld.screens.racing import COUNTDOWN, RaceScreen, in_seconds
from handheld.wording import counted, mid_sentence

if False:  # for annotations only
    from typing import Any

# Clockwise from the top, as x and y within a card.
PLACES = bytes((26, 3, 44, 7, 49, 22, 44, 37, 26, 41, 8, 37, 3, 22, 8, 7))
EASY_PLACES = bytes((26, 3, 46, 8, 46, 36, 26, 41, 6, 36, 6, 8))
# Rows in the table of modes.
_WELL = const(1)
_POTATO = const(2)
_GIFT = const(3)
_CROSS = const(8)  # in the marks
_DEAD_HEAT_MS = const(5)
_ROWS = const(4)
_GOALS = (
    "Match your card with the pile to take it. Most cards wins.",
    "Match your card with the well to drop it. Lose them all to win.",
    "Match your card with another's to pass yours on. Fewest wins.",
    "Match the pile with another's card to give it away. Fewest wins.",
    "Find the picture that is there three times. Most cards wins.",
)
_TUNES = "CDEGAceg-...|gecAGEDC-...|cGcGeGeGg...|G-c-B-d-c-..|CEGDFAEGB-.."  # a second each


def _name(picture: int) -> str:
    start = 0
    for _ in range(picture):  # splitting would make 57 strings, while everyone waits
        start = NAMES.find(",", start) + 1
    end = NAMES.find(",", start)
    return NAMES[start:end] if end > 0 else NAMES[start:]


class Screen(RaceScreen):
    view: "rules.PictureRace"
    PUBLIC_NEWS = ALWAYS_SWEEPS = True
    WINS = (rules.WON, rules.PRACTISED, rules.ROUND_OVER)
    _missed_race = -1
    pick = match = _score_before_fine = 0  # in that race
    _last_seen: "tuple[rules.PictureRace, int] | None" = None  # a race's view, and the target

    def _target(self, turns: int) -> int:
        targets = self.view.targets(self.seat)
        return targets[turns % len(targets)]

    def _shuffled(self, pictures: list[int]) -> list[int]:
        shuffle(pictures, mix(self.view.layout << 16 | pictures[0] << 8 | pictures[1]))
        return pictures

    def _places(self) -> bytes:
        return EASY_PLACES if self.view.easy() else PLACES

    def ring(self, target: int) -> list[int]:
        target = self._target(target)
        return [target << 8 | each for each in self._shuffled(self.view.ring(self.seat, target))]

    def sets_records(self) -> bool:
        return not self.view.easy()

    # The race.

    def draw_card(self, x: int, pictures: list[int], label: str, note: str) -> None:
        canvas, places = self.canvas, self._places()
        canvas.card(x, 0, 63, 54)
        for place, picture in enumerate(pictures):
            canvas.sprite(SHEET, picture & 255, x + places[2 * place], places[2 * place + 1])
        canvas.text(label, x + 32, 20, 1)
        canvas.text(note, x + 32, 29, 1)

    def _draw_pile(self, x: int, pile: int) -> None:
        view = self.view
        label = self.names[pile] if pile < 8 else "Well" if view.state[0] == _WELL else "Pile"
        count = view.score(pile) if pile < 8 and view.state[0] != _POTATO else view.size(pile)
        pictures = self._shuffled(view.pictures(view.top(pile)))
        self.draw_card(x, pictures, label, "trial" if view.practice else str(count))

    def draw_race(self, target: int) -> None:
        self._last_seen = self.view, self._target(target)
        kept, blanked = self.view.faces(self.seat, self._last_seen[1])
        self._draw_pile(0, kept)
        self._draw_pile(65, blanked)

    def draw_sweep(self, target: int) -> None:
        self._draw_pile(0, self.view.faces(self.seat, self._target(target))[0])
        self.canvas.card(65, 0, 63, 54)

    def cursor(self, place: int) -> None:
        places = self._places()
        self.canvas.invert(places[2 * place] - 1, places[2 * place + 1] - 1, 13, 13)

    def prompt(self) -> str:
        if len(self.view.targets(self.seat)) > 1:
            return "tap: other player  hold: buzz"
        return "see the match? hold down"

    # A miss.

    def note_miss(self, target: int, action: int) -> None:
        self._missed_race, self.pick = self.view.race, action & 255
        self.match = self.view.answer(self.seat, self._target(target))
        self._score_before_fine = self.view.score(self.seat)

    def draw_out(self, fault: str) -> None:
        view = self.view
        racing = view.seats(view.contenders())
        if self.seat not in racing:
            self._draw_pile(0, racing[0])
            self._draw_pile(65, racing[1])
            self.canvas.text("You are safe", 0, 56)
        elif self._missed_race != view.race:  # it has rebooted since
            self.canvas.paragraph("You missed.\nWait for the next card.", 18)
        elif not view.option[1]:
            self.draw_miss(fault, "Look again!", False)
        elif view.practice:
            self.draw_miss(fault, "In a game, it costs 2 cards.")
        else:
            fine = abs(view.score(self.seat) - self._score_before_fine)  # the well may be short
            self.draw_miss(fault, "Fined %d. " % fine * bool(fine) + "Sit this one out.")

    def draw_miss(self, fault: str, cost: str, reveal: bool = True) -> None:
        canvas = self.canvas
        if self.pick == MISS:
            canvas.text(fault, 32, 17, 1)
        else:
            self._exhibit(32, "Wrong: not", self.pick, False)
        if reveal:
            self._exhibit(96, "The match", self.match, True)
        canvas.text(cost, 64, 44, 1)

    def _exhibit(self, middle: int, title: str, picture: int, filled: bool) -> None:
        canvas = self.canvas
        canvas.text(title, middle, 0, 1)
        canvas.card(middle - 10, 10, 21, 21, filled)
        canvas.sprite(SHEET, picture, middle - 5, 15)
        canvas.text(_name(picture), middle, 33, 1)

    # News.

    def tune(self) -> str:
        if self.view.event == rules.DEALT:
            return _TUNES.split("|")[self.view.state[0]] + COUNTDOWN
        return "G-" if self.view.event in self.WINS else ""

    def news(self) -> None:
        view, canvas = self.view, self.canvas
        race = view.race - (not view.over()) & 255  # the one that this is news of
        missed = self._missed_race == race
        if view.event == rules.DEALT:
            canvas.text(mode_row(view.state[0])[1] + ": get ready!", 64, 0, 1)
            canvas.paragraph(_GOALS[view.state[0]], 11)
            self.countdown()
        elif view.event == rules.RETRY and missed:
            self.draw_miss("No answer", "Everyone missed! Again.")
        elif view.event == rules.RETRY:
            canvas.paragraph("Everyone missed!\nSame cards again.", 18)
        else:
            # Everyone is waiting for this frame, so it holds only the verdict.
            canvas.text(self.names[view.actor] + " won it!", 25, 1)
            canvas.sprite(SHEET, view.detail, 5, 4)
            self.motion.at(160, self._draw_outcome, missed and self.pick != MISS)
            self.motion.at(280, self._draw_details, race)

    def _draw_outcome(self, missed: bool) -> None:
        canvas, actor = self.canvas, self.view.actor
        canvas.card(0, 0, 21, 19, actor == self.seat)
        canvas.text(self._outcome(), 25, 11)
        if missed:
            canvas.sprite(MARKS, _CROSS, 108, 3)
            canvas.sprite(SHEET, self.pick, 117, 1)
        else:
            draw_face(canvas, self.names[actor], 112, 1)

    def _outcome(self) -> str:
        view: Any = self.view
        target, times = self.names[view.extra], self.press_times
        if view.event == rules.PRACTISED:
            return "%d more to practise" % view.practice if view.practice else "Now for real!"
        if view.event == rules.ROUND_OVER:
            play_off = view.round > view.rounds() and not view.over()
            stuck = " are stuck" if view.extra == self.seat else " is stuck"
            return "Now a play-off!" if play_off else target + stuck
        rivals = [times[seat] for seat in view.others(view.actor) if times[seat] > 0]
        if rivals and min(rivals) <= times[view.actor]:
            close = times[view.actor] - min(rivals) < _DEAD_HEAT_MS
            return "a dead heat, by lot" if close else "with a head start"
        if view.state[0] in (_POTATO, _GIFT):
            return "passed to " + mid_sentence(target)
        return ("with " if picture_deck.CUSTOM else "with the ") + _name(view.detail)

    def _draw_details(self, race: int) -> None:
        """A beaten player is shown the match on the cards that they last saw, for a row less."""
        view, target = self._last_seen or (None, 0)
        if view and view.race == race and self.view.actor != self.seat:
            match = view.answer(self.seat, target)
            self.canvas.text("Your match: " + _name(match), 114, 21, 2)
            self.canvas.sprite(SHEET, match, 117, 18)
            self._draw_standings(_ROWS - 1)
        else:
            self._draw_standings(_ROWS)

    def _draw_standings(self, rows: int) -> None:
        """A full table shows the winner, this seat, whoever else pressed, and then the leaders."""
        view, times = self.view, self.press_times
        scores, sign = view.scores(), 8 if view.LOWEST_WINS else -8
        ranked = sorted(view.seats(), key=lambda seat: sign * scores[seat] + seat)
        wanted = [view.actor, self.seat] + [press[1] for press in self.presses()] + ranked
        shown = sorted(ranked, key=wanted.index)[:rows]
        unit = "left" if view.state[0] == _WELL else "kept" if view.LOWEST_WINS else ""
        for row, seat in enumerate([seat for seat in ranked if seat in shown]):
            place = 1 + len([score for score in scores if sign * score < sign * scores[seat]])
            lag = times[seat] - times[view.actor]
            time = "+" + in_seconds(lag) if lag > 0 else in_seconds(times[seat]) + " s"
            time = "wrong" if times[seat] < 0 else time if times[seat] else ""
            score = "%d %s" % (scores[seat], unit) if unit else counted(scores[seat], "pt")
            line = "%d %s" % (place, self.names[seat]), time, score
            self.motion.at(340 + 60 * row, self._draw_row, line, 54 - 8 * (rows - row))

    def _draw_row(self, line: tuple[str, str, str], y: int) -> None:
        self.canvas.text(line[0], 0, y)
        self.canvas.text(line[1], 82, y, 2)
        self.canvas.text(line[2], 128, y, 2)
