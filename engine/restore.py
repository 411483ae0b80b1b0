"""Reading a state from bytes that may be anything."""

from engine.catalog import mode_row, rules

if False:  # for annotations only
    from engine.game import Game


def restore(data: "bytes | bytearray") -> "Game":
    """The match that these bytes hold; ValueError if they cannot be one."""
    if len(data) > 17 and mode_row(data[0])[2] <= data[1] <= 8:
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
