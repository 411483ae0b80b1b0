"""Abyssal Showdown."""

from engine.modes import abyssal as rules
from engine.modes import ocean
from engine.modes.ocean import FLIPPED, kind, number
from handheld.canvas import fit, text_width
from handheld.screens.ocean import OceanScreen, describe, type_name
from handheld.screens.screen import GROUP

_ABILITIES = (
    "others draw one,discard down to 4,copy any ability,drop a whole type,trade hands,"
    "all played cards go"
)


def _ability(wanted: int) -> str:
    return "%s: %s" % (type_name(wanted), _ABILITIES.split(",")[wanted])


class Screen(OceanScreen):
    view: "rules.Rules"
    PUBLIC_NEWS = True

    def group(self, action: int) -> int:
        return self.group_by_card(action) if self.view.phase == rules.COMMIT else action

    def looks(self) -> int:
        return self.hand_pages()

    def label(self, key: int) -> str:
        if self.view.phase == rules.COMMIT:
            return "this card" if key >= GROUP else "play it"
        return "discard" if self.view.phase == rules.SHED and key != rules.DECLINE else "do that"

    def draw(self, key: int) -> None:
        view, phase = self.view, self.view.phase
        chosen = of_type = -1
        if key < 0:
            title = "Trick %d" % (view.tricks + 1)
            text = self.status() + "\n" + self._leader()
        elif phase == rules.COMMIT:
            chosen = key & 127
            title = "Pick a card" if key >= GROUP else "Which way up?"
            text = describe(chosen) + "\n" + _ability(kind(chosen))
            if key < GROUP:
                way = (
                    "Upside down: wins if no other is." if key & FLIPPED else "Upright: if it wins,"
                )
                text = way if key & FLIPPED else way + "\n" + _ability(kind(chosen))
        elif phase == rules.SETTLE:
            title, chosen = "You lost it", view.shown[self.seat] & 63
            verb = "Swap it for a new card" if key == rules.REDRAW else "Keep it"
            text = describe(chosen) + "\n" + verb
        elif phase == rules.COPY:
            title, text = "Copy an ability", _ability(key)
        elif phase == rules.CRUNCH:
            title, of_type = "Drop a type", key
            count = min(len(view.of_kind(self.seat, key)), view.size(self.seat) - 2)
            text = "Discard %d %s" % (count, type_name(key))
        elif phase == rules.TRADE:
            title, text = "Trade hands?", "Keep your hand"
            if key != rules.DECLINE:
                text = "Trade with %s,\nwho holds %d" % (self.names[key], view.size(key))
        elif key == rules.DECLINE:
            title, text = "Discard one?", "Keep them all"
        else:
            title, chosen, text = "Discard %d" % view.owed, key, describe(key)
        self.canvas.text(title, 0, 0)
        self.draw_hand(chosen, max(-1 - key, 0), of_type)
        self.canvas.paragraph(text, 35)

    def _leader(self) -> str:
        others = self.view.seats(~(1 << self.seat))
        seat = min(others, key=self.view.size)
        return "%s holds %d" % (self.names[seat], self.view.size(seat))

    def news(self) -> None:
        view, canvas = self.view, self.canvas
        name = self.names[view.actor]
        if view.event == rules.REVEALED:
            self._reveal()
        elif view.event == rules.COPIED:
            canvas.paragraph("%s copied the\n%s" % (name, _ability(view.ability)), 18)
        elif view.event == rules.USED:
            deed = "discarded %d more" % view.detail if view.detail else "let it be"
            if view.ability == ocean.SHARK:
                deed = "made everyone else draw one"
            elif view.ability == ocean.SQUISHY and view.detail:
                deed = "traded hands with " + self.names[view.detail - 1]
            canvas.paragraph(
                "%s power!\n%s %s." % (type_name(view.ability).upper(), name, deed), 14
            )
        else:
            canvas.paragraph(
                "Abyssal Showdown\n\nLow numbers win tricks. Be first with no cards.", 6
            )

    def _reveal(self) -> None:
        view, canvas = self.view, self.canvas
        pitch = 128 // view.players
        for seat in view.seats():
            middle = pitch * seat + pitch // 2
            name = self.names[seat]
            if text_width(name) >= pitch and name[-1].isdigit():
                name = name[0] + name[-1]
            canvas.text(fit(name, pitch - 1), middle, 0, 1)
            self.draw_card(view.shown[seat], middle - 7, 8, bool(view.detail >> seat & 1))
        canvas.paragraph(self._why(), 34)

    def _why(self) -> str:
        view = self.view
        cards = list(view.shown)[: view.players]
        faces = [card & 63 for card in cards]
        lone = sum(card >= FLIPPED for card in cards) == 1
        lines = []
        for seat in view.seats(view.detail):
            reason = "lowest"
            if lone and cards[seat] >= FLIPPED:
                reason = "only one flipped"
            elif any(number(face) < number(faces[seat]) for face in faces):
                reason = "best untied"
            elif [number(face) for face in faces].count(number(faces[seat])) > 1:
                reason = "deepest untied" if len(set(faces)) < len(faces) else "deepest"
            lines.append("%s won: %s" % (self.names[seat], reason))
        if view.extra:
            lines.append("Tied cards are redrawn")
        elif len(lines) < 2 and cards[view.actor] < FLIPPED and view.detail >> view.actor & 1:
            lines.append(_ability(kind(cards[view.actor])))
        return "\n".join(lines)
