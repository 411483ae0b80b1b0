"""A match in words, move by move."""

from collections.abc import Iterator
from typing import Any

from buzzdeck.describe import describer_of
from buzzdeck.describe.words import third_person
from buzzdeck.matches.match import Match
from engine.game import MISS, NOBODY, Game


def _move(game: Game, seat: int, action: int, names: list[str]) -> str:
    if seat == NOBODY:
        return "time runs out"
    mode = describer_of(game.view(seat), seat, names)
    if not mode:
        deed = "buzzes with no answer" if action == MISS else f"plays action {action}"
        return f"{names[seat]} {deed}"
    label = mode.choice(action)["label"]
    deed = third_person(label[0].lower() + label[1:])
    if game.racing() and action != MISS and not game.PATIENT:
        deed += ": right" if game.wins_race(seat, action) else ": wrong"
    return f"{names[seat]} {deed}"


def _news(game: Game, names: list[str]) -> str:
    mode = describer_of(game.public_view(), NOBODY, names)
    return mode.event()["text"] if mode else ""


def narrate(match: Match) -> Iterator[str]:
    """A numbered line for each move, which ends with anything more that the table was told."""
    names = [f"seat {seat}" for seat in range(match.players)]
    game = match.start()
    for number, (seat, action, ms) in enumerate(match.moves, 1):
        move, before = _move(game, seat, action, names), game.news
        game.apply(seat, action)
        news = _news(game, names) if game.news != before else ""
        line = f"{number:4}. {move}" + (f" ({ms} ms)" if ms else "")
        yield line if news.rstrip(".!") in ("", move) else f"{line} -> {news}"


def result_line(report: dict[str, Any]) -> str:
    winners = ", ".join(map(str, report["winners"]))
    outcome = (
        f"won by seat{'s' * (len(report['winners']) > 1)} {winners}" if winners else "no winner"
    )
    return (
        f"{report['mode']}, seed {report['seed']}: {outcome}; scores {report['scores']}; "
        f"{report['actions']} actions; digest {report['digest']}"
    ) + ("; the handhelds DISAGREE" if report.get("agreed") is False else "")
