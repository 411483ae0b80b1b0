"""How much of a board's Python stack a chain of calls takes.

The chains come from simulated play. Each function's share comes from its compiled bytecode.
"""

import ast
import functools
import sys
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from buzzdeck.drive import device_files
from buzzdeck.maker.compiler import compile_text
from buzzdeck.maker.mpy import Compiled
from buzzdeck.packs.in_use import overlay_in_use

BOARD_BYTES = 1536  # CircuitPython 9's
_FRAME_HEADER, _HANDLER = 20, 12
_ARGUMENT_COPY = 32  # at most, where the firmware calls an __init__ or a descriptor
_MAIN = 96  # code.py's module and main(), which the simulator stands in for
_MODULE = 0


class Call(NamedTuple):
    module: str
    function: str
    line: int  # where it starts
    size: int

    def __str__(self) -> str:
        return f"{self.function} {self.size}"


def first_line(function: ast.FunctionDef) -> int:
    return min([function.lineno] + [each.lineno for each in function.decorator_list])


@functools.cache
def frame_sizes(source: bytes) -> dict[int | str, int]:
    """By each function's first line. "inner" is the largest class body or comprehension."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.name = f"line{first_line(node)}"
    compiled = Compiled(compile_text(ast.unparse(tree), "m"))
    sizes: dict[int | str, int] = {}
    for code in compiled.code.walk():
        values, handlers = code.stack_use()
        size = -(-(_FRAME_HEADER + 4 * values + _HANDLER * handlers) // 8) * 8
        name = str(compiled.name_of(code))
        key = int(name[4:]) if name.startswith("line") else "inner"
        sizes[key if sizes else _MODULE] = max(size, sizes.get(key, 0))
    return sizes


def _size(code: CodeType) -> int:
    sizes = frame_sizes(Path(code.co_filename).read_bytes())
    if code.co_name == "<module>":
        return sizes[_MODULE]
    if code.co_name.startswith("<") or code.co_firstlineno not in sizes:
        return sizes["inner"]
    return sizes[code.co_firstlineno] + _ARGUMENT_COPY * code.co_name.startswith("__")


def deepest(play: Callable[[], Any]) -> tuple[int, list[Call]]:
    """The bytes, and the chain of calls."""
    paths = set(map(str, [*device_files(), *overlay_in_use().values()]))
    calls: dict[tuple[str, int, str], Call] = {}
    chain = [(_MAIN, Call("code", "main", 1, _MAIN))]
    worst = list(chain)

    def profile(frame: FrameType, event: str, _: Any) -> None:
        code = frame.f_code
        if event not in ("call", "return") or code.co_filename not in paths:
            return
        if event == "return":
            chain.pop()
            return
        key = code.co_filename, code.co_firstlineno, code.co_qualname
        if key not in calls:
            calls[key] = Call(frame.f_globals["__name__"], key[2], key[1], _size(code))
        chain.append((chain[-1][0] + calls[key].size, calls[key]))
        if chain[-1][0] > worst[-1][0]:
            worst[:] = chain

    sys.setprofile(profile)
    try:
        play()
    finally:
        sys.setprofile(None)
    return worst[-1][0], [call for _, call in worst]
