"""What the Pythons that run a piece of code lack. facts.json says how that was measured."""

import builtins
import functools
import json
from array import array
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple

from buzzdeck.portable.advice import instead_of

FILE = Path(__file__).with_name("facts.json")
KINDS: dict[type, str] = {
    kind: kind.__name__
    for kind in (str, bytes, bytearray, memoryview, int, float, list, tuple, range)
    + (dict, set, frozenset, array, deque)
}
_UNKNOWN = "zzz"  # in the errors that facts.json quotes


class Lack(NamedTuple):
    what: str
    who: str
    complaint: str  # the last line of their traceback

    def __str__(self) -> str:
        sentence = f"{self.who} lack {self.what}"
        return "; ".join(filter(None, (sentence, instead_of(self.what))))

    def error(self) -> Exception:
        """As they would raise it, with a note of why this computer does."""
        kind, _, words = self.complaint.partition(": ")
        error: Exception = getattr(builtins, kind)(words)
        error.add_note(str(self))
        return error


@functools.cache
def measured(python: str) -> dict[str, Any]:
    """`python` is "boards", "phones" or "test VM"."""
    facts: dict[str, Any] = json.loads(FILE.read_bytes())[python]
    for part in ("members", "modules"):
        facts[part] = {owner: frozenset(names.split()) for owner, names in facts[part].items()}
    return facts


class Pythons:
    """Each question gives a Lack if any of them lacks the thing, or else None."""

    def __init__(self, *names: str) -> None:
        self.names = names
        self._facts = {name: measured(name) for name in names}
        self.refused = {trait for facts in self._facts.values() for trait in facts["refuses"]}

    def trait(self, trait: str) -> Lack | None:
        who = [name for name, facts in self._facts.items() if trait in facts["refuses"]]
        if not who:
            return None
        return Lack(trait, " and ".join(who), self._facts[who[0]]["refuses"][trait])

    def builtin(self, name: str) -> Lack | None:
        if name.startswith("_") or not hasattr(builtins, name):
            return None
        who = [each for each in self.names if name not in self._facts[each]["members"]["builtins"]]
        return self._lack(f"the built-in {name}", who, "name", {_UNKNOWN: name})

    def member(self, kind: type, name: str, of_class: bool = False) -> Lack | None:
        if name.startswith("_") or not hasattr(kind, name):
            return None
        owner = KINDS[kind]
        who = [each for each in self.names if name not in self._facts[each]["members"][owner]]
        saying = "class attribute" if of_class else "attribute"
        return self._lack(f"{owner}.{name}", who, saying, {"'str'": f"'{owner}'", _UNKNOWN: name})

    def module(self, name: str) -> Lack | None:
        who = [each for each in self.names if name not in self._facts[each]["modules"]]
        return self._lack(f"the module {name}", who, "module", {_UNKNOWN: name})

    def module_member(self, module: str, name: str, imported: bool = False) -> Lack | None:
        if name.startswith("__") or self.module(module):
            return None
        who = [each for each in self.names if name not in self._facts[each]["modules"][module]]
        saying = "import" if imported else "module attribute"
        return self._lack(f"{module}.{name}", who, saying, {"math": module, _UNKNOWN: name})

    def _lack(self, what: str, who: list[str], saying: str, swaps: dict[str, str]) -> Lack | None:
        if not who:
            return None
        complaint = self._facts[who[0]]["says"][saying]
        for old, new in swaps.items():
            complaint = complaint.replace(old, new)
        return Lack(what, " and ".join(who), complaint)
