"""A player's best in each game. The mode says what counts; the play page notes a fastest buzz."""

from engine import const
from engine.catalog import BUILT_IN, rules
from handheld.fields import keep_best, word_at
from handheld.wording import counted

if False:  # for annotations only
    from engine.game import Game
    from handheld.saved import Saved

_TABLE_SIZES = const(6)  # of three to eight


def _team_rounds(saved: "Saved", kind: "Game | type[Game]", mode: int) -> "memoryview | None":
    """By table size. An added game has none, even if it is built on one of ours that has."""
    if mode >= BUILT_IN or kind.TEAM_RECORD_ROW < 0:
        return None
    first = kind.TEAM_RECORD_ROW * _TABLE_SIZES
    return saved.team_rounds[first : first + _TABLE_SIZES]


def fewest_rounds(saved: "Saved", view: "Game") -> int:
    """The team's record at this size of table, or -1 for none."""
    kept = _team_rounds(saved, view, view.state[0])
    return kept[view.players - 3] - 1 if kept else -1


def note_result(saved: "Saved", view: "Game", seat: int) -> bool:
    """Returns whether it is a new record."""
    kept, rounds = _team_rounds(saved, view, view.state[0]), view.scores()[seat]
    if not kept:
        return keep_best(saved.records, view.state[0], view.record_figure(seat), view.LOWEST_WINS)
    if seat not in view.winners() or 0 <= fewest_rounds(saved, view) <= rounds:
        return False
    kept[view.players - 3] = rounds + 1
    return True


def describe(saved: "Saved", mode: int) -> list[str]:
    """It loads the mode's rules, if there can be anything to say."""
    best = word_at(saved.records, mode)
    if not (best or word_at(saved.wins, mode)):
        return []
    kind = rules(mode)
    kept = _team_rounds(saved, kind, mode)
    if not kept:
        return [kind.RECORD_TEXT % best] if best else []
    return [
        "%d players: %s" % (players, counted(rounds - 1, "round"))
        for players, rounds in enumerate(kept, 3)
        if rounds
    ]
