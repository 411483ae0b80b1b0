import pytest
from rigging import hand, rigged

from engine.modes import abyssal
from engine.modes.abyssal import DECLINE, REDRAW
from engine.modes.ocean import BIRD, CRUNCHY, DECK, DEPTHS, DISCARDS, FISH, FLIPPED
from engine.newgame import new_game

# A card is its type's base plus its number.
SHARK_, FISH_, MAMMAL_, CRUNCHY_, SQUISHY_, BIRD_ = range(-1, 47, 8)
SPARES = [SHARK_ + 7, SHARK_ + 8]
LOSER = [SQUISHY_ + 5, SQUISHY_ + 6, SQUISHY_ + 7]


def trick(*hands, flipped=()):
    """Each seat plays the first of its cards."""
    game = rigged("abyssal", hands)
    for seat, cards in enumerate(hands):
        game.apply(seat, cards[0] | FLIPPED * (seat in flipped))
    return game


def test_seven_cards_each_from_48_creatures_of_which_only_twins_tie():
    assert new_game("abyssal", 8, 0).scores() == [7] * 8
    assert len({(card & 7, depth) for card, depth in enumerate(DEPTHS)}) == 48


def test_the_lowest_number_wins_and_then_the_greatest_depth():
    assert trick([FISH_ + 2, *SPARES], [BIRD_ + 1, *LOSER]).detail == 0b10
    assert trick([FISH_ + 1, *SPARES], [BIRD_ + 1, *LOSER]).detail == 0b01


def test_tied_cards_are_passed_over_and_their_players_are_plain_losers():
    game = trick([FISH_ + 1, *SPARES], [FISH_ + 1, *SPARES], [SHARK_ + 6, *LOSER])
    assert (game.detail, game.phase, game.waiting) == (0b100, abyssal.SETTLE, 0b011)


def test_with_no_untied_card_each_discards_and_draws():
    game = trick([FISH_ + 1, *SPARES], [FISH_ + 1, *SPARES])
    assert game.pile(DISCARDS) == [FISH_ + 1] * 2
    assert (game.scores(), game.phase) == ([3, 3], abyssal.COMMIT)


def test_a_lone_upside_down_card_wins_too_but_uses_no_ability():
    game = trick([FISH_ + 1, *SPARES], [SHARK_ + 6, *LOSER], flipped=[1])
    assert (game.detail, game.scores()) == (0b11, [2, 3])


def test_a_lone_upside_down_card_that_is_tied_wins_and_draws_nothing():
    assert trick([FISH_ + 1, *SPARES], [FISH_ + 1, *SPARES], flipped=[0]).scores() == [2, 3]


@pytest.mark.parametrize(("choice", "discards"), [(DECLINE, 1), (REDRAW, 2)])
def test_a_loser_keeps_the_card_or_redraws(choice, discards):
    game = trick([FISH_ + 1, *SPARES], LOSER)
    game.apply(1, choice)
    assert (game.size(1), game.size(DISCARDS)) == (3, discards)


def test_an_empty_hand_wins_at_once():
    game = trick([SQUISHY_ + 1], LOSER)
    assert game.over() and game.winners() == [0]


def test_shark_makes_every_other_player_draw_after_the_losers_settle():
    game = trick([SHARK_ + 1, *SPARES], LOSER, LOSER)
    game.apply(1, DECLINE)
    assert game.scores() == [2, 3, 3]
    game.apply(2, DECLINE)
    assert game.scores() == [2, 4, 4]


def test_fish_discards_chosen_cards_down_to_four():
    game = trick([FISH_ + n for n in range(1, 8)], LOSER)
    for seat, action in ((1, DECLINE), (0, FISH_ + 2), (0, FISH_ + 5)):
        game.apply(seat, action)
    assert hand(game, 0) == [FISH_ + n for n in (3, 4, 6, 7)]
    assert game.phase == abyssal.COMMIT


def test_mammal_picks_any_other_ability_before_the_losers_settle():
    game = trick([MAMMAL_ + 1, *SPARES], LOSER)
    assert sorted(game.choices(0)) == [0, 1, 3, 4, 5] and not game.choices(1)
    game.apply(0, BIRD)
    assert game.size(1) == 2


def test_crunchy_discards_all_of_one_type():
    game = trick([CRUNCHY_ + 1, FISH_ + 2, FISH_ + 3, *SPARES], LOSER)
    game.apply(1, DECLINE)
    assert CRUNCHY not in game.choices(0)
    game.apply(0, FISH)
    assert hand(game, 0) == SPARES


def test_crunchy_keeps_two_cards_and_its_player_chooses_which():
    game = trick([CRUNCHY_ + 1, FISH_ + 2, FISH_ + 3, SHARK_ + 8], LOSER)
    game.apply(1, DECLINE)
    game.apply(0, FISH)
    assert sorted(game.choices(0)) == [FISH_ + 2, FISH_ + 3]
    game.apply(0, FISH_ + 2)
    assert hand(game, 0) == [SHARK_ + 8, FISH_ + 3]


@pytest.mark.parametrize(("choice", "held"), [(1, LOSER), (DECLINE, SPARES)])
def test_squishy_may_trade_hands(choice, held):
    game = trick([SQUISHY_ + 1, *SPARES], LOSER)
    game.apply(1, DECLINE)
    game.apply(0, choice)
    assert hand(game, 0) == held


@pytest.mark.parametrize(("choice", "left"), [(SHARK_ + 8, 1), (DECLINE, 2)])
def test_bird_discards_every_card_played_and_may_discard_one_more(choice, left):
    game = trick([BIRD_ + 1, *SPARES], LOSER)
    game.apply(0, choice)
    assert game.scores() == [left, 2]


def test_an_empty_deck_is_refilled_from_the_discards():
    game = trick([FISH_ + 1, *SPARES], LOSER)
    game.draw(DECK, DISCARDS, 255)
    game.apply(1, REDRAW)
    assert (game.size(1), game.size(DISCARDS), game.size(DECK)) == (3, 0, 91)


def test_after_100_tricks_the_fewest_cards_win():
    game = trick([FISH_ + 1, *SPARES], LOSER)
    game.tricks = 99
    game.apply(1, DECLINE)
    assert game.over() and game.winners() == [0]
