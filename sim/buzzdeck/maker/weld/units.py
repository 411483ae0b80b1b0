"""Decides which modules share a file. Such a group is a *unit*."""

import ast
import graphlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from buzzdeck.maker.weld.exposure import Exposure
from buzzdeck.maker.weld.program import Module
from buzzdeck.maker.weld.references import References


@dataclass(eq=False)
class Unit:
    head: Module  # whose name and path it takes
    members: list[Module]  # in the order that they run


def _reached(start: Iterable[Module], step: Callable[[Module], Iterable[Module]]) -> set[Module]:
    found = set(start)
    waiting = list(found)
    while waiting:
        new = set(step(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def make_units(
    references: References,
    closed: set[Module],
    fixed_names: dict[Module, set[str]],
    by_name: set[Module],
    lifetime: Callable[[str], Hashable],
    together: list[list[Module]],
) -> list[Unit]:
    """Modules join if they have one lifetime, and whatever loads one of them loads them all.

    Each list in `together` joins too, with all that it needs and no earlier list has. A unit can
    hold only one module that is `by_name`, and no two of its members may have the same fixed name.
    """
    needs = references.needs
    modules = sorted(needs, key=lambda module: module.name)
    joinable = {module for module in closed if module in needs and not module.is_package}
    order = graphlib.TopologicalSorter(
        {m: [n for n in modules if n in needs[m] & joinable] for m in modules if m in joinable}
    )
    company: dict[Module, Hashable] = {}
    for heads in together:
        for module in _reached(heads, lambda each: needs.get(each, ())):
            company.setdefault(module, heads[0])
    loaders: dict[Module, set[Module]] = defaultdict(set)
    for root in references.roots:
        for module in _reached([root], lambda each: needs.get(each, ())):
            loaders[module].add(root)
    for module, roots in loaders.items():
        # A screen that borrows from its mode's helpers does not keep them apart from the mode.
        loaders[module] = {r for r in roots if lifetime(r.name) == lifetime(module.name)} or roots

    unit_of = {module: Unit(module, [module]) for module in modules}
    gathering: dict[Hashable, Unit] = {}
    for module in order.static_order():
        key = lifetime(module.name), company.get(module) or frozenset(loaders[module])
        unit = gathering.setdefault(key, unit_of[module])
        members = [*unit.members, module]
        names = [name for each in members for name in fixed_names[each]]
        if (
            unit is unit_of[module]
            or len(set(names)) < len(names)
            or len(by_name & set(members)) > 1
        ):
            continue
        outside = {need for each in members for need in needs[each]} - set(members)
        around = _reached(
            outside, lambda each: {*needs.get(each, ()), *unit_of.get(each, Unit(each, [])).members}
        )
        if around.isdisjoint(members):  # or the files would import each other
            unit.members, unit_of[module] = members, unit
            unit.head = max(members[::-1], key=lambda m: (m in by_name, m is company.get(m)))
    return list(dict.fromkeys(unit_of.values()))


def fixed_names(module: Module, exposure: Exposure) -> set[str]:
    """Its globals that keep their spelling. A class always does, as errors are told by its name."""
    kinds = (ast.ClassDef, ast.FunctionDef) if exposure.function_names else (ast.ClassDef,)
    defined = {each.name for each in module.tree.body if isinstance(each, kinds)}
    return defined | exposure.wanted.get(module, set())
