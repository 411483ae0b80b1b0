"""Checks that several commands share. Each fails before any work is done."""

import argparse
import math
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from buzzdeck.errors import UsageError
from buzzdeck.matches.match import LEVELS
from engine.catalog import mode_row, rules
from engine.newgame import mode_number, new_game, values_text


def bounded(kind: type, low: float, high: float = math.inf) -> Callable[[str], Any]:
    what = "a whole number" if kind is int else "a number"
    span = f"from {low} to {high}" if high < math.inf else f"of {low} or more"

    def parse(text: str) -> Any:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {what} {span}, not '{text}'")

    return parse


def add_match_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=int, metavar="N", help="seats at the table, 2 to 8")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="see `buzzdeck modes`")
    add("--level", choices=LEVELS, default="middling", help="how good the bots are")
    add("--record", type=Path, metavar="FILE", help="write a record for `buzzdeck replay`")
    add("--json", action="store_true", help="print one JSON object for each match")


def mode_name(text: str) -> str:
    try:
        return mode_row(mode_number(text.lower().replace("_", "-")))[0]
    except ValueError as error:
        raise UsageError(str(error)) from None


def check_match(mode: str, players: int, pairs: list[str]) -> dict[str, int]:
    """The options as the rules take them."""
    try:
        new_game(mode, players, 0)
    except ValueError as error:
        raise UsageError(str(error)) from None
    known = {option[0]: option[2] for option in rules(mode_number(mode)).options(players)}
    options = {}
    for pair in pairs:
        name, _, text = (part.strip() for part in pair.lower().partition("="))
        name = name.replace("-", "_")
        if name not in known:
            have = f"it has {', '.join(known)}" if known else "it has none"
            raise UsageError(f"{mode} has no option '{name}'; {have}")
        values = spellings(known[name])
        if text not in values:
            table = f" with {players} players" * isinstance(known[name], range)
            raise UsageError(f"option {name} must be {describe(known[name])}{table}, not '{text}'")
        options[name] = values[text]
    return options


def _is_switch(allowed: Any) -> bool:
    """A picture deck may leave a switch only one way to stand."""
    return allowed in ((0, 1), (1,))


def spellings(allowed: Any) -> dict[str, int]:
    if _is_switch(allowed):
        return {word: value for word, value in (("on", 1), ("off", 0)) if value in allowed}
    return {str(value): value for value in allowed}


def describe(allowed: Any) -> str:
    return " or ".join(spellings(allowed)) if _is_switch(allowed) else values_text(allowed)


def check_writable(flag: str, path: Path | None, folder: bool = False) -> None:
    if path is None:
        return
    try:
        if folder:
            path.mkdir(parents=True, exist_ok=True)
        elif path.is_dir():
            raise UsageError(f"{flag} {path}: that is a folder, and a file name is needed")
        elif path.exists() and not os.access(path, os.W_OK):
            raise UsageError(f"{flag} {path}: cannot write there: Permission denied")
        tempfile.TemporaryFile(dir=path if folder else path.parent).close()
    except OSError as error:
        raise UsageError(f"{flag} {path}: cannot write there: {error.strerror}") from None
