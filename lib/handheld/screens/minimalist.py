"""Minimalist. Misfits come first and have dotted edges; the wild is always at the top."""

from engine import const
from engine.game import HIDDEN, NOBODY
from engine.modes import melds, stacks
from engine.modes import minimalist_table as rules
from engine.modes.minimalist_bot import appeal, worst_first
from handheld.art.suits import SHEET as SUITS
from handheld.art.tiles import SHEET as TILES
from handheld.canvas import fit
from handheld.motion import WHOLE, glide
from handheld.screens import screen
from handheld.screens.screen import GROUP

_ACROSS = const(9)
_PAGE = const(18)
_STAR = const(4)
_DISCARD_X = const(107)
_REVEAL_MS = const(2200)
_STACKING = const(0x80FF)

# Words share long strings because a board never frees a short one.
_ROLES = (
    "Hoarder,Minimalist,River Rat,Love Monkey,"
    "ranks 6 to 12,ranks 1 to 6,runs of 3 or more,pairs and sets"
)
_ACTIONS = "Tax! 20 cards at most|the Collector!|Pile Run!|the Wrecker!"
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
            self._ranked = worst_first(view, self.seat, hand, loose)
            self.cards = [card for card in self._ranked for _ in range(loose.count(card))]
            self.cards += [card for group in groups for card in group]
            self.misfits = len(loose)
            self._stacked = [card for pile in stacks.split(held[:-1])[1] for card in pile]

    def order(self, actions: list[int]) -> list[int]:
        view, phase = self.view, self.view.phase
        if phase in (rules.DISCARD, rules.TAX, rules.GIVE):
            return [card for card in self._ranked if card in actions]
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
        if self.view.phase == rules.SCORE:
            return 1 + self.view.players
        return max(len(self.cards) - 1, 0) // _PAGE + 1

    def hold_ms(self, key: int) -> int:
        return 1000 if stacks.STACK_ALL <= key < GROUP else 500

    def label(self, key: int) -> str:
        if rules.FROM <= key < rules.STOP:
            return "draw it"
        if self.view.phase == rules.PILE_RUN:
            return "take %d of 2" % (3 - self.view.picks)
        return "choose" if key >= GROUP else _LABELS.split(",")[self.view.phase]

    def _tiles(
        self, cards: list[int], chosen: int, first: int = 0, misfits: int = 0, own: bool = True
    ) -> None:
        canvas = self.canvas
        stacked = list(self._stacked) if own else []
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
        if phase == rules.SCORE:
            self._draw_scoring(key)
            return
        self._header()
        if phase == rules.PILE_RUN and key >= 0:
            self._draw_pile_run(key)
            return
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
        cards, misfits, chosen = self.cards, self.misfits, -1
        first = max(-1 - key, 0) * _PAGE
        if key < 0:
            self._tiles(cards, -1, first, misfits)
            self._table_line(fit(self.status(), _DISCARD_X - 2))
            return
        if phase == rules.DRAW:
            text = self._draw_text(key)
            if stacks.STACK <= key < GROUP:
                cards, misfits = view.stacks_after(self.seat, key)[-1], 0
        elif phase == rules.COLLECTOR:
            text = "Collect every %d" % (key + 1)
        elif phase == rules.WRECKER:
            text = "Steal from %s (%d cards)" % (self.names[key], view.size(key))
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

    def tune(self) -> str:
        event = self.view.event
        if event == rules.WILD_NAMED:
            return "C-G-c-G-E-G-"
        return "cege-c-" if event == rules.WENT_OUT else "AcA" if event < rules.NEW_ROUND else ""

    def news(self) -> None:
        """Most is told in one line, under the hand."""
        view, canvas, event = self.view, self.canvas, self.view.event
        self._header()
        name = self.names[view.actor]
        if event < rules.NEW_ROUND:
            text = "%s: %s" % (name, _ACTIONS.split("|")[event])
        elif event == rules.PLAYED:
            drew, face_up = view.extra % rules.FACE_UP, view.extra // rules.FACE_UP
            text = "%s drew %d" % (name, drew) + (", %d face up" % face_up if face_up else "")
            if view.detail == HIDDEN:
                text = name + (" drew and kept" if drew else " drew nothing")
        elif event == rules.COLLECTED:
            text = "%s collected %d %ds" % (name, view.extra, view.detail + 1)
        elif event == rules.WRECKED:
            text = "%s robbed %s" % (name, self.names[view.detail])
        elif event == rules.WENT_OUT:
            text = name + " went out! Last turns"
        else:
            canvas.paragraph(self._round_news(), 20)
            return
        if self.seat == NOBODY:
            canvas.paragraph(text, 20)
        else:
            self._tiles(self.cards, -1, 0, self.misfits)
            self._table_line(text, event == rules.PLAYED)

    def _round_news(self) -> str:
        view = self.view
        if view.event == rules.SCORED:
            return "Round %d is over.\nHands on the table!" % view.round
        if self.seat == NOBODY:
            return "Round %d of 4" % view.round
        words, role = _ROLES.split(","), view.roles[self.seat]
        return "You are the %s.\nYou want %s." % (words[role], words[role + 4])

    def _table_line(self, text: str, slide: bool = False) -> None:
        """With the top discard, where there is room."""
        edge = self.canvas.text(fit(text, 128), 0, 46)
        if self.view.size(rules.DISCARDS) and edge <= _DISCARD_X:
            if slide:
                self.motion.over(120, 300, self._draw_discard, edge)
            else:
                self._draw_discard(WHOLE, edge)

    def _draw_discard(self, part: int, start: int) -> None:
        x = glide(part, start, _DISCARD_X)
        self.canvas.invert(x, 45, 21, 9)
        self._with_card("", self.view.top(rules.DISCARDS), x - 1, 46)

    def _draw_reveal(self, seat: int) -> None:
        view, canvas = self.view, self.canvas
        hand = view.hand(seat)
        groups = view.groups(seat, hand)
        loose, points = melds.misfits(hand, groups), melds.score(hand, groups, view.wild)
        cards = loose + [card for group in groups for card in group]
        canvas.text(_ROLES.split(",")[view.roles[seat]], 0, 0)
        self._with_card("wild", view.wild, 90, 0)
        self._tiles(cards, -1, 0, len(loose), False)
        more = ", %d cards" % len(cards) * (len(cards) > _PAGE)
        canvas.text("%s: %+d%s" % (self.names[seat], points, more), 0, 46)
        if not more:
            self.motion.over(300, 600, self._count_up, view.scores()[seat], points)

    def _count_up(self, part: int, total: int, points: int) -> None:
        self.canvas.text("Total %d" % glide(part, total - points, total), 128, 46, 2)

    def _draw_scoring(self, key: int) -> None:
        """Each hand in turn, and then the totals. The pages after those have the hands again."""
        view = self.view
        seat = -2 - key if key < -1 else self.motion.beat(_REVEAL_MS, view.players + 1)
        if seat < view.players:
            self._draw_reveal(seat)
            return
        self._header()
        self.canvas.text("You got %+d. Totals:" % self.points, 0, 10)
        self.canvas.pairs(
            [(self.names[s], str(total)) for s, total in enumerate(view.scores())], 20, 8
        )

    def _draw_pile_run(self, key: int) -> None:
        """The cards on offer are in a line under the hand."""
        offered = self.order(self.view.offer(self.seat))
        first, x = offered.index(key) // 5 * 5, 0
        self._tiles(self.cards, -1, 0, self.misfits)
        for card in offered[first : first + 5]:
            edge = self._with_card("", card, x, 46) + 1
            if card == key:
                self.canvas.invert(x, 45, edge - x, 9)
            x = edge
        if len(offered) > first + 5:
            self.canvas.text("+%d" % (len(offered) - first - 5), 128, 46, 2)
