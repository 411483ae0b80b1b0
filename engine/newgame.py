"""Checking a match's settings, and dealing it."""

from engine.catalog import mode_row, mode_rows, rules
from engine.dice import mix
from engine.game import REVISED_BIT
from engine.options import pack

if False:  # for annotations only
    from collections.abc import Collection

    from engine.game import Game


def mode_number(name: str) -> int:
    names = [mode[0] for mode in mode_rows()]
    if name not in names:
        raise ValueError("unknown mode '%s'; choose from %s" % (name, ", ".join(names)))
    return names.index(name)


def values_text(allowed: "Collection[int]") -> str:
    """Such as "3, 5 or 10", or "2 to 8" if none is left out."""
    low, high = min(allowed), max(allowed)
    if 1 < high - low < len(allowed):
        return "%d to %d" % (low, high)
    return " or ".join(", ".join(map(str, allowed)).rsplit(", ", 1))


def new_game(
    name: str,
    players: int,
    seed: int,
    options: "dict[str, int] | None" = None,
    kind: "type[Game] | None" = None,
) -> "Game":
    """`kind` takes the place of the mode's own rules."""
    number = mode_number(name)
    fewest = mode_row(number)[2]
    if not fewest <= players <= 8:
        raise ValueError("%s takes %d to 8 players, not %d" % (name, fewest, players))
    game = (kind or rules(number))(bytearray(255))
    game.state[0] = number
    game.players = players
    left, values = dict(options or {}), []
    for option, default, allowed in game.options(players):
        value = left.pop(option, default)
        if value not in allowed:
            raise ValueError("option %s must be %s, not %r" % (option, values_text(allowed), value))
        values.append(value)
    if left:
        raise ValueError("%s has no option '%s'" % (name, min(left)))
    game.option[:] = pack(values)
    if game.REVISED:
        game.option[2] |= REVISED_BIT
    game.state = game.state[: game.bounds + game.PILES + 1 + len(game.deck())]
    game._keep(mix(seed))
    game.deal()
    return game
