import pytest
from rigging import fetch, rigged

from engine.modes.go_shark import CHALLENGE, HAND_OVER
from engine.modes.ocean import BIRD, DECK, DISCARDS, FISH, FLIPPED, SHARK
from engine.newgame import new_game

ASKER = [0, 8, 9, 16, 17, 40, 41]  # a shark, two fish, two mammals, two birds
TARGET = [1, 2, 10, 11, 24, 25, 32]  # two sharks, two fish, no bird


def position(owners=()):
    game = rigged("go-shark", [ASKER, TARGET], spare=DISCARDS)
    game.draw(DECK, DISCARDS, 255)
    for card in (3, 18, 42, 12, 19, 43, 33, 26, 34):
        fetch(game, card, DECK)
    game.matches = len(owners)
    game.owners[: len(owners)] = bytes(owners)
    game.turn, game.waiting = 0, 1
    return game


@pytest.mark.parametrize("players", range(2, 9))
def test_the_deal_is_twelve_cards_each_with_matches_down_and_a_deck_left(players):
    for seed in range(60):
        game = new_game("go-shark", players, seed)
        assert game.size(DECK) == 5 * players - 4 * game.matches > 0
        for seat in game.seats():
            assert game.size(seat) == 7
            assert max(len(game.of_kind(seat, kind)) for kind in range(6)) < 4


def test_ask_only_for_a_type_that_you_hold():
    assert sorted(position().choices(0)) == [kind << 3 | 1 for kind in (0, 1, 2, 5)]


def test_if_they_have_none_the_asker_draws_and_the_turn_passes():
    game = position()
    game.apply(0, BIRD << 3 | 1)
    assert (game.size(0), game.waiting) == (8, 0b10)


def test_they_hand_over_all_of_the_type_and_draw_up_to_seven():
    game = position()
    game.apply(0, SHARK << 3 | 1)
    game.apply(1, HAND_OVER)
    assert (len(game.of_kind(0, SHARK)), game.size(0), game.size(1)) == (3, 9, 7)


def test_four_of_a_type_go_down_at_once():
    game = position()
    game.apply(0, FISH << 3 | 1)
    game.apply(1, HAND_OVER)
    assert (game.scores(), game.size(0)) == ([1, 0], 7)


@pytest.mark.parametrize(
    ("way", "owners", "sharks", "after"),
    [(0, [1, 0, 1, 0], 3, [1, 0, 0, 0]), (0, [], 3, []), (FLIPPED, [1], 1, [1])],
)
def test_a_challenge_gives_the_request_and_the_latest_match_or_nothing(way, owners, sharks, after):
    game = position(owners)
    for seat, action in ((0, SHARK << 3 | 1), (1, CHALLENGE), (0, 0), (1, way)):
        game.apply(seat, action)
    assert len(game.of_kind(0, SHARK)) == sharks
    assert list(game.owners)[: game.matches] == after


def test_a_challenge_asks_only_which_way_up():
    game = position()
    game.apply(0, SHARK << 3 | 1)
    game.apply(1, CHALLENGE)
    assert game.choices(0) == game.choices(1) == [0, FLIPPED]


def test_the_whole_deck_leaves_no_card_out():
    game = new_game("go-shark", 2, 0, {"whole_deck": 1})
    assert game.size(DISCARDS) == 4 * game.matches and game.size(DECK) > 70


def test_an_empty_deck_ends_it_and_a_tie_is_shared():
    game = position([0, 1])
    game.draw(DECK, DISCARDS, 8)
    game.apply(0, BIRD << 3 | 1)
    assert game.over() and game.winners() == [0, 1]


def test_five_turns_each_without_a_draw_end_it():
    game = position()
    for turn in range(10):
        assert not game.over()
        asker, target = turn % 2, 1 - turn % 2
        game.apply(asker, SHARK << 3 | target)
        game.apply(target, CHALLENGE)
        game.apply(0, 0)
        game.apply(1, FLIPPED)
    assert game.over()
