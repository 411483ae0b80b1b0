"""Scores as a table, best first."""

from handheld.wording import mid_sentence

if False:  # for annotations only
    from engine.game import Game
    from handheld.canvas import Canvas


def standings(
    canvas: "Canvas", names: list[str], scores: list[int], view: "Game | None" = None
) -> int:
    """Draw a match's, or with no view a party's, under a heading. Returns the y below."""
    sign = 8 if view and view.LOWEST_WINS else -8
    ranked = view.seats(~view.unranked_seats) if view else range(len(scores))
    seats = sorted(ranked, key=lambda seat: sign * scores[seat] + seat)
    canvas.pairs([(names[seat], str(scores[seat])) for seat in seats], 11, 8)
    bottom = 11 + (len(seats) + 1) // 2 * 8
    canvas.invert(0, bottom, 128, 1)
    return bottom + 2


def who_won(names: list[str], deed: str) -> str:
    who = " and ".join(names[:1] + [mid_sentence(name) for name in names[1:]])
    return "%s %s" % ("%d of you" % len(names) if len(names) > 2 else who, deed)
