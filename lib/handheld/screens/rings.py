"""The picture games: two cards, each a ring of eight pictures."""

from engine import const
from engine.catalog import mode_row
from engine.dice import mix, shuffle
from engine.modes import pictures as rules
from handheld.art.pictures import NAMES, SHEET
from handheld.screens.racing import RaceScreen

# Clockwise from the top, as x and y within a card.
PLACES = bytes((26, 3, 44, 7, 49, 22, 44, 37, 26, 41, 8, 37, 3, 22, 8, 7))
# Rows in the table of modes.
_WELL = const(1)
_POTATO = const(2)
_GIFT = const(3)
_GOALS = (
    "Match your card with the pile to take it. Most cards wins.",
    "Match your card with the well to drop it. Lose them all to win.",
    "Match your card with another's to pass yours on. Fewest wins.",
    "Match the pile with another's card to give it away. Fewest wins.",
    "Find the picture that is there three times. Most cards wins.",
)


def _name(picture: int) -> str:
    start = 0
    for _ in range(picture):  # splitting would make 57 strings, while everyone waits
        start = NAMES.find(",", start) + 1
    end = NAMES.find(",", start)
    return NAMES[start:end] if end > 0 else NAMES[start:]


class Screen(RaceScreen):
    view: "rules.PictureRace"
    PUBLIC_NEWS = True
    WINS = (rules.WON, rules.PRACTISED, rules.ROUND_OVER)

    def _target(self, turns: int) -> int:
        targets = self.view.targets(self.seat)
        return targets[turns % len(targets)]

    def _shuffled(self, pictures: list[int]) -> list[int]:
        shuffle(pictures, mix(self.view.layout << 16 | pictures[0] << 8 | pictures[1]))
        return pictures

    def ring(self, target: int) -> list[int]:
        target = self._target(target)
        return [target << 8 | each for each in self._shuffled(self.view.ring(self.seat, target))]

    def draw_card(self, x: int, pictures: list[int], label: str, note: str) -> None:
        canvas = self.canvas
        canvas.card(x, 0, 63, 55)
        for place, picture in enumerate(pictures):
            canvas.sprite(SHEET, picture & 255, x + PLACES[2 * place], PLACES[2 * place + 1])
        canvas.text(label, x + 32, 20, 1)
        canvas.text(note, x + 32, 29, 1)

    def _draw_pile(self, x: int, pile: int) -> None:
        view = self.view
        label = self.names[pile] if pile < 8 else "Well" if view.state[0] == _WELL else "Pile"
        count = view.score(pile) if pile < 8 and view.state[0] != _POTATO else view.size(pile)
        pictures = self._shuffled(rules.pictures(view.top(pile)))
        self.draw_card(x, pictures, label, "trial" if view.practice else str(count))

    def draw_race(self, target: int) -> None:
        kept, blanked = self.view.faces(self.seat, self._target(target))
        self._draw_pile(0, kept)
        self._draw_pile(65, blanked)

    def draw_sweep(self, target: int) -> None:
        self._draw_pile(0, self.view.faces(self.seat, self._target(target))[0])
        self.canvas.card(65, 0, 63, 55)

    def cursor(self, place: int) -> None:
        self.canvas.invert(PLACES[2 * place] - 1, PLACES[2 * place + 1] - 1, 13, 13)

    def prompt(self) -> str:
        if len(self.view.targets(self.seat)) > 1:
            return "tap: other player  hold: buzz"
        return "see the match? hold down"

    def draw_out(self, fault: str) -> None:
        view = self.view
        if not view.contenders() >> self.seat & 1:
            text = "You are rid of your cards!\nSit back until the next round."
        elif view.waiting >> self.seat & 1:
            text = fault
        else:
            cost = "" if view.practice else " You are fined."
            text = "%s%s\nWait for the next card." % (fault or "Missed.", cost)
        self.canvas.paragraph(text, 18)

    def _outcome(self) -> str:
        view = self.view
        target = self.names[view.extra]
        if view.event == rules.PRACTISED:
            return "%d more to practise" % view.practice if view.practice else "Now for real!"
        if view.event == rules.ROUND_OVER:
            return "%s lost the round" % target
        if view.state[0] in (_POTATO, _GIFT):
            return "%s got the card%s" % (target, "s" * (view.state[0] == _POTATO))
        return "%s now: %d" % (
            "Cards left" if view.LOWEST_WINS else "Score",
            view.score(view.actor),
        )

    def news(self) -> None:
        view, canvas = self.view, self.canvas
        if view.event == rules.DEALT:
            canvas.text(mode_row(view.state[0])[1] + ": get ready!", 64, 2, 1)
            canvas.paragraph(_GOALS[view.state[0]], 18)
        elif view.event == rules.RETRY:
            canvas.paragraph("Everyone missed!\nSame cards again.", 18)
        else:
            canvas.card(0, 0, 21, 21, view.actor == self.seat)
            canvas.sprite(SHEET, view.detail, 5, 5)
            canvas.text(self.names[view.actor] + " won it!", 27, 2)
            canvas.text("with the " + _name(view.detail), 27, 12)
            canvas.text(self._outcome(), 64, 24, 1)
            self.times(36)
