"""Drawing the lizard deck."""

from handheld.art.colours import SHEET as COLOURS
from handheld.art.lizard import SHEET as PARTS
from handheld.motion import WHOLE, glide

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


def arrive(part: int, canvas: "Canvas", card: int, x: int, y: int) -> None:
    """From the left edge."""
    draw_part(canvas, card, glide(part, 0, x), y)


def wriggle(part: int, canvas: "Canvas", cards: list[int], y: int) -> None:
    """A whole lizard, 24 pixels high. A wave runs down it, a pixel each way, until it is still."""
    for piece in range(9):
        card = sorted(cards)[piece // 3]
        lift = (0, 1, 1, 0, -1, -1)[(piece - part // 2) % 6] * (part < WHOLE)
        sprite = card // 9 * 3 + card % 3
        canvas.slice(PARTS, sprite, 1 + piece // 3 * 42, y + lift, piece % 3 * 14, 14)


def draw_hand(canvas: "Canvas", cards: list[int], chosen: int = -1) -> None:
    """Head, body and tail side by side, so that a whole lizard joins up."""
    cards = sorted(cards)
    for place, card in enumerate(cards):
        draw_part(canvas, card, 1 + 42 * place, 9)
    if chosen in cards:
        canvas.card(1 + 42 * cards.index(chosen), 33, 42, 11, True)
