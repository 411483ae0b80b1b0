"""Game states, and the stage that shows them."""

from buzzdeck.check.stage import WIDEST_NAME, Stage
from engine.autoplay import RANDOM, Autoplay
from engine.newgame import new_game

__all__ = ["WIDEST_NAME", "Stage", "states"]


def states(mode, players, seed, options=None, level=RANDOM, most=400):
    """Copies of the game along one match."""
    game = new_game(mode, players, seed, options)
    bots = Autoplay(game, [level] * players, seed)
    for _ in range(most):
        yield type(game)(bytearray(game.state))
        if game.over():
            return
        bots.step()
