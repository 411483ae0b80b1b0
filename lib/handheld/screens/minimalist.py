"""Minimalist. The wild is always at the top.

Misfits come first and have dotted edges. Each run or set shares one outline, and a card that was
got in this turn is lit behind its suit.
"""

from engine import const
from engine.game import HIDDEN, NOBODY
from engine.modes import melds, stacks
from engine.modes import minimalist_table as rules
from engine.modes.minimalist_bot import best_first, worst_first
from handheld.art.suits import SHEET as SUITS
from handheld.art.tiles import SHEET as TILES
from handheld.canvas import fit
from handheld.motion import WHOLE, glide
from handheld.screens import screen
from handheld.screens.screen import GROUP
from handheld.wording import counted, mid_sentence

_ACROSS = const(9)
_PAGE = const(18)
_STAR = const(4)
_DISCARD_X = const(107)
_TOTAL_X = const(84)
_REVEAL_MS = const(2200)
_STACKING = const(0x80FF)
_MISFIT = const(0)  # in the tiles

# Words share long strings because a board never frees a short one.
_ROLES = (
    "Hoarder,Minimalist,River Rat,Love Monkey,"
    "ranks 6 to 12,ranks 1 to 6,runs of 3 or more,pairs and sets"
)
_ACTIONS = (
    "the Tax!\nHands are cut to 20 cards.|the Collector!\nAll give one of a rank.|"
    "Pile Run!\nTake any two of the top ten.|the Wrecker!\nSteal two from a player."
)
_LABELS = "give it up,name it,take it,steal two,make it wild,do that,discard,give it,ready"


def _take(cards: list[int], card: int) -> bool:
    """Returns whether there was one to take."""
    found = card in cards
    if found:
        cards.remove(card)
    return found


class Screen(screen.Screen):
    view: "rules.Table"
    PUBLIC_NEWS = True
    held: "list[int] | None" = None
    _before_drawing: "list[int] | None" = None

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
            loose.sort(key=self._ranked.index)
            self._groups = [loose] + groups
            self.cards = sum(groups, loose)
            self._stacked = sum(stacks.split(held[:-1])[1], [])
        if not (self._before_drawing and view.draws and view.turn == self.seat):
            self._before_drawing = self.cards

    def order(self, actions: list[int]) -> list[int]:
        view, phase = self.view, self.view.phase
        if phase in (rules.DISCARD, rules.TAX, rules.GIVE):
            return sorted(actions, key=self._ranked.index)
        if phase in (rules.PILE_RUN, rules.COLLECTOR):
            return best_first(view, self.seat, self.cards, actions)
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
        self, groups: list[list[int]], chosen: int = -1, first: int = 0, own: bool = True
    ) -> None:
        """The first group is the misfits. `chosen` and `first` count through them all."""
        canvas, place = self.canvas, -first
        old = list(self._before_drawing or ())
        stacked = list(self._stacked) if own else []
        for number, group in enumerate(groups):
            for at, card in enumerate(group):
                drawn = own and not _take(old, card)
                if 0 <= place < _PAGE:
                    x, y = 1 + place % _ACROSS * 14, 8 + place // _ACROSS * 19
                    if place + first == chosen:
                        canvas.card(x, y, 13, 18, True)
                    else:
                        ends = (at == 0) + 2 * (at == len(group) - 1)
                        canvas.sprite(TILES, 1 + ends if number else _MISFIT, x, y)
                        if drawn:
                            canvas.invert(x + 2, y + 9, 9, 8)
                        elif number and _take(stacked, card):
                            canvas.invert(x + 1, y + 16, 11, 1)
                    canvas.text(str((card >> 2) + 1), x + 6, y + 2, 1)
                    suit = _STAR if card == self.view.wild else card & 3
                    canvas.sprite(SUITS, suit, x + 3, y + 10)
                place += 1

    def _with_card(self, text: str, card: int, x: int, y: int) -> int:
        x = self.canvas.text("%s %d" % (text, (card >> 2) + 1), x, y)
        self.canvas.sprite(SUITS, card & 3, x, y + 1)
        return x + 8

    def _header(self, title: str = "") -> None:
        view = self.view
        role = "" if self.seat == NOBODY else _ROLES.split(",")[view.roles[self.seat]]
        self.canvas.text(title or "%d/4 %s" % (view.round, role), 0, 0)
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
            self._tiles([[], suits], -1 if key >= GROUP else key & 3, 0, False)
            asked = "rank" if key >= GROUP else "suit"
            canvas.paragraph("Name the wild: which %s?\nIt stands for any card." % asked, 32)
            return
        cards, groups, chosen = self.cards, self._groups, -1
        first = max(-1 - key, 0) * _PAGE
        if key < 0:
            self._tiles(groups, -1, first)
            self._table_line(fit(self.status(), _DISCARD_X - 2))
            return
        if phase == rules.DRAW:
            text = self._draw_text(key)
            if stacks.STACK <= key < GROUP:
                cards = view.stacks_after(self.seat, key)[-1]
                groups = [[], cards]
        elif phase == rules.COLLECTOR:
            text = "Collect rank %d" % (key + 1)
        elif phase == rules.WRECKER:
            text = "Steal from %s (%s)" % (self.names[key], counted(view.size(key), "card"))
        else:
            chosen = cards.index(key)
            first = chosen // _PAGE * _PAGE
            owed = view.owed if phase == rules.DISCARD else len(cards) - 20
            text = "Discard " + counted(owed, "card")
            if phase == rules.GIVE:
                text = "Give one to " + self.names[view.turn]
        self._tiles(groups, chosen, first)
        canvas.text(text, 0, 46)
        if len(cards) > _PAGE and len(text) < 17:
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
            return (
                "Stop, and discard " + counted(view.owed, "card") if view.owed else "End your turn"
            )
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
        if event == rules.PLAYED:
            drew, face_up = view.extra % rules.FACE_UP, view.extra // rules.FACE_UP
            text = name + (" drew twice" if drew > 1 else " drew once")
            text += ", %d face up" % face_up if face_up else ""
            if view.detail == HIDDEN:
                text = name + (" drew and kept" if drew else " drew nothing")
        elif event == rules.COLLECTED:
            text = "%s got %s of rank %d" % (name, view.extra or "none", view.detail + 1)
        elif event == rules.WRECKED:
            text = "%s robbed %s" % (name, mid_sentence(self.names[view.detail]))
        elif event == rules.WENT_OUT:
            text = name + " went out! Last turns"
        else:
            canvas.paragraph(self._long_news(), 20)
            return
        if self.seat == NOBODY:
            canvas.paragraph(text, 20)
        else:
            self._tiles(self._groups)
            self._table_line(text, event == rules.PLAYED)

    def _long_news(self) -> str:
        view = self.view
        if view.event < rules.NEW_ROUND:
            return "%s drew %s" % (self.names[view.actor], _ACTIONS.split("|")[view.event])
        if view.event == rules.SCORED:
            return "Round %d is over.\nHands on the table!" % view.round
        if self.seat == NOBODY:
            return "Round %d of 4" % view.round
        words, role = _ROLES.split(","), view.roles[self.seat]
        return "You are the %s.\nYou want %s.\nStars are wild." % (words[role], words[role + 4])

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
        working = self._sum(hand, groups)
        self._header(_ROLES.split(",")[view.roles[seat]])
        self._tiles([melds.misfits(hand, groups)] + groups, -1, 0, False)
        more = ", %d cards" % len(hand) * (len(hand) > _PAGE)
        text = self.names[seat] + ": %d-%d=%+d" % working + more
        if canvas.text(fit(text, 128), 0, 46) < _TOTAL_X:
            self.motion.over(300, 600, self._count_up, view.scores()[seat], working[2])

    def _sum(self, hand: list[int], groups: list[list[int]]) -> tuple[int, int, int]:
        """What the fits are worth, what the misfits cost, and the points that this leaves."""
        wild = self.view.wild
        fits, points = melds.worth(sum(groups, []), wild), melds.score(hand, groups, wild)
        return fits, fits - points, points

    def _count_up(self, part: int, total: int, points: int) -> None:
        self.canvas.text("Total %d" % glide(part, total - points, total), 128, 46, 2)

    def _draw_scoring(self, key: int) -> None:
        """Each hand in turn, and then the totals. The pages after those have the hands again."""
        view = self.view
        seat = -2 - key if key < -1 else self.motion.beat(_REVEAL_MS, view.players + 1)
        if seat < view.players:
            self._draw_reveal(seat)
            return
        self._header("Totals, round %d" % view.round)
        working = self._sum(self.cards, self._groups[1:])
        self.canvas.text(fit("Fits %d - misfits %d = %+d" % working, 128), 0, 10)
        self.canvas.pairs(
            [(self.names[s], str(total)) for s, total in enumerate(view.scores())], 20, 8
        )

    def _draw_pile_run(self, key: int) -> None:
        """The cards on offer are in a line under the hand."""
        offered = self.order(self.view.offer(self.seat))
        first, x = offered.index(key) // 5 * 5, 0
        self._tiles(self._groups)
        for card in offered[first : first + 5]:
            edge = self._with_card("", card, x, 46) + 1
            if card == key:
                self.canvas.invert(x, 45, edge - x, 9)
            x = edge
        if len(offered) > first + 5:
            self.canvas.text("+%d" % (len(offered) - first - 5), 128, 46, 2)
