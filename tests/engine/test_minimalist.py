import pytest
from rigging import fetch, rigged
from stage import states

from engine.modes import minimalist_table as rules
from engine.modes import stacks
from engine.modes.melds import HOARDER, LOVE_MONKEY, MINIMALIST, RIVER_RAT
from engine.modes.minimalist_table import DECK, DISCARDS, FROM, GO_OUT, KEEP, STOP
from engine.newgame import new_game

TAX, COLLECTOR, PILE_RUN, WRECKER = range(48, 52)


def up(*ranks):
    return [(rank - 1) * 4 for rank in ranks]


def position(*hands, role=MINIMALIST, next_cards=(), **options):
    game = rigged("minimalist", hands, options)
    game.wild, game.roles[0], game.turn, game.waiting = 45, role, 0, 1
    for card in reversed(next_cards):
        fetch(game, card, DECK)
    return game


def play(game, *actions, seat=0):
    for action in actions:
        game.apply(seat, action)
    return game


@pytest.mark.parametrize(("suits", "copies"), [(2, 4), (4, 2)])
def test_ten_cards_each_and_action_cards_are_never_dealt(suits, copies):
    for seed in range(20):
        game = [*states("minimalist", 8, seed, {"suits": suits}, most=2)][-1]
        assert game.deck().count(0) == copies
        assert [game.size(seat) for seat in range(8)] == [10] * 8
        assert {TAX, COLLECTOR, PILE_RUN, WRECKER} <= set(game.pile(DECK))


def test_four_rounds_everyone_plays_each_role_once_and_the_highest_total_wins():
    roles, totals = {}, [0] * 5
    for game in states("minimalist", 5, 0, level=2, most=5000):
        if game.phase == rules.SCORE and game.round not in roles:
            roles[game.round] = list(game.roles)[:5]
            totals = [total + game.round_score(seat) for seat, total in enumerate(totals)]
    assert [sorted(each) for each in zip(*roles.values())] == [[0, 1, 2, 3]] * 5
    assert game.scores() == totals and game.winners() == [totals.index(max(totals))]


def test_a_minimalist_names_the_wild_anonymously_before_any_hand_is_seen():
    game = new_game("minimalist", 8, 0)
    (namer,) = game.seats(game.waiting)
    assert game.roles[namer] == MINIMALIST and not any(map(game.size, range(8)))
    assert game.view((namer + 1) % 8).waiting == 0
    assert play(game, 17, seat=namer).view(0).wild == 17


def test_with_no_minimalist_the_wild_is_drawn_by_lot():
    games = [new_game("minimalist", 2, seed) for seed in range(30)]
    assert len({game.wild for game in games if MINIMALIST not in list(game.roles)[:2]}) > 4


@pytest.mark.parametrize("draws", [[FROM | DECK, STOP], [FROM | DISCARDS, FROM | DECK]])
def test_draw_one_or_two_from_either_pile_and_discard_as_many(draws):
    game = play(position(up(9, 10, 11), up(1), next_cards=up(8)), *draws)
    play(game, *up(9, 10)[: 1 if STOP in draws else 2])
    assert (game.size(0), game.turn) == (3, 1)


def test_going_out_needs_every_card_to_fit_and_is_optional():
    assert GO_OUT not in position(up(1, 7), up(1)).choices(0)
    assert position(up(1, 6), up(1)).choices(0) == [GO_OUT, FROM | DECK, FROM | DISCARDS]


def test_if_a_draw_makes_every_card_fit_the_turn_may_end_without_a_discard():
    game = play(position(up(1, 2), up(1), role=RIVER_RAT, next_cards=up(3)), FROM | DECK)
    assert game.choices(0)[:2] == [GO_OUT, KEEP]
    assert (play(game, KEEP).size(0), game.turn, game.out) == (3, 1, 0)


def test_after_someone_goes_out_the_others_have_one_final_turn_each():
    game = play(position(up(1), up(7), up(8), next_cards=up(9, 10)), GO_OUT)
    for seat, rank in ((1, 9), (2, 10)):
        play(game, FROM | DECK, STOP, *up(rank), seat=seat)
    assert game.phase == rules.SCORE and game.scores()[0] == 5


def test_a_round_ends_after_30_turns_each():
    game = position(up(9), up(9), next_cards=up(8))
    game.turns = 59
    assert play(game, FROM | DECK, STOP, *up(8)).phase == rules.SCORE


def test_an_empty_pile_is_refilled_from_the_discards():
    game = position(up(9), up(9))
    game.draw(DECK, 10, 255)
    for card in up(1, 2, 3):
        fetch(game, card, DISCARDS)
    play(game, FROM | DECK)
    assert game.pile(DISCARDS) == up(3) and game.size(DECK) == 96


def test_stacks_only_sort_a_hand():
    game = position(up(3, 4, 5, 6, 9), up(1), role=RIVER_RAT)
    before = game.round_score(0)
    play(game, stacks.STACK | up(4)[0])
    assert stacks.split(game.pile(0))[1] == [up(4, 5, 6)]
    assert stacks.ADD | up(9)[0] not in game.choices(0)
    play(game, stacks.ADD | up(3)[0])
    assert stacks.split(game.pile(0)) == (up(9), [up(3, 4, 5, 6)])
    assert (game.round_score(0), game.turn) == (before, 0)


def test_one_press_stacks_it_all_and_a_stacked_card_can_still_be_discarded():
    game = position(up(2, 2, 7, 7, 9), up(1), role=LOVE_MONKEY, next_cards=up(11))
    assert stacks.split(play(game, stacks.STACK_ALL).pile(0))[1] == [up(2, 2), up(7, 7)]
    play(game, FROM | DECK, STOP, *up(2))
    assert stacks.split(game.pile(0))[1] == [up(7, 7)]


def test_a_hoarder_cannot_stack():
    assert max(position(up(7, 7, 8, 9), up(1), role=HOARDER).choices(0)) < stacks.STACK_ALL


def test_tax_cuts_hands_to_twenty_and_an_action_card_is_a_draw_with_no_discard():
    game = play(position(up(9), up(*range(1, 12)) * 2, next_cards=[TAX]), FROM | DECK)
    play(game, *up(1, 1), seat=1)
    assert game.size(1) == 20
    assert (play(game, STOP).turn, game.size(0)) == (1, 1)


def test_the_collector_gets_one_of_a_rank_from_each_who_has_it():
    game = position(up(9), [16, 17], up(6), up(5), next_cards=[COLLECTOR])
    play(game, FROM | DECK, 4)
    play(play(game, 17, seat=1), 16, seat=3)
    assert sorted(game.hand(0)) == [16, 17, *up(9)]


def test_pile_run_looks_at_ten_takes_two_and_shuffles():
    ten = up(*range(1, 11))
    game = play(position(up(12), up(12), next_cards=[PILE_RUN, *ten]), FROM | DECK)
    assert game.choices(0) == ten and set(game.view(1).pile(DECK)) == {255}
    play(game, *up(10))
    assert game.choices(0) == ten[:9]
    play(game, *up(1))
    assert sorted(game.hand(0)) == up(1, 10, 12) and game.pile(DECK)[-8:] != ten[8:0:-1]


def test_wrecker_steals_two_and_the_victim_draws_two():
    game = position(up(9), up(5, 5), next_cards=[WRECKER, *up(1), TAX, *up(2)])
    play(game, FROM | DECK, 1)
    assert (sorted(game.hand(0)), sorted(game.hand(1))) == (up(5, 5, 9), up(1, 2))


@pytest.mark.parametrize("safe", [0, 1])
@pytest.mark.parametrize(("card", "choice"), [(TAX, None), (COLLECTOR, 0), (WRECKER, None)])
def test_safe_shields_whoever_went_out(card, choice, safe):
    game = position(up(9), up(*range(1, 12)) * 2, next_cards=[card], safe=safe)
    game.out = 0b10
    play(game, FROM | DECK, *[choice] * (choice is not None))
    assert (game.phase == rules.DRAW) == bool(safe)


@pytest.mark.parametrize("same_suit", [0, 1])
def test_same_suit_asks_for_one_suit_but_wilds_are_any(same_suit):
    assert GO_OUT in position([0, 4, 45], up(1), same_suit=same_suit).choices(0)
    assert (GO_OUT in position([0, 5], up(1), same_suit=same_suit).choices(0)) != same_suit
