"""A player's best in each game. Most are a fastest buzz, which the play page notes."""

from engine import const
from engine.catalog import mode_row
from handheld.fields import keep_best, word_at

if False:  # for annotations only
    from typing import Any

    from handheld.saved import Saved

_FIRST_TEAM_MODE = const(7)
_TABLE_SIZES = const(6)  # of three to eight
_SCORED = ("go-shark", "minimalist")


def team_place(mode: int, players: int) -> int:
    return (mode - _FIRST_TEAM_MODE) * _TABLE_SIZES + players - 3


def is_team_mode(mode: int) -> bool:
    return 0 <= mode - _FIRST_TEAM_MODE < 3


def note_result(saved: "Saved", view: "Any", seat: int) -> bool:
    """Returns whether it is a new record."""
    mode, score, won = view.state[0], view.scores()[seat], seat in view.winners()
    name = mode_row(mode)[0]
    if name in _SCORED:
        return keep_best(saved.records, mode, score, False)
    if name == "abyssal":
        return won and keep_best(saved.records, mode, view.tricks + 1, True)
    if won and is_team_mode(mode):
        place = team_place(mode, view.players)
        if not 0 < saved.team_rounds[place] <= score + 1:
            saved.team_rounds[place] = score + 1
            return True
    return False


def describe(saved: "Saved", mode: int) -> list[str]:
    best, name = word_at(saved.records, mode), mode_row(mode)[0]
    if is_team_mode(mode):
        kept = [(size, saved.team_rounds[team_place(mode, size)]) for size in range(3, 9)]
        return ["%d players: %d rounds" % (size, rounds - 1) for size, rounds in kept if rounds]
    if not best:
        return []
    if name == "abyssal":
        return ["quickest win: trick %d" % best]
    return ["best score: %d" % best if name in _SCORED else "best buzz: %d ms" % best]
