"""How much of a board's Python stack the deepest chain of calls takes.

The chains come from simulated play. Each function's share comes from its compiled bytecode.
"""

import ast
import functools
import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from buzzdeck.drive import device_files
from buzzdeck.maker.compiler import compile_mpy
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from engine.catalog import mode_rows

BOARD_BYTES = 1536  # CircuitPython 9's
_FRAME_HEADER, _HANDLER = 20, 12
_ARGUMENT_COPY = 32  # at most, where the firmware calls an __init__ or a descriptor
_MAIN = 96  # code.py's module and main(), which the simulator stands in for
_MODULE = 0


def _number(file: io.BytesIO) -> int:
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = value << 7 | byte & 0x7F
    return value << 7 | byte


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == 10:  # a tuple
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= 5:  # text and bytes end in a zero, and numbers do not
        file.read(_number(file) + (kind in (5, 6)))


def _prelude(code: io.BytesIO) -> tuple[int, int]:
    """A function's bytes of stack, and the number of its name."""
    byte = code.read(1)[0]
    slots, handlers, shift = byte >> 3 & 15, byte >> 2 & 1, 0
    while byte & 0x80:
        byte = code.read(1)[0]
        slots |= (byte & 0x30) << 2 * shift
        handlers |= (byte & 2) << shift
        shift += 1
    _number(code)
    return -(-(_FRAME_HEADER + 4 * (slots + 1) + _HANDLER * handlers) // 8) * 8, _number(code)


@functools.cache
def frame_sizes(path: str) -> dict[int | str, int]:
    """By each function's first line. "inner" is the largest class body or comprehension."""
    tree = ast.parse(Path(path).read_text())
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.name = f"line{min([node.lineno] + [each.lineno for each in node.decorator_list])}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "m.py").write_text(ast.unparse(tree))
        file = io.BytesIO(compile_mpy(Path(folder, "m.py"), "m")[4:])
    name_count, constant_count = _number(file), _number(file)
    names = []
    for _ in range(name_count):
        size = _number(file)
        names.append("" if size & 1 else file.read(size // 2 + 1)[:-1].decode(errors="replace"))
    for _ in range(constant_count):
        _skip_constant(file)
    sizes: dict[int | str, int] = {}
    left = 1
    while left:
        kind_and_size = _number(file)
        size, name = _prelude(io.BytesIO(file.read(kind_and_size >> 3)))
        key = int(names[name][4:]) if names[name].startswith("line") else "inner"
        sizes[key if sizes else _MODULE] = max(size, sizes.get(key, 0))
        left += (_number(file) if kind_and_size & 4 else 0) - 1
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
