"""Reading a state from bytes that may be anything."""

from engine.catalog import mode_row, rules
from engine.game import OWN

if False:  # for annotations only
    from engine.game import Game


def restore(data: "bytes | bytearray", before: "Game | None" = None) -> "Game":
    """The match that these bytes hold; ValueError if they cannot be one.

    Given an earlier state of the same match, it checks against that, in a fifth of the time.
    """
    if before:
        game = type(before)(bytearray(data))
        alike = len(data) == len(before.state) and data[:2] == bytes(before.state[:2])
        if alike and game.option == before.option and _is_orderly(game):
            if sum(game.cards()) == sum(before.cards()):
                return game
    elif len(data) > OWN and mode_row(data[0])[2] <= data[1] <= 8:
        game = rules(data[0])(bytearray(data))
        if _is_orderly(game) and _has_allowed_options(game):
            if sorted(game.cards()) == sorted(game.deck()):
                return game
    raise ValueError("these bytes are not a game state")


def _has_allowed_options(game: "Game") -> bool:
    from engine.options import pack, row_of, unpack

    row = row_of(game)
    return pack(unpack(game.options(game.players), row)) == row


def _is_orderly(game: "Game") -> bool:
    state, start = game.state, game.bounds + game.PILES + 1
    if len(state) < start or state[game.bounds] != start or state[start - 1] != len(state):
        return False
    for index in range(game.bounds, start - 1):
        if state[index] > state[index + 1]:
            return False
    players = game.players
    return not game.waiting >> players and game.event < len(game.PAUSES) and game.actor < players
