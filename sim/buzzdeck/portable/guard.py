"""Looks at values as code runs, and raises what a board would. `guarding` adds the calls to it."""

import builtins
import functools
from collections.abc import Callable, Iterable
from types import BuiltinFunctionType, ModuleType, SimpleNamespace
from typing import Any

from buzzdeck.portable import traits
from buzzdeck.portable.facts import KINDS, Lack, Pythons

__tracebackhide__ = True  # pytest then ends a traceback at the author's own line


def _kind(value: Any) -> str:
    return KINDS.get(type(value), "")


class Guard:
    """Each of its methods gives back what it was given, or something that acts alike."""

    def __init__(self, pythons: Pythons) -> None:
        self._pythons = pythons
        self.lacked_by: dict[str, tuple[type, ...]] = {}  # by the name of a member
        for kind in KINDS:
            for name in filter(functools.partial(pythons.member, kind), dir(kind)):
                self.lacked_by[name] = (*self.lacked_by.get(name, (type,)), kind)
        self.lacked_builtins = set(filter(pythons.builtin, dir(builtins)))
        self.fussy = {traits.callee_in(trait) for trait in pythons.refused}

    def refuse(self, *lack: str) -> None:
        raise Lack(*lack).error()

    def builtin(self, value: Any, name: str) -> Any:
        if value is getattr(builtins, name) and (lack := self._pythons.builtin(name)):
            raise lack.error()
        return value

    def module(self, value: Any, *lack: str) -> Any:
        if isinstance(value, ModuleType | SimpleNamespace):
            self.refuse(*lack)
        return value

    def owner(self, value: Any, name: str) -> Any:
        """Whose attribute is about to be read."""
        if isinstance(value, self.lacked_by[name]):
            is_class = isinstance(value, type)
            lineage = (value if isinstance(value, type) else type(value)).__mro__
            giver = next((each for each in lineage if name in vars(each)), object)
            if giver in KINDS and (is_class or name not in getattr(value, "__dict__", ())):
                if lack := self._pythons.member(giver, name, is_class):
                    raise lack.error()
        return value

    def callee(self, value: Any) -> Any:
        if isinstance(value, (BuiltinFunctionType, type)) and value.__qualname__ in self.fussy:
            if value.__module__ in (None, "builtins", "collections"):
                return functools.partial(self._call, value)
        return value

    def container(self, value: Any) -> Any:
        """Which is about to be sliced, or to lose an item."""
        is_builtin = type(value) in KINDS or type(value) is type and value in KINDS
        return _Container(value, self._check) if is_builtin else value

    def _call(self, callee: Any, /, *arguments: Any, **keywords: Any) -> Any:
        self._check(traits.of_call(callee.__qualname__, [*map(_kind, arguments)], keywords))
        return callee(*arguments, **keywords)

    def _check(self, used: Iterable[str]) -> None:
        for trait in used:
            if trait in self._pythons.refused and (lack := self._pythons.trait(trait)):
                raise lack.error()


class _Container:
    def __init__(self, value: Any, check: Callable[[Iterable[str]], None]) -> None:
        self._value, self._check = value, check

    def __getitem__(self, key: Any) -> Any:
        if type(self._value) is type:
            self._check([traits.generic(KINDS[self._value])])
        elif _has_step(key):
            self._check([traits.stepped(_kind(self._value))])
        return self._value[key]

    def __setitem__(self, key: slice, items: Any) -> None:
        self._check(traits.of_store(_kind(self._value), _has_step(key), _kind(items)))
        self._value[key] = items

    def __delitem__(self, key: Any) -> None:
        self._check(traits.of_deletion(_kind(self._value), _has_step(key)))
        del self._value[key]


def _has_step(key: Any) -> bool:
    return type(key) is slice and key.step not in (None, 1)
