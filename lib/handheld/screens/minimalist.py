"""Minimalist. Misfits come first and have dotted edges; the wild is always at the top."""

from engine import const
from engine.game import HIDDEN, NOBODY
from engine.modes import melds, stacks
from engine.modes import minimalist_table as rules
from engine.modes.minimalist_bot import appeal, worst_first
from handheld.art.suits import SHEET as SUITS
from handheld.art.tiles import SHEET as TILES
from handheld.screens import screen
from handheld.screens.screen import GROUP

_ACROSS = const(9)
_PAGE = const(18)
_STAR = const(4)
_STACKING = const(0x80FF)

# Words share long strings because a board never frees a short one.
_ROLES = (
    "Hoarder,Minimalist,River Rat,Love Monkey,"
    "ranks 6 to 12,ranks 1 to 6,runs of 3 or more,pairs and sets"
)
_ACTIONS = "Hoarder's Tax: 20 cards at most|the Collector|Pile Run|the Wrecker"
_LABELS = "give it up,name it,take it,steal two,make it wild,do that,discard,give it,ready"


class Screen(screen.Screen):
    view: "rules.Table"
    PUBLIC_NEWS = True
    held: "list[int] | None" = None

    def update(self) -> None:
        view = self.view
        held = view.pile(self.seat) + [view.round]
        if held != self.held:  # arranging is the dearest thing that a board does
            self.held = held
            hand = view.hand(self.seat)
            groups = view.groups(self.seat, hand)
            loose = melds.misfits(hand, groups)
            self.points = melds.score(hand, groups, view.wild)
            self.ranked = worst_first(view, self.seat, hand, loose)
            self.cards = [card for card in self.ranked for _ in range(loose.count(card))]
            self.cards += [card for group in groups for card in group]
            self.misfits = len(loose)
            self.stacked = [card for pile in stacks.split(held[:-1])[1] for card in pile]

    def order(self, actions: list[int]) -> list[int]:
        view, phase = self.view, self.view.phase
        if phase in (rules.DISCARD, rules.TAX, rules.GIVE):
            return [card for card in self.ranked if card in actions]
        if phase in (rules.PILE_RUN, rules.COLLECTOR):
            shift = 2 * (phase == rules.COLLECTOR)
            return sorted(
                actions, key=lambda a: a - 64 * appeal(view, self.seat, a << shift, self.cards)
            )
        return actions

    def group(self, action: int) -> int:
        if self.view.phase == rules.NAME_WILD:
            return GROUP | action & ~3
        return _STACKING if action >= stacks.STACK_ALL else action

    def looks(self) -> int:
        return max(len(self.cards) - 1, 0) // _PAGE + 1 + self._hand_is_covered()

    def _hand_is_covered(self) -> bool:
        """Whether the first page shows something else, so that the hand needs one more."""
        view = self.view
        return view.phase == rules.SCORE or view.phase == rules.PILE_RUN and view.turn == self.seat

    def hold_ms(self, key: int) -> int:
        return 1000 if stacks.STACK_ALL <= key < GROUP else 500

    def label(self, key: int) -> str:
        if rules.FROM <= key < rules.STOP:
            return "draw it"
        return "choose" if key >= GROUP else _LABELS.split(",")[self.view.phase]

    def _tiles(self, cards: list[int], chosen: int, first: int = 0, misfits: int = 0) -> None:
        canvas = self.canvas
        stacked = list(self.stacked)
        for place in range(first, min(first + _PAGE, len(cards))):
            card = cards[place]
            row, column = divmod(place - first, _ACROSS)
            x, y = 1 + 14 * column, 8 + 19 * row
            if place == chosen:
                canvas.card(x, y, 13, 18, True)
            elif place >= misfits and card in stacked:
                stacked.remove(card)
                canvas.sprite(TILES, 2, x, y)
            else:
                canvas.sprite(TILES, place >= misfits, x, y)
            canvas.text(str((card >> 2) + 1), x + 6, y + 2, 1)
            canvas.sprite(SUITS, _STAR if card == self.view.wild else card & 3, x + 3, y + 10)

    def _with_card(self, text: str, card: int, x: int, y: int) -> int:
        x = self.canvas.text("%s %d" % (text, (card >> 2) + 1), x, y)
        self.canvas.sprite(SUITS, card & 3, x, y + 1)
        return x + 8

    def _header(self) -> None:
        view = self.view
        role = "" if self.seat == NOBODY else _ROLES.split(",")[view.roles[self.seat]]
        self.canvas.text("%d/4 %s" % (view.round, role), 0, 0)
        if view.wild != HIDDEN:
            self._with_card("wild", view.wild, 90, 0)

    def draw(self, key: int) -> None:
        view, canvas, phase = self.view, self.canvas, self.view.phase
        self._header()
        if phase == rules.NAME_WILD:
            if key < 0:
                canvas.paragraph("The wild is being named.", 24)
                return
            suits = [key & 60 | suit for suit in range(view.option[rules.SUITS])]
            self._tiles(suits, -1 if key >= GROUP else key & 3)
            canvas.paragraph(
                "You name the wild:\n" + ("which rank?" if key >= GROUP else "which suit?"), 32
            )
            return
        if phase == rules.SCORE and key >= -1:
            canvas.text("This round: %+d. Totals:" % self.points, 0, 10)
            canvas.pairs(
                [(self.names[s], str(total)) for s, total in enumerate(view.scores())], 20, 8
            )
            return
        cards, misfits, chosen = self.cards, self.misfits, -1
        first = max(-1 - key - self._hand_is_covered(), 0) * _PAGE
        if key < 0:
            text = self.status()
        elif phase == rules.DRAW:
            text = self._draw_text(key)
            if stacks.STACK <= key < GROUP:
                cards, misfits = view.stacks_after(self.seat, key)[-1], 0
        elif phase == rules.COLLECTOR:
            text = "Collect every %d" % (key + 1)
        elif phase == rules.WRECKER:
            text = "Steal from %s (%d cards)" % (self.names[key], view.size(key))
        elif phase == rules.PILE_RUN:
            seen = view.on_show()
            cards = [
                card for card in self.order(view.offer(self.seat)) for _ in range(seen.count(card))
            ]
            chosen, misfits = cards.index(key), 0
            text = "Pile Run: pick %d of 2" % (3 - view.picks)
        else:
            chosen = cards.index(key)
            first = chosen // _PAGE * _PAGE
            text = "Discard %d" % (view.owed if phase == rules.DISCARD else len(cards) - 20)
            if phase == rules.GIVE:
                text = "Give one to " + self.names[view.turn]
        self._tiles(cards, chosen, first, misfits)
        canvas.text(text, 0, 46)
        if len(cards) > _PAGE and len(text) < 16:
            canvas.text("%d/%d" % (first // _PAGE + 1, (len(cards) - 1) // _PAGE + 1), 128, 46, 2)

    def _draw_text(self, key: int) -> str:
        view = self.view
        if key < rules.STOP:
            x = self.canvas.text("Again:" if view.draws else "Draw:", 0, 46)
            edges = [x, self.canvas.text(" pile ", x, 46)]
            if view.size(rules.DISCARDS):
                edges.append(
                    self._with_card(" discarded", view.top(rules.DISCARDS), edges[1], 46) + 2
                )
            at = key & 1
            self.canvas.invert(edges[at], 45, edges[at + 1] - edges[at], 9)
            return ""
        if key == rules.STOP:
            return "Stop, and discard %d" % view.owed if view.owed else "End your turn"
        if key == rules.GO_OUT:
            return "All fit! Go out with %d" % self.points
        if key == rules.KEEP:
            return "Keep all, and play on"
        if key == _STACKING:
            return "Stack your cards..."
        return (
            "Stack these"
            if key >= stacks.STACK
            else "Unstack all"
            if key & 1
            else "Stack all that fit"
        )

    def news(self) -> None:
        view, event = self.view, self.view.event
        self._header()
        name = self.names[view.actor]
        if event < rules.NEW_ROUND:
            text = "%s drew\n%s" % (name, _ACTIONS.split("|")[event])
        elif event == rules.PLAYED:
            text = "%s drew %d" % (name, view.extra % rules.FACE_UP)
            if view.extra // rules.FACE_UP:
                text += " (%d face up)" % (view.extra // rules.FACE_UP)
            if view.detail == HIDDEN:
                text += "\nand discarded nothing"
            else:
                self._with_card("and discarded", view.detail, 25, 29)
        elif event == rules.COLLECTED:
            text = "%s named rank %d\nand collected %d" % (name, view.detail + 1, view.extra)
        elif event == rules.WRECKED:
            text = "%s stole two from %s, who drew two" % (name, self.names[view.detail])
        elif event == rules.WENT_OUT:
            text = name + " went out!\nOne last turn each."
        elif self.seat == NOBODY:
            text = "Round %d of 4" % view.round
        else:
            words = _ROLES.split(",")
            role = view.roles[self.seat]
            text = "You are the %s.\nYou want %s." % (words[role], words[role + 4])
        self.canvas.paragraph(text, 20)
