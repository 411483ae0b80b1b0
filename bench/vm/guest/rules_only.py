"""Plays one match of bots on the VM. Prints the engine's live heap, then the final state."""

import gc


def main(mode: str, players: int, seed: int) -> None:
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    import sys

    from engine.autoplay import Autoplay
    from engine.newgame import new_game

    game = new_game(mode, players, seed)
    del new_game, sys.modules["engine.newgame"], sys.modules["engine"].newgame  # as the app does
    bots = Autoplay(game, [seat % 3 for seat in range(players)], seed)
    while not game.over():
        bots.step()
    gc.collect()
    print("live", gc.mem_alloc() - before)  # type: ignore[attr-defined]
    print(game.state.hex())
