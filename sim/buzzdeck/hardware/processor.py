"""Charges device code the time that it takes on a Pico.

Each straight run of statements is compiled with a line before it that adds its cost to a meter.
The costs are fitted to CircuitPython 9.2.4 on the emulated Pico: `make firmware` prints both.
"""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

# In microseconds. What allocates costs most, and includes its share of collecting.
_COSTS: dict[type, float] = {
    ast.Name: 0.6,
    ast.Attribute: 3,
    ast.BinOp: 1.5,
    ast.Compare: 1.5,
    ast.UnaryOp: 1,
    ast.BoolOp: 0.5,
    ast.AugAssign: 3,
    ast.Subscript: 2,
    ast.Call: 12,
    ast.Slice: 25,
    ast.List: 20,
    ast.Dict: 20,
    ast.Lambda: 15,
    ast.FunctionDef: 15,
    ast.ListComp: 70,
    ast.SetComp: 70,
    ast.DictComp: 70,
    ast.GeneratorExp: 70,
    ast.Import: 100,
    ast.ImportFrom: 100,
}
_TURN_US = 2  # of a loop
_ITEM_US = 8  # of a comprehension
_SORT_ITEM_US = 30
COLLECT_MS = 18
_IMPORT_US = 4000 + 1000 * COLLECT_MS  # CircuitPython collects after each module that it loads
_IMPORT_NODE_US = 7
_NAP_MS = 0.1  # awake for each nap
_TICK_SHARE = 0.018  # awake for the firmware's own tick, which scans the button

METER, TICK = "__meter__", "__tick__"
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def _cost(nodes: Iterable[ast.AST]) -> float:
    """Of running these once, less the blocks and loops inside them."""
    total = 0.0
    for node in nodes:
        total += _COSTS.get(type(node), 0)
        if isinstance(node, _Comprehension):
            total += _cost([node.generators[0].iter])
        elif isinstance(node, ast.AnnAssign):
            total += _cost([node.target, node.value]) if node.value else 0
        elif not isinstance(node, ast.Lambda | ast.FunctionDef):
            inner = ast.iter_child_nodes(node)
            total += _cost(n for n in inner if not isinstance(n, ast.stmt | ast.ExceptHandler))
    return total


def _charge(microseconds: float, where: ast.AST) -> ast.stmt:
    line = ast.parse(f"{METER}[0] += {round(microseconds)}").body[0]
    for node in ast.walk(line):
        ast.copy_location(node, where)
    return line


def _metered(block: list[ast.stmt], extra: float) -> list[ast.stmt]:
    result: list[ast.stmt] = []
    run: list[ast.stmt] = []
    for statement in block:
        run.append(statement)
        if hasattr(statement, "body") or statement is block[-1]:
            result += [_charge(_cost(run) + extra, run[0]), *run]
            run, extra = [], 0
    return result


def add_meter(tree: ast.Module, nodes: list[ast.AST]) -> None:
    """`nodes` are the tree's, in the order of `ast.walk`."""
    for node in reversed(nodes):
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list) and not isinstance(node, ast.Module | ast.ClassDef):
                turn = _TURN_US if isinstance(node, ast.For | ast.While) else 0
                test = _cost([node.test]) if isinstance(node, ast.While) else 0
                setattr(node, field, _metered(block, turn + test))
        if isinstance(node, _Comprehension):
            last = node.generators[-1]
            made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
            each = round(_ITEM_US + _cost([*made, *last.ifs]))
            last.ifs.insert(0, ast.Call(ast.Name(TICK, ast.Load()), [ast.Constant(each)], []))
    tree.body.append(_charge(_IMPORT_US + _IMPORT_NODE_US * len(nodes), ast.parse("0").body[0]))
    ast.fix_missing_locations(tree)


class Processor:
    """Counts the time of the step that is under way."""

    def __init__(self) -> None:
        self.slowdown = 1.0  # against the emulated Pico
        self.meter = [0]
        self.waited_ms = self.awake_ms = 0.0

    def builtins(self) -> dict[str, Any]:
        meter = self.meter

        def tick(microseconds: int) -> bool:
            meter[0] += microseconds
            return True

        def metered_sorted(items: Iterable[Any], **how: Any) -> list[Any]:
            result = sorted(items, **how)
            meter[0] += _SORT_ITEM_US * len(result)
            return result

        return {METER: meter, TICK: tick, "sorted": metered_sorted}

    def work(self, ms: float) -> None:
        """In the firmware's own code."""
        self.meter[0] += round(1000 * ms)

    def wait(self, ms: float) -> None:
        """For a bus or a chip, which a slower processor does not stretch."""
        self.waited_ms += ms

    def spent_ms(self) -> float:
        return self.meter[0] * self.slowdown / 1000 + self.waited_ms

    def begin_step(self, rested_ms: float, nap_ms: float) -> None:
        share = (_TICK_SHARE + _NAP_MS / nap_ms) * self.slowdown
        self.awake_ms += rested_ms * min(share, 1)
        self.meter[0], self.waited_ms = 0, 0.0

    def end_step(self) -> float:
        spent = self.spent_ms()
        self.awake_ms += spent
        self.meter[0], self.waited_ms = 0, 0.0
        return spent

    @contextmanager
    def free(self) -> Iterator[None]:
        """For an onlooker who calls device code in the middle of a step."""
        before = self.meter[0]
        try:
            yield
        finally:
            self.meter[0] = before
