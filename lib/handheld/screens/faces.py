"""Each bot has a face of its own, and people share one."""

from handheld.art.faces import SHEET
from handheld.names import bot_names

if False:  # for annotations only
    from handheld.canvas import Canvas


def draw_face(canvas: "Canvas", name: str, x: int, y: int) -> None:
    """16 pixels square."""
    canvas.sprite(SHEET, (bot_names() + [name]).index(name), x, y)
