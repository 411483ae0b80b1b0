"""Quiz Night's screen: a heading, the order of presses or the scores, and the choice at hand."""

from engine import const
from engine.modes import quizmaster as rules
from handheld.screens.racing import RaceScreen, in_seconds
from handheld.screens.screen import GROUP
from handheld.wording import counted, mid_sentence

HELP = (
    "One of you is the quizmaster, who asks the questions and marks the answers. The rest buzz.",
    "Wait until your screen says BUZZ. Press too soon, and you are locked out for two seconds.",
    "The fastest answers first, for a point. If that is wrong, the next in line may try.",
    "The quizmaster can correct scores, and ends the quiz. A question limit of 0 means no limit.",
)

_MORE = GROUP + 1
_GIVE = GROUP + 2
_TAKE = GROUP + 3
_BENCH = GROUP + 4
_LIST_Y = const(11)
_CHOICE_Y = const(45)

# For each action or group, what it does in full, and in a word or two for the bottom line.
_WORDS = {
    rules.CLAIM: ("I am the quizmaster", "that's me"),
    rules.DECLINE: ("I want to play", "play"),
    rules.NEXT: ("Go on to question %d", "ask it"),
    rules.ARM: ("Read it out, then arm", "arm"),
    rules.PASS: ("Pass this question", "pass"),
    rules.RESET: ("Disarm, and clear the line", "disarm"),
    rules.END: ("End the quiz, for everyone", "end it"),
    rules.RESIGN: ("Let another be quizmaster", "hand over"),
    rules.RIGHT: ("Mark %s right", "right"),
    rules.WRONG: ("Mark %s wrong", "wrong"),
    rules.GIVE: ("One more point for %s", "add"),
    rules.TAKE: ("One point off %s", "take"),
    rules.BENCH: ("%s sits out", "sit out"),
    _GIVE: ("Add a point...", "to whom"),
    _TAKE: ("Take a point...", "from whom"),
    _BENCH: ("Sit out, or bring back...", "whom"),
    _MORE: ("End the quiz, and more...", "open"),
}


def _kind(key: int) -> int:
    """An action, less any contestant's seat."""
    return key & ~7 if rules.RIGHT <= key < GROUP else key


class Screen(RaceScreen):
    view: rules.Rules
    WINS = (rules.SCORED,)
    PUBLIC_NEWS = True

    def sets_records(self) -> bool:
        """Knowing an answer is no feat of reaction."""
        return False

    def tune(self) -> str:
        """A buzz sounds for the room only when it is first in line."""
        view = self.view
        if view.event == rules.BUZZED and view.actor == view.answering():
            return "g-g-" if self.seat in (view.actor, view.master) or self.seat > 7 else ""
        if view.event == rules.MISSED and self.seat in (view.actor, view.answering()):
            return "E-C---" if self.seat == view.actor else "g-g-"
        return ""

    # The quizmaster's choices.

    def group(self, action: int) -> int:
        kind = _kind(action)
        if kind >= rules.GIVE:
            return _GIVE if kind == rules.GIVE else _TAKE if kind == rules.TAKE else _BENCH
        rare = kind in (rules.RESET, rules.RESIGN, rules.END)
        return _MORE if rare and action != self.view.choices(self.seat)[0] else action

    def hold_ms(self, key: int) -> int:
        """A contestant who leans on the button must not slip into the menu."""
        return 500 if key >= 0 or self.seat == self.view.master else 1000

    def label(self, key: int) -> str:
        return self._words(key)[1]

    def _words(self, key: int) -> tuple[str, str]:
        view, kind = self.view, _kind(key)
        full, short = _WORDS[kind]
        if kind == rules.BENCH and view.unranked_seats >> (key & 7) & 1:
            full, short = "%s plays again", "bring back"
        if kind == rules.NEXT:
            full %= view.question() + 1
        elif rules.RIGHT <= kind < GROUP:
            full %= self.names[key & 7]
        return full, short

    def draw(self, key: int) -> None:
        view, kind = self.view, _kind(key)
        if view.phase == rules.CHOOSING:
            self._heading("Who is the quizmaster?")
            self.canvas.paragraph(
                "Whoever asks the questions holds their button now.\nThe rest of you just wait.", 14
            )
        else:
            self._draw_question(kind >= rules.GIVE and kind != _MORE)
        if key >= 0:
            self._bar(self._words(key)[0], _CHOICE_Y)
        elif view.phase != rules.CHOOSING:
            self.canvas.text(self._standing(), 64, _CHOICE_Y, 1)

    def _standing(self) -> str:
        view = self.view
        if self.seat == view.master:
            return "Tap to pass, or for more" if view.racing() else ""
        if view.unranked_seats >> self.seat & 1:
            return "You are sitting out"
        return "You have " + counted(view.points(self.seat), "point")

    # A contestant's buzzer.

    def draw_race(self, target: int) -> None:
        view, canvas = self.view, self.canvas
        if view.phase == rules.READING:
            self._draw_question(True)
            canvas.text(self._standing(), 64, _CHOICE_Y, 1)
        elif view.pressed:
            self._draw_question(False)
            self._bar("BUZZ to join the line" if view.answering() >= 0 else "BUZZ!", _CHOICE_Y)
        else:
            canvas.text("Question %d" % view.question(), 64, 8, 1)
            canvas.text("B U Z Z !", 64, 26, 1)
            canvas.invert(0, 0, 128, 54)

    def prompt(self) -> str:
        return "do not press yet" if self.view.phase == rules.READING else "press to buzz"

    def draw_out(self, fault: str) -> None:
        self._heading(fault or "Buzzed!")
        if fault:
            self.canvas.paragraph("You are locked out for two seconds. Let go, and wait.", 18)

    # What everyone sees.

    def news(self) -> None:
        view = self.view
        if view.event == rules.BEGUN:
            self.canvas.paragraph("Welcome to quiz night!", 22)
        elif view.event == rules.CHOSEN:
            self.canvas.paragraph(self._is(view.master, "the quizmaster."), 22)
        else:
            self._draw_question(False)

    def _is(self, seat: int, what: str) -> str:
        return "%s %s %s" % (self.names[seat], "are" if seat == self.seat else "is", what)

    def _title(self) -> str:
        view, answering = self.view, self.view.answering()
        if view.phase == rules.READING:
            return "not armed" if self.seat == view.master else "listen"
        if answering >= 0:
            return "your answer?" if answering == self.seat else self.names[answering] + " answers"
        if view.phase == rules.ARMED:
            return "anyone else?" if view.pressed else "armed, no buzz yet"
        return self._is(view.line[view.marked], "right!") if view.solved else "passed"

    def _draw_question(self, scores: bool) -> None:
        """With the scores if they are asked for, or there are no presses to show."""
        view = self.view
        if view.over():
            self._heading("The quiz is over")
        elif view.question():
            self._heading("Q%d: %s" % (view.question(), self._title()))
        else:
            self._heading("Quizmaster: " + mid_sentence(self.names[view.master]))
        if scores or view.over() or not view.pressed:
            points = [(self.names[seat], str(view.points(seat))) for seat in view.ranked_seats()]
            self.canvas.pairs(points, _LIST_Y, 8)
        else:
            self._draw_line()

    def _draw_line(self) -> None:
        """Down two columns. An x is a wrong answer, and the one who has the floor is lit."""
        view, canvas = self.view, self.canvas
        for place, seat in enumerate(view.order()):
            x, y, ms = place // 4 * 67, _LIST_Y + place % 4 * 8, view.time(seat)
            canvas.text("x" if place < view.marked else str(place + 1), x + 1, y)
            canvas.text(self.names[seat], x + 8, y)
            canvas.text(in_seconds(ms)[:5] if ms else "late", x + 60, y, 2)
            if place == view.marked and (view.solved or view.racing()):
                canvas.invert(x, y - 1, 61, 9)

    def _heading(self, text: str) -> None:
        self.canvas.text(text, 64, 0, 1)
        self.canvas.invert(0, 8, 128, 1)

    def _bar(self, text: str, y: int) -> None:
        self.canvas.invert(0, y - 1, 128, 9)
        self.canvas.text(text, 64, y, 1)
