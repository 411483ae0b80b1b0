"""The table of modes."""

from engine import const
from engine.lifetimes import before_a_mode, load

if False:  # for annotations only
    from engine.game import Game

MOST_MODES = const(16)
BUILT_IN = const(12)  # the rows that are the same on every drive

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
PACKED = const(0)  # how many of the last rows are packs', which the computer adds


def mode_row(number: int) -> tuple[str, str, int, str]:
    """Raises ValueError if there is no such row."""
    return _parse("".join(_TABLE.split("\n")[number : number + 1]))


def mode_rows() -> list[tuple[str, str, int, str]]:
    return [_parse(line) for line in _TABLE.split("\n")[:-1]]


def _parse(line: str) -> tuple[str, str, int, str]:
    name, title, fewest, screen = line.split(",")
    return name, title, int(fewest), screen


def rules(number: int) -> "type[Game]":
    module = mode_row(number)[0].replace("-", "_")
    before_a_mode(module)
    found: type[Game] = load("engine.modes." + module).Rules
    return found
