"""Every mode's rules, under `buzzdeck check`'s suite and against damage."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stage import states
from tables import FEWEST, MODES

from buzzdeck.check.findings import Findings
from buzzdeck.check.playing import Effort
from buzzdeck.check.shape import check_shape
from buzzdeck.check.subject import Subject
from buzzdeck.check.suite import check_rules
from engine.autoplay import Autoplay
from engine.catalog import rules
from engine.dice import advance, mix
from engine.game import IllegalAction
from engine.newgame import mode_number, new_game
from engine.restore import restore

every_mode = pytest.mark.parametrize("mode", MODES)


def draw_game(data, mode):
    players = data.draw(st.integers(FEWEST[mode], 8), label="players")
    options = {
        name: data.draw(st.sampled_from(list(allowed)), label=name)
        for name, _, allowed in rules(mode_number(mode)).options(players)
    }
    return new_game(mode, players, data.draw(st.integers(0, 2**40), label="seed"), options)


@every_mode
def test_the_rules_pass_what_check_asks_of_a_pack(mode):
    found = Findings(Subject.of_mode(mode))
    assert check_shape(found), found.faults
    playing = check_rules(found, Effort(matches=12, moves=0, closely=10, positions=20))
    assert found.faults == []
    assert (playing.matches, playing.unfinished) == (12, 0)


@every_mode
@settings(max_examples=15)
@given(data=st.data())
def test_an_illegal_action_changes_nothing(mode, data):
    game = draw_game(data, mode)
    bots = Autoplay(game, [1] * 8, 1)
    for _ in range(data.draw(st.integers(0, 40))):
        if not game.over():
            bots.step()
    before = bytes(game.state)
    nonsense = st.integers(-2, 300) | st.integers(0, 70_000) | st.sampled_from([None, 1.0, "1"])
    for seat, action in data.draw(st.lists(st.tuples(st.integers(-1, 9), nonsense), min_size=10)):
        if not isinstance(action, int) or action not in game.choices(seat):
            with pytest.raises(ValueError, match=f"seat {seat} may not") as raised:
                game.apply(seat, action)
            assert raised.type.__name__ == IllegalAction.__name__
            assert game.state == before


@every_mode
def test_the_seed_decides_the_match(mode):
    def ending(seed):
        return [*states(mode, 3, seed, level=1, most=5000)][-1].state

    assert ending(1) == ending(1) != ending(2)


@every_mode
def test_damaged_states_are_refused_or_still_whole(mode):
    chance, refused = random.Random(mode), 0
    for game in states(mode, 5, 0, most=40):
        for _ in range(20):
            data = bytearray(game.state)
            data[chance.randrange(1, len(data))] = chance.randrange(256)
            data = data[: chance.choice([len(data), len(data), chance.randrange(len(data))])]
            try:
                twin = restore(data)
            except ValueError:
                refused += 1
            else:
                assert sorted(twin.cards()) == sorted(twin.deck())
    assert refused > 100


@given(st.binary(max_size=260))
def test_random_bytes_are_not_a_state(data):
    with pytest.raises(ValueError):
        restore(data)


def test_dice_stay_small_and_neighbouring_seeds_deal_evenly():
    number = mix(2**64)
    for _ in range(50_000):
        number = advance(number)
        assert 0 < number < 2**30
    firsts = [new_game("tower", 2, seed).top(0) for seed in range(5700)]
    chi_square = sum((firsts.count(card) - 100) ** 2 / 100 for card in range(57))
    assert chi_square < 95  # 56 degrees of freedom, p = 0.001
