"""The table of modes, and loading one at a time."""

import sys

if False:  # for annotations only
    from typing import Any

    from engine.game import Game

# Name, title, fewest players, screen. A state stores its row's number, so only ever append.
MODES = (
    ("tower", "Tower", 2, "rings"),
    ("well", "Well", 2, "rings"),
    ("potato", "Hot Potato", 2, "rings"),
    ("gift", "Gift", 2, "rings"),
    ("triplet", "Triplet", 2, "triplet"),
    ("abyssal", "Abyssal Showdown", 2, "abyssal"),
    ("go-shark", "Go Shark", 2, "go_shark"),
    ("circle-share", "Circle Share", 3, "circle"),
    ("circle-dice", "Circle Dice", 3, "circle"),
    ("circle-simple", "Circle Simple", 3, "circle"),
    ("circle-smash", "Circle Smash", 3, "circle_smash"),
    ("minimalist", "Minimalist", 2, "minimalist"),
)


def load(name: str) -> "Any":
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def unload(package: str, child: str = "") -> None:
    """Forget a package's modules, or one, so that their RAM is freed once nothing uses them."""
    for name in list(sys.modules):
        if name.startswith(package + "." + child):
            del sys.modules[name]
            delattr(sys.modules[package], name[len(package) + 1 :])


def rules(number: int) -> "type[Game]":
    name = "engine.modes." + MODES[number][0].replace("-", "_")
    if name not in sys.modules:
        unload("engine.modes")
    return load(name).Rules


def restore(data: "bytes | bytearray") -> "Game":
    """The match that these bytes hold; ValueError if they cannot be one."""
    if len(data) > 17 and data[0] < len(MODES) and MODES[data[0]][2] <= data[1] <= 8:
        game = rules(data[0])(bytearray(data))
        start = game.bounds + game.PILES + 1
        bounds = list(data[game.bounds : start])
        if (
            len(data) >= start
            and bounds == sorted(bounds)
            and (bounds[0], bounds[-1]) == (start, len(data))
            and game.waiting <= game.everyone()
            and game.event < len(game.PAUSES)
            and game.actor < game.players
            and all(data[6 + i] in option[2] for i, option in enumerate(game.options(data[1])))
            and sorted(game.cards()) == sorted(game.deck())
        ):
            return game
    raise ValueError("these bytes are not a game state")
