"""Matches of the first release replay under its rulings, state for state."""

import hashlib
import json
from pathlib import Path

import pytest

from buzzdeck.matches.match import Match
from engine.autoplay import Autoplay
from engine.catalog import rules
from engine.newgame import mode_number, new_game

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


def test_a_released_modes_own_names_mean_nothing_to_the_engine():
    """Whatever `Game` gains must not be a word that a card game would already use."""

    class Rules(rules(mode_number("go-shark"))):
        aside = benched = master = out = 255

        def ranked(self):
            return []

    game = new_game("go-shark", 3, 1, kind=Rules)
    bots = Autoplay(game, [1] * 3, 1)
    while not game.over():
        bots.step()
    assert game.winners()
