"""Where each module runs, and so which Pythons it must suit and what it may import."""

import ast
import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from buzzdeck.portable.facts import Lack, Pythons

_SHARED = ("engine.", "handheld.", "adafruit_ticks.")
_PHONES_OWN = ("buzzdeck.describe.", "buzzdeck.web.phone.", "browser.")


@dataclass(frozen=True)
class Home:
    names: tuple[str, ...]  # of its Pythons
    carried: tuple[str, ...] | None  # their drives' packages; None if each board has its own
    # A game's files also get the checks that take time: the compiler's, and those of what is stored
    # in a slice or searched for. Buzzdeck's other files meet a real VM in its tests.
    is_a_games: bool = False

    @functools.cached_property
    def pythons(self) -> Pythons:
        return Pythons(*self.names)

    def lacks_in_import(self, node: ast.Import | ast.ImportFrom) -> Iterator[Lack]:
        if self.carried is None or isinstance(node, ast.ImportFrom) and node.level:
            return
        for alias in node.names:
            module = getattr(node, "module", alias.name)
            member = alias.name if isinstance(node, ast.ImportFrom) else "*"
            if f"{module}.{member}.".startswith(self.carried):
                continue
            lack = self.pythons.module(module)
            if not lack and member != "*":
                lack = self.pythons.module_member(module, member, imported=True)
            if lack:
                yield lack

    def modules_named(self, imports: Iterable[ast.AST]) -> dict[str, str]:
        """The modules that these bind, by the names that they are given."""
        return {
            alias.asname or alias.name: alias.name
            for node in imports
            if isinstance(node, ast.Import) and self.carried is not None
            for alias in node.names
        }


_GAME = Home(("boards", "phones"), _SHARED, is_a_games=True)
_DESCRIPTION = Home(("phones",), _SHARED + _PHONES_OWN, is_a_games=True)
_HOMES = {  # the first that a module's name starts with
    "engine.modes.": _GAME,
    "handheld.screens.": _GAME,
    "engine.": replace(_GAME, is_a_games=False),
    "buzzdeck.describe.modes.": _DESCRIPTION,
    "buzzdeck.": replace(_DESCRIPTION, is_a_games=False),
    "adafruit_": None,
}
_BOARDS = Home(("boards",), None)


def home_of(module: str, on_a_board: bool = True) -> Home | None:
    """None for Adafruit's libraries, and for what only a Raspberry Pi is running."""
    homes = (home for start, home in _HOMES.items() if module.startswith(start))
    return next(homes, _BOARDS if on_a_board else None)
