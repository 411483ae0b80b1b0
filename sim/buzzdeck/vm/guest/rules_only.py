"""Plays one match of bots on the VM. Prints the engine's live heap, then the final state."""

import gc


def main(mode: str, players: int, seed: int) -> None:
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    from engine.autoplay import Autoplay
    from engine.lifetimes import between_pages
    from engine.newgame import new_game

    game = new_game(mode, players, seed)
    bots = Autoplay(game, [seat % 3 for seat in range(players)], seed)
    while not game.over():
        bots.step()
    del new_game, Autoplay, bots  # the app keeps neither
    between_pages(True, True)
    gc.collect()
    print("live", gc.mem_alloc() - before)  # type: ignore[attr-defined]
    print(game.state.hex())
