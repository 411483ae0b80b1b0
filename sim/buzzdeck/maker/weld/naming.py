"""Gives short names to things that only their own scope can see, and uses each name many times."""

import ast
import builtins
import itertools
import keyword
import string
from collections import defaultdict
from collections.abc import Hashable, Iterator

from buzzdeck.maker.weld.scopes import Scope

_SPELT_IN = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.alias: "asname"}


class Slot:
    """Something that is to have a short name, and the nodes that spell it."""

    def __init__(self) -> None:
        self.name = ""
        self.nodes: list[ast.AST] = []
        self.rooms: list[Hashable] = []


class Naming:
    """Slots that share a *room*, such as a scope or a class, get different names."""

    def __init__(self, in_use: set[str]) -> None:
        self._in_use = in_use | set(keyword.kwlist) | set(vars(builtins))
        self._slots: list[Slot] = []

    def slot(self, *rooms: Hashable) -> Slot:
        self._slots.append(Slot())
        self._slots[-1].rooms += rooms
        return self._slots[-1]

    def see_from(self, slot: Slot, scope: Scope, home: Scope | None) -> None:
        """Nothing between the scope and the slot's own may hide it. A global has no `home`."""
        for each in scope.outwards():
            # Methods cannot see into their class, yet on a board it hides a function's variables.
            if each.parent and (each is scope or home or not each.is_class):
                slot.rooms.append(each)
            if each is home:
                return

    def _short_names(self) -> Iterator[str]:
        for length in itertools.count(1):
            spellings = map("".join, itertools.product(string.ascii_letters, repeat=length))
            yield from (name for name in spellings if name not in self._in_use)

    def assign(self) -> None:
        taken: dict[Hashable, set[str]] = defaultdict(set)
        for slot in sorted(self._slots, key=lambda each: -len(each.nodes)):
            near = set().union(*(taken[room] for room in set(slot.rooms)))
            slot.name = next(name for name in self._short_names() if name not in near)
            for room in slot.rooms:
                taken[room].add(slot.name)
            for node in slot.nodes:
                setattr(node, _SPELT_IN.get(type(node), "name"), slot.name)
