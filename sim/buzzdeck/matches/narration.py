"""A match in words, move by move."""

from collections.abc import Iterator
from typing import Any

from buzzdeck.matches.match import Match
from engine.catalog import mode_row
from engine.game import MISS, NOBODY
from engine.modes import abyssal, circle_share, circle_smash, go_shark, minimalist_table, ocean
from handheld.art.pictures import NAMES
from handheld.screens import lizards
from handheld.screens import ocean as creatures


def _pictures(game: Any, seat: int, action: int) -> str:
    aimed = mode_row(game.state[0])[0] in ("potato", "gift")
    target = f" against seat {action >> 8}" if aimed else ""
    verdict = "right" if game.wins_race(seat, action) else "wrong"
    return f"buzzes on the {NAMES.split(',')[action & 255]}{target}: {verdict}"


def _creature(action: int) -> str:
    card = f"{creatures.type_name(ocean.kind(action))} {ocean.number(action)}"
    return f"{card} ({creatures.describe(action)})" + " upside down" * bool(action & ocean.FLIPPED)


def _abyssal(game: Any, seat: int, action: int) -> str:
    if action == abyssal.REDRAW:
        return "discards the losing card and draws"
    if action == abyssal.DECLINE:
        return "keeps the card" if game.phase == abyssal.SETTLE else "passes up the ability"
    if game.phase == abyssal.TRADE:
        return f"trades hands with seat {action}"
    if game.phase in (abyssal.COPY, abyssal.CRUNCH):
        verb = "copies the" if game.phase == abyssal.COPY else "drops the type"
        return f"{verb} {creatures.type_name(action)}"
    return ("plays " if game.phase == abyssal.COMMIT else "discards ") + _creature(action)


def _go_shark(game: Any, seat: int, action: int) -> str:
    if game.phase == go_shark.ASK:
        return f"asks seat {action & 7} for {creatures.type_name(action >> 3)}"
    words = {go_shark.HAND_OVER: "hands them over", go_shark.CHALLENGE: "challenges"}
    if game.phase == go_shark.SHOW and game.REVISED:
        return "shows a card " + ("upside down" if action else "upright")
    return words.get(action) or "shows " + _creature(action)


def _circle(game: Any, seat: int, action: int) -> str:
    words = {
        circle_share.PASS: "keeps all three",
        circle_share.OPEN: "lays a whole lizard open",
        circle_share.TAKE_BACK: "takes the lizard back",
    }
    return words.get(action) or "passes the " + lizards.describe(action)


def _smash(game: Any, seat: int, action: int) -> str:
    if game.racing():
        if not game.wins_race(seat, action):
            return "makes a false start"
        return "smashes" if game.phase == circle_smash.WATCH else "reacts"
    if action == circle_smash.DRAW_THREE:
        return "draws three"
    verb = "takes back" if game.phase == circle_smash.REFILL else "passes"
    return f"{verb} the {lizards.describe(action)}"


def _minimalist(game: Any, seat: int, action: int) -> str:
    rules = minimalist_table
    card = f"{(action & 63) // 4 + 1} {('up', 'down', 'left', 'right')[action & 3]}"
    if game.phase == rules.DRAW:
        return {
            rules.FROM | rules.DECK: "draws from the pile",
            rules.FROM | rules.DISCARDS: "takes the discard",
            rules.STOP: "stops drawing",
            rules.GO_OUT: "goes out",
            rules.KEEP: "keeps every card",
        }.get(action, "sorts the hand")
    return {
        rules.NAME_WILD: f"makes {card} wild",
        rules.COLLECTOR: f"collects rank {action + 1}",
        rules.WRECKER: f"steals two from seat {action}",
        rules.PILE_RUN: f"picks {card} from the pile",
        rules.GIVE: f"gives {card} to the collector",
        rules.SCORE: f"ends the round with a total of {game.scores()[seat]}",
    }.get(game.phase, f"discards {card}")


def _any_mode(game: Any, seat: int, action: int) -> str:
    return f"plays action {action}"


_BY_SCREEN = {
    "rings": _pictures,
    "triplet": _pictures,
    "abyssal": _abyssal,
    "go_shark": _go_shark,
    "circle": _circle,
    "circle_smash": _smash,
    "minimalist": _minimalist,
}


def narrate(match: Match) -> Iterator[str]:
    for number, ((seat, action, ms), game) in enumerate(zip(match.moves, match.replay()), 1):
        words = _BY_SCREEN.get(mode_row(game.state[0])[3], _any_mode)
        if seat == NOBODY:
            yield f"{number:4}. time runs out"
            continue
        deed = "buzzes with no answer" if action == MISS else words(game, seat, action)
        yield f"{number:4}. seat {seat} {deed}" + (f" ({ms} ms)" if ms else "")


def result_line(report: dict[str, Any]) -> str:
    winners = ", ".join(map(str, report["winners"]))
    outcome = (
        f"won by seat{'s' * (len(report['winners']) > 1)} {winners}" if winners else "no winner"
    )
    return (
        f"{report['mode']}, seed {report['seed']}: {outcome}; scores {report['scores']}; "
        f"{report['actions']} actions; digest {report['digest']}"
    ) + ("; the handhelds DISAGREE" if report.get("agreed") is False else "")
