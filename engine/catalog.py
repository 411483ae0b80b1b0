"""The table of modes, and loading one at a time."""

import sys

from engine import const

if False:  # for annotations only
    from typing import Any

    from engine.game import Game

MOST_MODES = const(16)

# Name, title, fewest players, screen. A state stores its row's number, so only ever append.
# One string takes a quarter of the RAM that tuples would.
_TABLE = """\
tower,Tower,2,rings
well,Well,2,rings
potato,Hot Potato,2,rings
gift,Gift,2,rings
triplet,Triplet,2,triplet
abyssal,Abyssal Showdown,2,abyssal
go-shark,Go Shark,2,go_shark
circle-share,Circle Share,3,circle
circle-dice,Circle Dice,3,circle
circle-simple,Circle Simple,3,circle
circle-smash,Circle Smash,3,circle_smash
minimalist,Minimalist,2,minimalist
"""


def mode_row(number: int) -> tuple[str, str, int, str]:
    """Raises ValueError if there is no such row."""
    return _parse("".join(_TABLE.split("\n")[number : number + 1]))


def mode_rows() -> list[tuple[str, str, int, str]]:
    return [_parse(line) for line in _TABLE.split("\n")[:-1]]


def _parse(line: str) -> tuple[str, str, int, str]:
    name, title, fewest, screen = line.split(",")
    return name, title, int(fewest), screen


def load(name: str) -> "Any":
    """For a module that is chosen by name. Import any other, so that its types are checked."""
    # With a from-list this returns the module itself. A board keeps built-ins out of sys.modules.
    return __import__(name, None, None, ("__name__",))


def unload(package: str, child: str = "", spare: tuple = ()) -> None:
    """Forget a package's modules, or one, so that their RAM is freed once nothing uses them."""
    prefix = package + "." + child
    for name in list(sys.modules):
        if name.startswith(prefix) and name[len(package) + 1 :] not in spare:
            del sys.modules[name]
            delattr(sys.modules[package], name[len(package) + 1 :])


def rules(number: int) -> "type[Game]":
    name = "engine.modes." + mode_row(number)[0].replace("-", "_")
    if name not in sys.modules:
        unload("engine.modes")
    found: type[Game] = load(name).Rules
    return found
