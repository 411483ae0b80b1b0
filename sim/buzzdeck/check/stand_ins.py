"""Variants of a game's rules, which show what the rules themselves would let pass."""

from typing import Any

from buzzdeck.check.subject import Subject
from engine.game import Game


def undealt(subject: Subject) -> type[Game]:
    return type("Rules", (subject.kind,), {"deal": lambda self: None})


def strict(subject: Subject, stocks: set[int]) -> type[Game]:
    """The rules, refusing what the engine has no room to check, and noting shuffled piles."""
    kind: Any = subject.kind

    class Rules(kind):
        def move(self, card: int, source: int, target: int, under: bool = False) -> None:
            self._require_piles(source, target)
            if card not in self.pile(source):
                raise ValueError(f"card {card!r} is not in pile {source}, so it cannot be moved")
            super().move(card, source, target, under)

        def top(self, pile: int) -> int:
            if not self.size(pile):
                raise ValueError(f"pile {pile} is empty, so it has no top card")
            return int(super().top(pile))

        def gather(self, pile: int, cards: Any) -> None:
            self._require_piles(pile)
            if list(cards) != list(self.deck()):
                stocks.add(pile)
            super().gather(pile, cards)

        def reshuffle(self, source: int, target: int) -> None:
            stocks.add(target)
            super().reshuffle(source, target)

        def _require_piles(self, *piles: int) -> None:
            for pile in piles:
                if not 0 <= pile < self.PILES:
                    raise ValueError(f"there is no pile {pile}, as PILES is {self.PILES}")

    for name in ("move", "top", "gather", "reshuffle"):
        if getattr(kind, name) is not getattr(Game, name):  # the game's own, and not the engine's
            delattr(Rules, name)
    return Rules
