"""docs/extending.md shows the game that `buzzdeck new raft` writes."""

import re

import pytest

from buzzdeck.cli import main
from buzzdeck.drive import DRIVE
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from engine.autoplay import Autoplay
from engine.newgame import new_game

PAGE = (DRIVE / "docs/extending.md").read_text()


@pytest.fixture
def raft(tmp_path):
    assert main(["new", "raft", "--out", str(tmp_path)]) == 0
    return tmp_path


def test_every_excerpt_is_from_the_pack(raft):
    written = "".join(file.read_text() for file in raft.iterdir())
    excerpts = re.findall(r"```(?:python|toml)\n(.*?)```", PAGE, re.S)
    assert len(excerpts) > 10
    assert [each for each in excerpts if each not in written] == []


def test_the_state_is_as_large_as_the_pages_say(raft):
    with using([read_pack(raft)]):
        game = new_game("raft", 8, 0)
        assert len(game.state) == 18 + game.FIELDS + game.PILES + len(game.deck())
        assert f"Raft takes {len(game.state)} bytes" in PAGE


@pytest.mark.parametrize("level", [1, 2])
def test_each_level_of_bot_beats_the_one_below_in_a_duel(raft, level):
    lead = 0
    with using([read_pack(raft)]):
        for seed in range(400):
            game = new_game("raft", 2, seed, {"rounds": 10})
            bots = Autoplay(game, [level, level - 1], seed)
            while not game.over():
                bots.step()
            lead += game.scores()[0] - game.scores()[1]
    assert lead > 120  # twice what chance would give equal bots, in 4,000 rounds
