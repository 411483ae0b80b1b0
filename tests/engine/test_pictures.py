import itertools
from collections import Counter

import pytest
from stage import states

from engine.game import MISS
from engine.modes.pictures import CENTRE, pictures
from engine.modes.triplet import TABLE
from engine.newgame import new_game


def win(game, seat, target=0):
    game.apply(seat, target << 8 | game.answer(seat, target))


def test_any_two_cards_share_exactly_one_picture():
    cards = [set(pictures(card)) for card in range(57)]
    assert {len(card) for card in cards} == {8}
    assert set().union(*cards) == set(range(57))
    assert {len(a & b) for a, b in itertools.combinations(cards, 2)} == {1}


def test_tower_the_centre_card_becomes_yours_and_most_cards_wins():
    game = new_game("tower", 3, 0)
    assert game.scores() == [1, 1, 1]
    while not game.over():
        centre = game.top(CENTRE)
        win(game, 1)
        assert game.top(1) == centre
    assert (game.scores(), game.winners()) == ([1, 55, 1], [1])


def test_well_your_card_becomes_the_centre_and_the_first_with_none_wins():
    game = new_game("well", 2, 0)
    for _ in range(28):
        mine = game.top(0)
        win(game, 0)
        assert game.top(CENTRE) == mine
    assert game.over() and game.winners() == [0]


def test_well_odd_cards_go_to_seats_by_lot():
    deals = {tuple(new_game("well", 3, seed).scores()) for seed in range(30)}
    assert deals == {(18, 19, 19), (19, 18, 19), (19, 19, 18)}


def test_well_a_fine_is_up_to_two_cards_from_under_the_centre():
    game = new_game("well", 3, 0)
    for wins, fined in ((0, 0), (1, 1), (3, 2)):
        for _ in range(wins):
            win(game, 1)
        before, centre = game.pile(0), game.pile(CENTRE)
        game.apply(0, MISS)
        assert game.pile(0)[fined:] == before
        assert game.pile(CENTRE) == centre[fined:]


def test_potato_the_givers_top_card_stays_on_top_and_they_sit_out():
    game = new_game("potato", 4, 0)
    top = game.top(0)
    win(game, 0, 1)
    win(game, 1, 2)
    assert (game.top(2), game.size(2)) == (top, 3)
    assert game.choices(0) == game.choices(1) == []
    assert game.targets(3) == [2]


def test_potato_the_last_holder_keeps_the_round_and_fewest_wins():
    game = new_game("potato", 2, 0, {"rounds": 6})
    for _ in range(6):
        assert not game.over()
        win(game, 0, 1)
    assert game.over() and (game.scores(), game.winners()) == ([0, 12], [0])


@pytest.mark.parametrize("rounds", [4, 8])
def test_potato_has_from_five_rounds_to_as_many_as_the_deck_allows(rounds):
    with pytest.raises(ValueError, match="rounds"):
        new_game("potato", 8, 0, {"rounds": rounds})


def test_gift_the_centre_card_goes_on_their_pile_and_tied_leaders_share():
    game = new_game("gift", 3, 0)
    while not game.over():
        centre = game.top(CENTRE)
        win(game, 0, 2)
        assert game.top(2) == centre
    assert game.winners() == [0, 1]


def test_triplet_shows_exactly_one_trio_until_fewer_than_nine_cards_hold_none():
    for seed in range(30):
        for game in states("triplet", 2, seed, level=2):
            counts = Counter(p for card in game.pile(TABLE) for p in pictures(card))
            if game.over():
                assert game.size(CENTRE) == 0 and game.size(TABLE) < 9
                assert max(counts.values(), default=0) < 3
                continue
            columns = game.columns()
            assert len(columns) == min(9, game.size(TABLE) + game.size(CENTRE))
            for card, column in zip(game.pile(TABLE), columns):
                assert len(set(column) & set(pictures(card))) == 4
            shown = Counter(picture for column in columns for picture in column)
            assert [picture for picture, n in shown.items() if n > 2] == [game.trio]
            assert len(set(game.ring(0, 0))) == 8 and game.trio in game.ring(0, 0)


@pytest.mark.parametrize(
    ("mode", "score"), [("tower", -1), ("gift", 3), ("potato", 2), ("triplet", -2)]
)
def test_a_wrong_answer_moves_the_count_two_against_and_locks_out(mode, score):
    game = new_game(mode, 3, 0)
    game.apply(0, [action for action in game.choices(0) if not game.wins_race(0, action)][0])
    assert game.scores()[0] == score
    assert game.choices(0) == []
    win(game, 1, game.targets(1)[0])
    assert game.choices(0)


def test_the_lock_lifts_when_everyone_is_locked_out():
    game = new_game("tower", 2, 0)
    game.apply(0, MISS)
    game.apply(1, MISS)
    assert game.waiting == 3


def test_with_fines_off_a_wrong_answer_costs_nothing():
    game = new_game("tower", 2, 0, {"fines": 0})
    game.apply(0, MISS)
    assert (game.scores(), game.waiting) == ([1, 1], 3)


@pytest.mark.parametrize("mode", ["tower", "well", "potato", "gift", "triplet"])
def test_practice_cards_score_nothing(mode):
    game = new_game(mode, 2, 0, {"practice": 1})
    fresh = game.scores()
    for _ in range(3):
        game.apply(1, MISS)
        win(game, 0, game.targets(0)[0])
    assert (game.practice, game.scores()) == (0, fresh)
    assert getattr(game, "round", 1) == 1
