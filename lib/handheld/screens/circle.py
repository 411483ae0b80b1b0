"""The three co-operative lizard games."""

from engine.modes import circle_share as rules
from engine.modes.lizards import NO_CARD
from handheld.screens import lizards, screen


class Screen(screen.Screen):
    view: "rules.Rules"

    def _open_seats(self) -> list[int]:
        return self.view.seats(self.view.opened & ~(1 << self.seat))

    def looks(self) -> int:
        return 1 + len(self._open_seats())

    def label(self, key: int) -> str:
        return (
            ("keep all", "lay open", "take back")[key - rules.PASS]
            if key >= rules.PASS
            else "pass it"
        )

    def _demand(self) -> str:
        view = self.view
        if view.MUST_LAY:
            return "Pass any card"
        return "Pass %s or %s" % (lizards.colour(view.sign), lizards.pattern(view.sign))

    def draw(self, key: int) -> None:
        view, canvas = self.view, self.canvas
        seat = self._open_seats()[-2 - key] if key < -1 else self.seat
        canvas.text("#%d" % view.rounds, 128, 0, 2)
        canvas.text(self._demand(), 0, 0)
        lizards.draw_hand(canvas, view.pile(seat), key if key >= 0 else view.laid[seat])
        if key < 0:
            text = self.names[seat] + ": laid open" if view.opened >> seat & 1 else self.status()
        elif key == rules.PASS:
            text = "Keep your cards" if view.offer(seat) != [key] else "None of yours may go"
        elif key > rules.PASS:
            text = "A whole lizard!" if key == rules.OPEN else "Rejoin the passing?"
        else:
            text = lizards.describe(key)
        canvas.text(text, 64, 45, 1)

    def news(self) -> None:
        view, canvas = self.view, self.canvas
        if not view.event:
            canvas.paragraph(
                "You are one team.\n\nPass cards until everyone holds a whole lizard.", 6
            )
            return
        got = view.received[self.seat]
        passers = view.seats(view.detail)
        if got != NO_CARD:
            giver = passers[passers.index(self.seat) - 1]
            lizards.draw_part(canvas, got, 4, 2)
            canvas.text(
                "Only you laid:" if giver == self.seat else "From " + self.names[giver], 54, 8
            )
            canvas.text(
                "it came back"
                if giver == self.seat
                else "a new " + lizards.describe(got).split()[2],
                54,
                18,
            )
        elif view.opened >> self.seat & 1:
            lizards.draw_hand(canvas, view.pile(self.seat))
        else:
            canvas.paragraph(
                "You kept your cards.\n%s passed one."
                % (self.who(view.detail) if passers else "Nobody"),
                12,
            )
        canvas.text(
            "%d of %d lizards are whole" % (len(view.seats(view.opened)), view.players), 64, 45, 1
        )
