"""Chains of calls that a board's small stack cannot hold."""

import ast
import graphlib
from collections.abc import Iterator
from pathlib import Path

from buzzdeck.check.fault import Fault
from buzzdeck.check.portability_kinds import Code
from buzzdeck.packs.overlay import module_at
from buzzdeck.packs.pack import Pack
from buzzdeck.vm.stack import BOARD_BYTES, Call, first_line, frame_sizes

# Buzzdeck's own calls take 344 bytes below a screen's `news`, and more below `draw` or `play`.
_LEAST_BELOW = 300


def stack_faults(pack: Pack, size: int, chain: list[Call]) -> list[Fault]:
    """For the deepest chain of a match that was played."""
    files = {module_at(name): path for name, path in pack.code().items()}
    own = [call for call in chain if call.module in files]
    if size <= BOARD_BYTES or not own:
        return []
    message = _too_deep([call.function for call in own], f"{size:,}")
    return [Fault(files[own[-1].module], own[-1].line, message)]


def _too_deep(functions: list[str], size: str) -> str:
    shown = functions if len(functions) < 6 else [*functions[:2], "...", *functions[-2:]]
    return (
        f"the calls {' > '.join(shown)} take {size} bytes of a board's stack, which has "
        f"{BOARD_BYTES:,}; nest fewer calls, with fewer variables"
    )


def call_faults(file: Path, code: Code, compiles: bool) -> Iterator[Fault]:
    """From the source, so only of calls within one file, by a plain name or on `self`."""
    calls: dict[ast.FunctionDef, dict[ast.FunctionDef, int]] = {}
    for node in code.nodes:
        if isinstance(node, ast.Call) and (caller := code.function_around(node)):
            if callee := code.function_meant(node.func):
                calls.setdefault(caller, {}).setdefault(callee, node.lineno)
    while True:
        try:
            order = list(graphlib.TopologicalSorter(calls).static_order())
            break
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            yield Fault(
                file,
                calls[circle[-2]].pop(circle[-1]),
                f"recursion ({' > '.join(each.name for each in circle)}), and a board has only "
                f"{BOARD_BYTES:,} bytes of stack for calls; use a loop",
            )
    sizes = frame_sizes(file.read_bytes()) if compiles and order else {}
    deepest: dict[ast.FunctionDef, tuple[int, list[ast.FunctionDef]]] = {}
    for function in order:
        inner = [deepest[callee] for callee in calls.get(function, ())]
        size, chain = max(inner, key=lambda each: each[0], default=(0, []))
        deepest[function] = size + sizes.get(first_line(function), 0), [function, *chain]
    size, chain = max(deepest.values(), key=lambda each: each[0], default=(0, []))
    if _LEAST_BELOW + size > BOARD_BYTES:
        message = _too_deep([each.name for each in chain], f"at least {_LEAST_BELOW + size:,}")
        yield Fault(file, first_line(chain[-1]), message)
