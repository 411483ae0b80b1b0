"""A seed gives the match that it gave in the first release, state for state."""

import hashlib
import json
from pathlib import Path

import pytest

from engine.autoplay import Autoplay
from engine.newgame import new_game

KEPT = (Path(__file__).parents[1] / "formats/matches-v1.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "kept", [json.loads(line) for line in KEPT], ids=lambda k: f"{k['mode']}-{k['seed']}"
)
def test_every_state_is_as_it_was(kept):
    seed, players = kept["seed"], kept["players"]
    game, states = new_game(kept["mode"], players, seed, kept["options"]), hashlib.sha256()
    bots = Autoplay(game, [(seat + seed) % 4 - 1 for seat in range(players)], seed)
    while not game.over():
        bots.step()
        states.update(game.state)
    assert states.hexdigest()[:16] == kept["states"]
