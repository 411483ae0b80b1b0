"""Go Shark."""

from engine.modes import go_shark as rules
from engine.modes.ocean import DECK, FLIPPED
from handheld.art.ocean import SHEET as ICONS
from handheld.screens.ocean import OceanScreen, describe, type_name
from handheld.screens.screen import GROUP


class Screen(OceanScreen):
    view: "rules.Rules"
    PUBLIC_NEWS = True

    def order(self, actions: list[int]) -> list[int]:
        """Within each type, whoever is known to hold it comes first."""
        view = self.view
        if view.phase != rules.ASK:
            return actions
        hints, others = view.hints, view.players - 1

        def place(index: int) -> tuple[int, int, int]:
            ask = actions[index]
            return index // others, -(hints[ask & 7] >> (ask >> 3) & 1), index

        return [actions[index] for index in sorted(range(len(actions)), key=place)]

    def group(self, action: int) -> int:
        view = self.view
        if view.phase == rules.SHOW:
            return self.group_by_card(action)
        return GROUP | action & ~7 if view.phase == rules.ASK and view.players > 2 else action

    def label(self, key: int) -> str:
        if key >= GROUP:
            return "this type" if self.view.phase == rules.ASK else "this card"
        return ("ask", "do that", "show it")[self.view.phase]

    def _draw_types(self, chosen: int) -> None:
        """The hand as one card for each type, with how many it holds."""
        canvas, view = self.canvas, self.view
        canvas.text("Your matches: %d" % view.scores()[self.seat], 0, 0)
        canvas.text("Deck: %d" % view.size(DECK), 128, 0, 2)
        held = [each for each in range(6) if view.of_kind(self.seat, each)]
        for place, each in enumerate(held):
            x = 65 - 21 * len(held) // 2 + 21 * place
            canvas.card(x, 9, 19, 23, each == chosen)
            canvas.sprite(ICONS, each, x + 4, 11)
            canvas.text("x%d" % len(view.of_kind(self.seat, each)), x + 10, 23, 1)

    def draw(self, key: int) -> None:
        view, canvas = self.view, self.canvas
        if key >= 0 and view.phase == rules.SHOW:
            canvas.text("Show a card" if key >= GROUP else "Which way up?", 0, 0)
            self.draw_hand(key & 127)
            way = describe(key) if key >= GROUP else "Upside down" if key & FLIPPED else "Upright"
            aim = "Match %s's way up" if self.seat == view.turn else "Differ from %s's way"
            canvas.paragraph(way + "\n" + aim % self.names[view.turn + view.target - self.seat], 35)
            return
        chosen = key >> 3 & 7
        if key < 0:
            chosen, text = -1, self.status()
        elif view.phase == rules.ANSWER:
            chosen = view.wanted
            deed = "Hand them over" if key == rules.HAND_OVER else "Challenge: 50-50"
            if key == rules.CHALLENGE and view.scores()[self.seat]:
                deed = "Challenge: risks a match"
            text = "%s wants %s\n%s" % (self.names[view.turn], type_name(chosen), deed)
        elif key >= GROUP:
            text = "Your turn\nAsk for " + type_name(chosen)
        else:
            known = view.hints[key & 7] >> chosen & 1
            note = "Known to have some" if known else "Their matches: %d" % view.scores()[key & 7]
            text = "Ask %s for %s\n%s" % (self.names[key & 7], type_name(chosen), note)
        self._draw_types(chosen)
        canvas.paragraph(text, 35)

    def news(self) -> None:
        view, canvas, event = self.view, self.canvas, self.view.event
        if not event:
            canvas.paragraph("Go Shark\n\nAsk for types to make fours. Most matches wins.", 6)
            return
        asker, target = self.names[view.actor], self.names[view.target]
        canvas.text(asker, 38, 8, 2)
        canvas.text(target, 90, 8)
        if event >= rules.ASKER_WON:
            self.draw_card(view.shown[0], 46, 0, event != rules.ASKER_LOST)
            self.draw_card(view.shown[1], 67, 0, event == rules.ASKER_LOST)
        else:
            canvas.card(54, 1, 19, 21)
            canvas.sprite(ICONS, view.wanted, 58, 6)
        cards = "%d %s" % (view.detail, type_name(view.wanted))
        text = "%s asked for %s\n" % (asker, type_name(view.wanted))
        if event == rules.HAD_NONE:
            text += "None. Go shark: draw one!"
        elif event == rules.HANDED:
            text += "and got " + cards
        elif event == rules.CHALLENGED:
            text += target + " challenged!"
        elif event == rules.ASKER_LOST:
            text = "Different ways up:\nnothing moves"
        elif event != rules.ASKED:
            match = " and a match" * (event == rules.ASKER_STOLE)
            text = "Same way up: %s got\n%s%s" % (asker, cards, match)
        if view.extra:
            text += "\nMatch: " + self.who(view.extra)
        canvas.paragraph(text, 26)
