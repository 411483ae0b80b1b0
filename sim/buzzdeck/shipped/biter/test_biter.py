"""Tests It Won't Bite on the rules alone, and on simulated handhelds. Run it with `pytest`."""

import json
import re
from pathlib import Path

import pytest

from buzzdeck.describe import describe
from buzzdeck.testing import Table, deal, using_packs
from engine.game import NOBODY, IllegalAction

PACK = Path(__file__).parent
NAMES = ["Ada", "Bo", "Cy", "Di"]


@pytest.fixture(scope="module")
def rules():
    with using_packs(PACK):
        from engine.modes import biter

        yield biter


def play_box(game, *, lie, votes):
    """Returns the points gained, from the keeper on. The votes are clockwise from the keeper."""
    seats, before = [game.keeper, *game.others(game.keeper)], game.scores()
    for seat, action in moves_of_box(game, lie, votes):
        game.apply(seat, action)
    return [game.scores()[seat] - before[seat] for seat in seats]


def moves_of_box(game, lie, votes):
    keeper, go_on = game.keeper, 0
    told = [(keeper, game.biter if lie else game.pet), (keeper, go_on)]
    return [*told, *zip(game.others(keeper), votes, strict=True), (keeper, go_on)]


def seen_by(game, seat):
    """The view's bytes, and what a phone or the TV is told."""
    view = game.public_view() if seat == NOBODY else game.view(seat)
    return bytes(view.state), json.dumps(describe(view, seat, NAMES))


@pytest.mark.parametrize(("lie", "gains"), [(True, [4, 0, 1, 0]), (False, [1, 1, 0, 3])])
def test_a_right_guess_scores_and_a_wrong_one_scores_for_the_keeper(rules, lie, gains):
    assert play_box(deal("biter", 4), lie=lie, votes=[rules.PET, rules.RUN, rules.HUG]) == gains


@pytest.mark.parametrize("hugs", [0, 1, 2])
def test_hugs_run_out(rules, hugs):
    game = deal("biter", 4, options={"hugs": hugs})
    hugger = game.others(game.keeper)[-1]
    for _ in range(hugs):
        votes = [rules.HUG if seat == hugger else rules.PET for seat in game.others(game.keeper)]
        play_box(game, lie=False, votes=votes)
    game.apply(game.keeper, game.pet)
    game.apply(game.keeper, rules.GO_ON)
    assert game.choices(hugger) == [rules.PET, rules.RUN]
    with pytest.raises(IllegalAction):
        game.apply(hugger, rules.HUG)


@pytest.mark.parametrize("long_game", [0, 1])
@pytest.mark.parametrize(("players", "turns"), [(3, 3), (4, 2), (5, 2), (6, 2), (7, 1), (8, 1)])
def test_all_keep_the_box_equally_often_and_no_joke_comes_twice(rules, players, turns, long_game):
    game, keepers, quirks = deal("biter", players, options={"long_game": long_game}), [], set()
    while not game.over():
        assert all(game.turns_had(seat) == keepers.count(seat) for seat in game.seats())
        keepers.append(game.keeper)
        quirks.add(game.quirk)
        play_box(game, lie=True, votes=[rules.PET] * (players - 1))
    assert sorted(keepers) == sorted(game.seats() * turns * (1 + long_game))
    assert len(quirks) == len(keepers)


@pytest.mark.parametrize("seed", range(6))
def test_a_lie_looks_just_like_the_truth_until_the_box_is_opened(rules, seed):
    honest, lying = deal("biter", 4, seed=seed), deal("biter", 4, seed=seed)
    onlookers, votes = [*honest.others(honest.keeper), NOBODY], [rules.PET, rules.RUN, rules.HUG]
    alike = []
    moves = zip(moves_of_box(honest, False, votes), moves_of_box(lying, True, votes), strict=True)
    for honest_move, lying_move in moves:
        honest.apply(*honest_move)
        lying.apply(*lying_move)
        alike.append({seen_by(honest, seat) == seen_by(lying, seat) for seat in onlookers})
    assert alike == [{True}] * 5 + [{False}]


def test_a_vote_is_secret_until_the_last_is_in(rules):
    games = deal("biter", 4), deal("biter", 4)
    keeper = games[0].keeper
    first, second, last = games[0].others(keeper)
    for game, vote in zip(games, (rules.RUN, rules.HUG), strict=True):
        for move in moves_of_box(game, True, [vote, rules.PET, rules.PET])[:4]:
            game.apply(*move)
    for seat in (keeper, second, last, NOBODY):
        assert seen_by(games[0], seat) == seen_by(games[1], seat)
    for game, vote in zip(games, (rules.RUN, rules.HUG), strict=True):
        game.apply(last, rules.PET)
        assert game.public_view().votes[first] == vote


def test_counting_the_keepers_taps_tells_nothing(rules):
    games = [deal("biter", 3, seed=seed) for seed in range(200)]
    assert 80 <= sum(rules.bites(game.choices(game.keeper)[0]) for game in games) <= 120


def test_a_sharp_bot_learns_to_run_from_a_liar(rules):
    game = deal("biter", 3)
    for _ in range(6):
        play_box(game, lie=True, votes=[rules.PET, rules.PET])
    game.apply(game.keeper, game.pet)
    game.apply(game.keeper, rules.GO_ON)
    voter = game.others(game.keeper)[0]
    assert {game.bot_view(voter, seed).bot(voter, 2) for seed in range(20)} == {rules.RUN}


def take(handheld, label):
    for _ in range(6):
        if re.search("hold: " + label, handheld.text()):
            return handheld.hold()
        handheld.tap()
    raise AssertionError(handheld.text())


def test_a_match_on_handhelds():
    table = Table(3, packs=[PACK])
    table.start("biter")
    table.advance(5500)  # past the news of the deal
    (keeper,) = [seat for seat in range(3) if "Secretly fill" in table[seat].text()]
    hugger, runner = (keeper + 1) % 3, (keeper + 2) % 3

    take(table[keeper], "hide (snake|spider|ghost)")
    table.wait_for("It won't bite!", keeper)
    table.wait_for("Look up!", hugger)
    take(table[keeper], "I said it")
    table.wait_for("hold: pet it", hugger)
    table.wait_for("hold: pet it", runner)
    take(table[hugger], "hug it")
    take(table[runner], "run")
    table.wait_for("hold: open the box", keeper)
    take(table[keeper], "open the box")
    table.wait_for("CHOMP!", hugger)
    table.wait_for("You fooled 1", keeper)
    table.wait_for("Points: 3", keeper)
    table.wait_for("Points: 1", runner)

    result = table.play_out()
    assert sum(result["scores"]) >= 9 * 2  # every vote scores for someone
    assert all("won!" in handheld.text() for handheld in table)
