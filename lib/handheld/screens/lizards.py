"""Drawing the lizard deck."""

from handheld.art.colours import SHEET as COLOURS
from handheld.art.lizard import SHEET as PARTS

if False:  # for annotations only
    from handheld.canvas import Canvas


def colour(card: int) -> str:
    return "blue purple red".split()[card // 3 % 3]


def pattern(card: int) -> str:
    return "dots stripes zigzags".split()[card % 3]


def describe(card: int) -> str:
    return "%s %s %s" % (colour(card), pattern(card), "head body tail".split()[card // 9])


def draw_part(canvas: "Canvas", card: int, x: int, y: int) -> None:
    """42 pixels wide and 35 high: the part, over its colour's mark and name."""
    canvas.sprite(PARTS, card // 9 * 3 + card % 3, x, y)
    canvas.sprite(COLOURS, card // 3 % 3, x + 2, y + 25)
    canvas.text(colour(card), x + 13, y + 26)


def draw_hand(canvas: "Canvas", cards: list[int], chosen: int = -1) -> None:
    """Head, body and tail side by side, so that a whole lizard joins up."""
    cards = sorted(cards)
    for place, card in enumerate(cards):
        draw_part(canvas, card, 1 + 42 * place, 9)
    if chosen in cards:
        canvas.card(1 + 42 * cards.index(chosen), 33, 42, 11, True)
