"""Small samples of what bench/bots.py and bench/cheats.py measure."""

import bots
import cheats
import pytest

from engine.newgame import new_game


@pytest.mark.parametrize(
    ("mode", "share"), [("abyssal", 0.7), ("minimalist", 0.7), ("go-shark", 0.6)]
)
def test_the_sharp_bot_beats_random_play(mode, share):
    count = 20 if mode == "minimalist" else 400
    assert sum(bots.beats_random(mode, seed) for seed in range(count)) >= share * count


@pytest.mark.parametrize("mode", ["circle-share", "circle-dice", "circle-simple"])
@pytest.mark.parametrize("stubborn", [False, True])
def test_bots_finish_as_a_team(mode, stubborn):
    results = [bots.team_finishes(mode, 3 + n % 6, n // 6 % 3, stubborn, n) for n in range(108)]
    assert sum(results) >= 107


def test_better_bots_are_faster_and_wrong_less_often():
    game = new_game("tower", 2, 0)
    views = [game.bot_view(0, seed) for seed in range(1000)]
    times = [sum(view.reaction_ms(0, level) for view in views) for level in range(3)]
    wrong = [sum(not game.wins_race(0, view.bot(0, level)) for view in views) for level in range(3)]
    assert times[0] > times[1] > times[2] > 1000 * 2000
    assert wrong[0] > wrong[1] > wrong[2] > 0


@pytest.mark.parametrize("cheat", [cheats.Masher, cheats.Holder, cheats.Blind])
def test_not_looking_at_the_cards_loses(cheat):
    assert not any(cheats.wins(cheat, seed) for seed in range(5))


def test_without_fines_buzzing_blind_would_sometimes_win():
    assert any(cheats.wins(cheats.Blind, seed, fines=0) for seed in range(2, 100, 5))
