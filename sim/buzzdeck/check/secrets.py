"""Finds what a view holds that its seat should not know. docs/check.md says what counts as secret.

A thing is *bare* to a seat if changing it changes that seat's view.
"""

import contextlib
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any

from buzzdeck.check import tracing
from buzzdeck.check.audience import Audience
from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.positions import view_for
from buzzdeck.check.samples import Move, Samples
from buzzdeck.check.shape import NEWS_FIELDS, fields_of
from buzzdeck.check.subject import Subject
from engine.game import NOBODY, Game

HANDS = "hands"

Thing = int | str  # a pile, HANDS, or a field's name

_MOST_CHOICES = 60
_CERTAIN = 3  # times that a hand is bare, and never covered


def places_of(game: Game, pile: int) -> range:
    return range(game.state[game.bounds + pile], game.state[game.bounds + pile + 1])


def changed(game: Game, places: Iterable[int], values: list[int]) -> Game:
    """A twin in which each of those bytes has another of the values."""
    twin = type(game)(bytearray(game.state))
    for place in places:
        for step in range(len(values)):
            twin.state[place] = values[(7 * place + step) % len(values)]
            if twin.state[place] != game.state[place]:
                break
    return twin


def named_bytes(subject: Subject) -> dict[str, range]:
    """The game's own fields, and those of the news."""
    news = {name: vars(Game)[name].offset for name in NEWS_FIELDS}
    return fields_of(subject.kind) | {name: range(at, at + 1) for name, at in news.items()}


def declared(found: Findings, name: str) -> set[Thing]:
    subject = found.subject
    things: Any = subject.declared(name, ())
    known = [HANDS, *range(subject.kind.PILES), *named_bytes(subject)]
    if isinstance(things, tuple | list) and all(each in known for each in things):
        return set(things)
    message = (
        f'{name} must be a tuple of "hands", piles\' numbers and fields\' names, as (9, "bids")'
    )
    found.add(subject.rules.place(name), message)
    return set(known) if name == "OPEN_TO_ALL" else set()


def blame_news(found: Findings, move: Move, field: str, words: str) -> None:
    """At the line that announces it."""
    subject, game = found.subject, found.subject.game(move.before)
    news, value = game.news, getattr(subject.game(move.after), field)

    def play() -> None:
        game.apply(move.seat, move.action)

    place = tracing.culprit(
        subject, play, lambda: game.news != news and getattr(game, field) == value
    )
    found.add(
        place or subject.rules.place("play"),
        f"the news, which every view has, leaks {words}; leave that out, or if it is open on "
        f'purpose, set OPEN_TO_ALL = ("{field}",)',
    )


class Secrets:
    def __init__(self, found: Findings, samples: Samples) -> None:
        self._found, self._subject, self._samples = found, found.subject, samples
        self.audience = Audience()
        self.open, self.kept = declared(found, "OPEN_TO_ALL"), declared(found, "KEPT_SECRET")
        self._fields = named_bytes(found.subject)
        self.leaks: dict[Thing, str] = {}  # each in words
        self._peeked: set[Thing] = set()  # the leaks that only one seat gets
        self._stock_piles = self._stocks()

    def check(self, positions: list[Game]) -> None:
        self._check_cards(positions)
        self._check_dealt_fields(positions)
        self._check_choices()

    def report(self, positions: list[Game]) -> None:
        if not self.leaks:
            self._check_public(positions)
        else:
            place = self._subject.concealing()
            self._found.add(place, self._message(), "leaks", alone=False)

    def _message(self) -> str:
        """It never advises opening what the author has shown to be a secret."""
        words = f"a view leaks {', and '.join(self.leaks.values())}; cover it with hide, "
        words += "hide_all_but or hide_others, or set a Field to HIDDEN"
        if self._peeked:
            words += "; if that seat is meant to know, show it on its screen"
        if things := tuple(each for each in self.leaks if each not in self.kept | self._peeked):
            words += f"; if it is open on purpose, set OPEN_TO_ALL = {things}".replace("'", '"')
        return words

    # Cards.

    def _stocks(self) -> set[int]:
        """The piles beyond the hands whose order is down to chance."""
        dealt = defaultdict(set)
        for game in self._samples.deals:
            for pile in range(NOBODY, game.PILES):
                if game.size(pile) > 1:
                    dealt[pile, game.players, bytes(game.option)].add(tuple(game.pile(pile)))
        shuffled = {key[0] for key, orders in dealt.items() if len(orders) > 1}
        shuffled |= {pile for pile in self._samples.stocks if pile >= NOBODY}
        return (shuffled | {pile for pile in self.kept if isinstance(pile, int)}) - self.open

    def _are_hands_private(self, positions: list[Game]) -> bool:
        """Not if they are stacks, covered in the same way for their owners as for the others."""
        is_covered = False
        for game in positions:
            if game.PILES >= NOBODY:
                hands = slice(game.state[game.bounds], game.state[game.bounds + NOBODY])
                own, other = game.view(0).state[hands], game.view(1).state[hands]
                if own != other:
                    return True
                is_covered |= own != game.state[hands]
        return not is_covered

    def _check_cards(self, positions: list[Game]) -> None:
        playing = [game for game in positions if not game.over() and len(set(game.deck())) > 1]
        has_hands = HANDS not in self.open and self._are_hands_private(playing)
        times_bare: dict[Hashable, list[bool]] = defaultdict(list)  # wholly, by seat and hand
        bare: dict[tuple, str] = {}  # by thing, part and phase
        for number, game in enumerate(playing):
            hands = set(game.seats()[: game.PILES] if has_hands else ()) - self.open
            seats = {*game.seats(game.waiting)[:1], number % game.players, game.players - 1}
            for seat in [*sorted(seats), NOBODY]:
                for pile, places in self._bare_cards(
                    game, seat, hands - {seat} | self._stock_piles
                ):
                    if pile in hands:
                        times_bare[seat, pile].append(len(places) == game.size(pile))
                    self._look_at(game, seat, pile, places, bare)
        always = [key for key, times in times_bare.items() if all(times) and times[_CERTAIN - 1 :]]
        if always:
            self.leaks[HANDS] = "other seats' hands"
        for key, words in bare.items():
            thing, part, _, is_peek = key
            if is_peek:  # a seat that has seen a card still knows it when its screen moves on
                is_meant = any(
                    self.audience.is_shown(each) for each in bare if each[:2] == key[:2] and each[3]
                )
            else:
                is_meant = self.audience.is_shown(key) and not (
                    thing in self.kept and part == "rest"
                )
            if not is_meant and thing not in self.leaks:
                self.leaks[thing] = words
                self._peeked |= {thing} if is_peek else set()

    def _bare_cards(self, game: Game, seat: int, piles: set[int]) -> list[tuple[int, list[int]]]:
        spans = {pile: places_of(game, pile) for pile in sorted(piles) if game.size(pile)}
        places = [place for span in spans.values() for place in span]
        view = view_for(game, seat).state
        try:
            other = view_for(changed(game, places, sorted(set(game.deck()))), seat).state
        except CRASHES:  # `conceal` may count on a real position
            return []
        return [(pile, [p for p in span if view[p] != other[p]]) for pile, span in spans.items()]

    def _look_at(self, game: Game, seat: int, pile: int, places: list[int], bare: dict) -> None:
        """A pile's top card may be meant to show, when the rest is not."""
        top, is_hand = places_of(game, pile)[-1], pile < NOBODY
        parts = {"rest": [p for p in places if p != top], "top": [p for p in places if p == top]}
        for part, its in ({"any": places} if is_hand else parts).items():
            if its:
                is_peek = not is_hand and seat != NOBODY and _is_known_only_to(game, seat, its)
                key = HANDS if is_hand else pile, part, game.phase, is_peek
                if key not in bare:
                    bare[key] = self._card_words(game, pile, part) + " to one seat" * is_peek
                self.audience.look(key, game, changed(game, its, sorted(set(game.deck()))), seat)

    def _card_words(self, game: Game, pile: int, part: str) -> str:
        if pile < NOBODY:
            return f"cards of other seats' hands in {self._subject.phase_name(game.phase)}"
        name = self._subject.pile_name(pile)
        return f"the {'top card' if part == 'top' else 'order'} of the face-down {name}"

    # Fields that chance fills.

    def _check_dealt_fields(self, positions: list[Game]) -> None:
        deals = self._samples.deals
        for name, span in fields_of(self._subject.kind).items():
            values = sorted({game.state[place] for game in deals + positions for place in span})
            if name in self.kept:
                if len(values) > 1 and all(self._is_bare(g, span, values) for g in positions):
                    self.leaks[name] = f"`{name}`, which is in KEPT_SECRET, to the public view"
                elif len(values) > 1 and all(_all_seats_have(game, span) for game in positions):
                    self.leaks[name] = f"`{name}`, which is in KEPT_SECRET, to every seat"
            elif name not in self.open and self._is_dealt(span):
                with contextlib.suppress(*CRASHES):  # the rules may count on a real position
                    if len(span) % 8 == 0:
                        self._check_dealt_row(name, span, values, positions)
                    elif len(span) == 1:
                        self._note_if_unshown(name, span, values, positions)

    def _note_if_unshown(
        self, name: str, span: range, values: list[int], positions: list[Game]
    ) -> None:
        """It may be who the spy is, or only a lot that nobody cares about, so it is no fault."""
        if not all(_all_seats_have(game, span) for game in positions):
            return
        if all(game.waiting == 1 << game.state[span.start] for game in self._samples.deals):
            return  # it is whose turn it is
        for game in positions:
            twin = changed(
                game, span, [value for value in values if value < game.players] or values
            )
            named = game.state[span.start], twin.state[span.start]  # a spy is shown that it is one
            for seat in [seat for seat in game.seats() if seat not in named][:1]:
                self.audience.look(key := (name, game.phase, game.event), game, twin, seat)
                if self.audience.is_shown(key):
                    return
        self._found.notes.append(
            f"Chance fills `{name}`, and every view has it, but no screen shows it to all. If it "
            "is a secret, hide it in conceal and name it in KEPT_SECRET; if not, in OPEN_TO_ALL."
        )

    def _check_dealt_row(
        self, name: str, span: range, values: list[int], positions: list[Game]
    ) -> None:
        if any(changed(game, span, values).scores() != game.scores() for game in positions):
            return  # everyone knows the scores
        share = span[len(span) // 8 : len(span) // 4]  # seat 1's
        for game in self._samples.deals:
            twin = changed(game, share, values)
            if twin.view(0).state == game.view(0).state:
                return
            self.audience.look(name, game, twin, 0)
        if not self.audience.is_shown(name):
            self.leaks[name] = f"what chance dealt to the other seats in `{name}`"

    def _is_bare(self, game: Game, span: range, values: list[int]) -> bool:
        try:
            return changed(game, span, values).public_view().state != game.public_view().state
        except CRASHES:
            return False

    def _is_dealt(self, span: range) -> bool:
        rows = defaultdict(set)
        for game in self._samples.deals:
            rows[game.players, bytes(game.option)].add(bytes(game.state[span.start : span.stop]))
        return any(len(each) > 1 for each in rows.values())

    # Choices that are made at the same time.

    def _check_choices(self) -> None:
        tried: dict[int, int] = defaultdict(int)
        moves: dict[Thing, Move] = {}
        for move in self._samples.moves:
            game, after = self._subject.game(move.before), self._subject.game(move.after)
            if tried[game.phase] >= _MOST_CHOICES or not _others_still_choose(game, move, after):
                continue
            tried[game.phase] += 1
            others = [action for action in game.choices(move.seat) if action != move.action]
            with contextlib.suppress(*CRASHES):  # that move's own fault
                game.apply(move.seat, others[tried[game.phase] % len(others)])
                if (game.phase, game.waiting) == (after.phase, after.waiting):
                    chooser = after.seats(after.waiting)[tried[game.phase] % 2 - 1]
                    for thing in self._differences(after.view(chooser), game.view(chooser)):
                        moves.setdefault(thing, move)
                        if not self._is_private_by_nature(thing):
                            self.audience.look((thing, "choice"), after, game, chooser)
        for thing, move in moves.items():
            if not self.audience.is_shown((thing, "choice")):
                self._leak_of_choice(thing, move)

    def _differences(self, view: Game, other: Game) -> list[Thing]:
        things: list[Thing] = [
            name
            for name, span in self._fields.items()
            if view.state[span.start : span.stop] != other.state[span.start : span.stop]
        ]
        for pile in range(NOBODY, view.PILES):  # anyone can see how many cards move
            if view.size(pile) == other.size(pile) and view.pile(pile) != other.pile(pile):
                things.append(pile)
        return [thing for thing in things if thing not in self.open]

    def _is_private_by_nature(self, thing: Thing) -> bool:
        """A screen may well draw whatever a Row or the news holds, counting on `conceal`."""
        own = fields_of(self._subject.kind)
        return isinstance(thing, str) and (thing not in own or len(own[thing]) > 1)

    def _leak_of_choice(self, thing: Thing, move: Move) -> None:
        name = self._subject.pile_name(thing) if isinstance(thing, int) else f"`{thing}`"
        words = f"a seat's choice, in {name}, while others still choose"
        if thing in NEWS_FIELDS:
            blame_news(self._found, move, str(thing), words)
        else:
            self.leaks.setdefault(thing, words)

    # The TV.

    def _check_public(self, positions: list[Game]) -> None:
        """It is made from the views of seats 0 and 1, so it has whatever those two share."""
        for game in positions:
            public, state = game.public_view().state, game.state
            for seat in game.seats()[2:]:
                view = game.view(seat).state
                if shared := [p for p in range(6, len(state)) if public[p] == state[p] != view[p]]:
                    names = (f"`{n}`" for n, span in self._fields.items() if shared[0] in span)
                    message = (
                        f"the public view, which the TV shows, has {next(names, 'a card')}, which "
                        f"is hidden from seat {seat} in {self._subject.phase_name(game.phase)}, as "
                        "seats 0 and 1 both know it; write a public_view() that takes "
                        "super().public_view(), hides that too, and returns it"
                    )
                    self._found.add(self._subject.rules.place("conceal"), message)
                    return


def _all_seats_have(game: Game, span: range) -> bool:
    views = (game.view(seat).state for seat in game.seats())
    return all(view[place] == game.state[place] for view in views for place in span)


def _is_known_only_to(game: Game, seat: int, places: list[int]) -> bool:
    views = (game.view(other).state for other in game.others(seat))
    return all(view[place] != game.state[place] for view in views for place in places)


def _others_still_choose(game: Game, move: Move, after: Game) -> bool:
    same_round = after.phase == game.phase and after.waiting == game.waiting & ~(1 << move.seat)
    return same_round and bool(after.waiting) and not game.racing()
