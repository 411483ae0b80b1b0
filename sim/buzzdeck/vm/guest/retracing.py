"""Plays recorded moves on the VM, asks bots and descriptions along the way, and prints each state.

Standard input has a line of JSON for each match.
"""

import json

from buzzdeck.describe import describe
from engine.game import NOBODY
from engine.newgame import new_game

_LOOKS = 3  # at each kind of position


def main() -> None:
    seen: dict[tuple[int, int, int], int] = {}
    for line in open(0):
        mode, players, seed, moves = json.loads(line)
        game = new_game(mode, players, seed)
        names = ["P%d" % (seat + 1) for seat in range(players)]
        for move in moves + [None]:
            print("state", game.state.hex())
            kind = players, game.phase, game.event
            seen[kind] = seen.get(kind, 0) + 1
            if seen[kind] <= _LOOKS:
                describe(game.public_view(), NOBODY, names)
                for seat in game.seats(game.waiting)[:1]:
                    describe(game.view(seat), seat, names)
                    game.bot_view(seat, seed).bot(seat, seen[kind] - 1)
            if move:
                game.apply(*move)
