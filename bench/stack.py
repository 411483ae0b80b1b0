"""How much of a board's Python stack the deepest chain of calls takes.

The chains come from simulated play. Each function's share comes from its compiled bytecode.
"""

import ast
import functools
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from buzzdeck.drive import device_files
from buzzdeck.maker.compiler import compile_text
from buzzdeck.maker.mpy import Compiled
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from engine.catalog import mode_rows

BOARD_BYTES = 1536  # CircuitPython 9's
_FRAME_HEADER, _HANDLER = 20, 12
_ARGUMENT_COPY = 32  # at most, where the firmware calls an __init__ or a descriptor
_MAIN = 96  # code.py's module and main(), which the simulator stands in for
_MODULE = 0


@functools.cache
def frame_sizes(path: str) -> dict[int | str, int]:
    """By each function's first line. "inner" is the largest class body or comprehension."""
    tree = ast.parse(Path(path).read_text())
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.name = f"line{min([node.lineno] + [each.lineno for each in node.decorator_list])}"
    compiled = Compiled(compile_text(ast.unparse(tree), "m"))
    sizes: dict[int | str, int] = {}
    for code in compiled.code.walk():
        values, handlers = code.stack_use()
        size = -(-(_FRAME_HEADER + 4 * values + _HANDLER * handlers) // 8) * 8
        name = str(compiled.name_of(code))
        key = int(name[4:]) if name.startswith("line") else "inner"
        sizes[key if sizes else _MODULE] = max(size, sizes.get(key, 0))
    return sizes


def deepest(play: Callable[[], Any]) -> tuple[int, list[str]]:
    """The bytes, and the chain of calls."""
    paths = set(map(str, device_files()))
    chain: list[tuple[int, str]] = [(_MAIN, "main")]
    worst: list[tuple[int, str]] = list(chain)

    def profile(frame: FrameType, event: str, _: Any) -> None:
        code = frame.f_code
        if code.co_filename not in paths or event not in ("call", "return"):
            return
        if event == "return":
            chain.pop()
            return
        sizes = frame_sizes(code.co_filename)
        if code.co_name == "<module>":
            size = sizes[_MODULE]
        elif code.co_name.startswith("<") or code.co_firstlineno not in sizes:
            size = sizes["inner"]
        else:
            size = sizes[code.co_firstlineno] + _ARGUMENT_COPY * code.co_name.startswith("__")
        chain.append((chain[-1][0] + size, f"{code.co_qualname} {size}"))
        if chain[-1][0] > worst[-1][0]:
            worst[:] = chain

    sys.setprofile(profile)
    try:
        play()
    finally:
        sys.setprofile(None)
    return worst[-1][0], [name for _, name in worst]


def a_match(mode: str, seed: int = 0) -> None:
    """From boot to result. One handheld hosts sharp bots, and the other reboots in mid-match."""
    organiser = Organiser(Rig(2, seed).switch_on())
    organiser.start(mode, players=4, bots="sharp")
    for unit in organiser.rig.units:
        organiser.autoplay(unit)
    organiser.rig.clock.advance(20_000)
    organiser.rig.units[1].reboot()
    organiser.play_out()


if __name__ == "__main__":
    for row in mode_rows():
        size, chain = deepest(functools.partial(a_match, row[0]))
        print(f"{row[0]}: {size} of {BOARD_BYTES} bytes: {' > '.join(chain)}")
