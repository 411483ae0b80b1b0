"""Gives the collector room, on a board that has it.

CircuitPython adds to its heap only when a collection frees too little. A lean app would so be left
with little to spare, and would stall for a collection in the middle of most verdicts.
"""

import gc

from engine import const
from handheld.canvas import Canvas

_ROOMY = const(160_000)  # a smaller board keeps the rest for its radio
_GROWN = const(136_000)  # past the piece of heap that the app ends in
_FRAME = const(1024)


def canvas_in_a_grown_heap() -> Canvas:
    """A piece of heap is given back once it is empty, so the canvas is made to lie in the last."""
    filling: list[bytearray] = []
    if hasattr(gc, "mem_free"):
        gc.collect()
        used = gc.mem_alloc()  # type: ignore[attr-defined]
        if used + gc.mem_free() > _ROOMY:
            filling += [bytearray(_FRAME) for _ in range(used, _GROWN, _FRAME)]
    return Canvas()
