"""Runs the packs that a command was given, so that a broken one stops it at the start."""

import importlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from buzzdeck.packs.blame import PackError, blaming, line_defining, syntax_fault
from buzzdeck.packs.in_use import use
from buzzdeck.packs.overlay import module_at, overlay_for
from buzzdeck.packs.pack import Pack, read_packs

# The class that each file must have, and the one that it derives from.
_CLASSES = {
    "rules.py": ("Rules", "engine.game", "Game"),
    "screen.py": ("Screen", "handheld.screens.screen", "Screen"),
    "description.py": ("Description", "buzzdeck.describe.describer", "Describer"),
}


def load(places: Iterable[str | Path]) -> None:
    """Puts them in use, in place of any that were. Raises UsageError."""
    packs = read_packs(places)
    use(packs, overlay_for(packs))
    for pack in packs:
        for name, file in pack.code().items():
            if fault := syntax_fault(file):
                raise PackError.at(*fault)
            with blaming():
                kind = _class_in(importlib.import_module(module_at(name)), file)
                if file.name == "rules.py":
                    _check_options(pack, kind, file)


def _class_in(module: Any, file: Path) -> type:
    name, home, base = _CLASSES[file.name]
    kind = getattr(module, name, None)
    if not (isinstance(kind, type) and issubclass(kind, vars(importlib.import_module(home))[base])):
        problem = f"it needs a class {name} that derives from {home}.{base}"
        raise PackError.at(file, line_defining(file, name), problem)
    return kind


def _check_options(pack: Pack, rules: Any, file: Path) -> None:
    """Every command lists or parses them."""
    for players in range(pack.fewest, 9):
        for option in rules.options(players):
            match option:
                case (str(name), default, tuple() | list() | range() | bytes() as allowed):
                    if default in allowed:
                        continue
                    problem = f"option {name} has the default {default!r}, which it does not allow"
                case _:
                    problem = "options() must return a tuple of (name, default, allowed values)"
            raise PackError.at(file, line_defining(file, "options"), problem)
