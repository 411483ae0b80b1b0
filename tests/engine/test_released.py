"""Matches of the first release replay under its rulings, state for state."""

import hashlib
import json
from pathlib import Path

import pytest

from buzzdeck.matches.match import Match

KEPT = (Path(__file__).parents[1] / "formats/matches-v1.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "kept", [json.loads(line) for line in KEPT], ids=lambda k: f"{k['mode']}-{k['seed']}"
)
def test_every_state_is_as_it_was(kept):
    match = Match(kept["mode"], kept["players"], kept["seed"], kept["options"], revised=False)
    game, states = match.start(), hashlib.sha256()
    for move in kept["moves"]:
        action, seat = divmod(move, 9)
        game.apply(seat, action)
        states.update(game.state)
    assert game.over()
    assert states.hexdigest()[:16] == kept["states"]
