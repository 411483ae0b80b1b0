"""Quiz Night for phones and the TV. docs/quiz.md has the fields of `quiz`."""

from buzzdeck.describe import parts
from buzzdeck.describe.describer import Describer
from buzzdeck.describe.words import seconds, sentences
from engine.game import MISS, TIMEOUT
from engine.modes import quizmaster as rules

_EVENTS = "begin chosen question armed buzz early right wrong passed point bench vacant end"
_SCORES, _PLAYERS, _MORE = "Correct a score", "Who plays", "More"
_PLAIN = {
    rules.CLAIM: ("Be the quizmaster", "I am the quizmaster", ""),
    rules.DECLINE: ("Ask to be a contestant", "I want to play", ""),
    rules.ARM: ("Arm the buzzers", "", ""),
    rules.RESET: ("Disarm the buzzers", "Disarm, and clear the line", _MORE),
    rules.RESIGN: ("Hand over to another quizmaster", "", _MORE),
    MISS: ("Press too soon", "", ""),
    TIMEOUT: ("Leave the table", "", ""),
}


class Description(Describer):
    view: rules.Rules
    GOAL = "Buzz first, and give the quizmaster the right answer. Each one is a point."

    def description(self) -> dict:
        return dict(super().description(), quiz=self.quiz())

    def quiz(self) -> dict:
        view, answering = self.view, self.view.answering()
        return {
            "state": self._state(),
            "question": view.question(),
            "limit": view.option[0],
            "master": self._master(),
            "answering": answering if answering >= 0 else None,
            "right": view.line[view.marked] if view.solved else None,
            "order": self._order(),
            "arming": view.race,
            "early": list(view.early[: view.players]),
            "ranked": view.ranked_seats(),
            "claim": rules.CLAIM,
        }

    def _state(self) -> str:
        view = self.view
        if view.over():
            return "over"
        if view.phase == rules.BETWEEN and not view.question():
            return "ready"
        if view.answering() >= 0:
            return "answering"
        return ("choosing", "finished", "reading", "armed")[view.phase]

    def _master(self) -> "int | None":
        return None if self.view.phase == rules.CHOOSING else self.view.master

    def _order(self) -> list[dict]:
        view, order = self.view, []
        for place, seat in enumerate(view.order()):
            ms, right = view.time(seat), view.solved and place == view.marked
            mark = "wrong" if place < view.marked else "right" if right else ""
            text = seconds(ms) if ms else "late"
            order.append({"seat": seat, "ms": ms or None, "text": text, "mark": mark})
        return order

    # The table.

    def lay_out(self) -> list[dict]:
        return []

    def listing(self) -> "dict | None":
        rows = []
        for press in self._order():
            mark = "current" if press["seat"] == self.view.answering() else press["mark"]
            rows.append(parts.row(self.names[press["seat"]], press["text"], mark))
        return parts.listing("Order of presses", rows)

    def round(self) -> "int | None":
        return self.view.question() or None

    def progress(self) -> str:
        question, limit = self.view.question(), self.view.option[0]
        return "Question %d%s" % (question, " of %d" % limit if limit else "") if question else ""

    def awaited(self, seat: int) -> bool:
        """Pages light up whoever is, so it is only the one who has the floor."""
        return seat == self.view.answering()

    def note(self, seat: int) -> str:
        if seat == self._master():
            return "quizmaster"
        return "sits out" if self.is_out(seat) else ""

    def is_out(self, seat: int) -> bool:
        return seat != self._master() and seat not in self.view.ranked_seats()

    # What to do.

    def ask(self) -> str:
        view, state = self.view, self._state()
        if state == "choosing":
            return "Who is the quizmaster?"
        if self.seat != view.master:
            if state == "reading":
                return "Listen. Do not press yet."
            return "Buzz to join the line" if state == "answering" else "Buzz if you know it!"
        if state == "reading":
            return "Read the question, then arm the buzzers."
        if state == "answering":
            return "Is %s right?" % self.names[view.answering()]
        if state == "armed":
            return "The others may still buzz." if view.pressed else "Armed. Nobody has buzzed yet."
        return "That was the last question." if view.is_last() else "Ready when you are."

    def waiting(self) -> str:
        view, state = self.view, self._state()
        if state == "answering":
            answering = view.answering()
            return (
                "Your answer?" if answering == self.seat else self.cast.does(answering, "answer.")
            )
        if state == "armed":
            return "The others may still buzz." if view.pressed else "The buzzers are armed."
        if state == "choosing":
            return "Who is the quizmaster?"
        if state == "reading":
            return "Listen to the question."
        return "Waiting for %s, the quizmaster" % self.names[view.master]

    def hint(self) -> str:
        if self.view.phase == rules.CHOOSING:
            return "The quizmaster asks the questions. Everyone else just waits."
        return "You are sitting out." if self.seated and self.is_out(self.seat) else ""

    def race(self) -> dict:
        armed = self.view.phase == rules.ARMED
        live = armed and bool(self.view.choices(self.seat))
        return {"label": "Buzz!" if armed else "Wait...", "urgent": live, "wrong": "Too soon!"}

    def choice(self, action: int) -> dict:
        view = self.view
        if action >= rules.BUZZ:
            return parts.choice("Buzz", final=False)
        if action == rules.NEXT:
            return parts.choice("Ask question %d" % (view.question() + 1), final=False)
        if action == rules.PASS:  # it is confirmed, as it appears where the arming was touched
            return parts.choice("Pass the question")
        if action == rules.END:
            alone = view.phase == rules.CHOOSING or view.phase == rules.BETWEEN and view.is_last()
            return parts.choice("End the quiz", group="" if alone else _MORE)
        if action in _PLAIN:
            label, short, group = _PLAIN[action]
            return parts.choice(label, short=short, group=group, final=False)
        return self._choice_about(action & 7, action & ~7)

    def _choice_about(self, seat: int, deed: int) -> dict:
        name = self.names[seat]
        label, short, group = {
            rules.RIGHT: ("Mark %s right", "Right", ""),
            rules.WRONG: ("Mark %s wrong", "Wrong", ""),
            rules.GIVE: ("Give %s a point", name + " +1", _SCORES),
            rules.TAKE: ("Take a point from %s", name + " \u22121", _SCORES),
            rules.BENCH: ("Bring %s back" if self.is_out(seat) else "Sit %s out", "", _PLAYERS),
        }[deed]
        return parts.choice(label % name, short=short, player=seat, group=group, final=False)

    # What has happened.

    def presses(self) -> list[dict]:
        if self.view.event != rules.BUZZED:
            return []
        timed = [press for press in self._order() if press["ms"]]
        return [parts.press(each["seat"], each["ms"], each["mark"] == "wrong") for each in timed]

    def event(self) -> dict:
        view = self.view
        actor = None if view.event == rules.BEGUN else view.actor
        return parts.event(_EVENTS.split()[view.event], self._event_text(), actor)

    def _event_text(self) -> str:
        view, event = self.view, self.view.event
        if event == rules.BEGUN:
            return "Welcome to quiz night."
        if event == rules.ASKED:
            return "Question %d." % view.question()
        if event == rules.OPENED:
            return "The buzzers are armed."
        if event == rules.ENDED:
            return "The quiz is over."
        if event == rules.PASSED:
            wrong = "" if view.actor == view.master else self.cast.does(view.actor, "are wrong.")
            return sentences(wrong, "Nobody gets question %d." % view.question())
        deeds = {
            rules.CHOSEN: "are the quizmaster.",
            rules.BUZZED: "buzz.",
            rules.EARLY: "press too soon.",
            rules.SCORED: "are right!",
            rules.MISSED: "are wrong.",
            rules.CORRECTED: "gain a point." if view.detail == rules.GIVE else "lose a point.",
            rules.BENCHED: "sit out." if self.is_out(view.actor) else "play again.",
            rules.VACATED: "hand over." if view.detail == rules.RESIGN else "have left.",
        }
        return self.cast.does(view.actor, deeds[event])
