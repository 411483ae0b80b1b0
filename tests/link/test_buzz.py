"""The buzz, from the button to every screen."""

import fairness
import pytest
from tables import game, moves, place_of, playing, race, schedule_buzz, unit, wait_for_cards

from buzzdeck.testing import Table


def at_the_cards(mode="tower", handhelds=2, **more):
    table = playing(mode, handhelds, **more)
    wait_for_cards(table)
    return table


def test_the_earliest_press_wins_even_if_it_lets_go_last():
    table = at_the_cards(seed=1)
    places = [place_of(table, index) for index in range(2)]
    assert places[0] != places[1]
    slow_release = places.index(max(places))
    schedule_buzz(table, slow_release, 500)
    schedule_buzz(table, 1 - slow_release, 520)
    table.wait_for("won it!", limit_ms=4000)
    assert moves(table)[0][0] == slow_release
    table.advance(100)
    assert "You won it!" in table[slow_release].text()
    assert table[slow_release].led
    table.advance(500)
    assert all("0.500" in each.text() and "+0.020" in each.text() for each in table)


def test_the_press_blanks_the_newer_card():
    table = at_the_cards(render=True)
    inside_right = (67, 2, 126, 53)
    assert table[0].image().crop(inside_right).getbbox()
    table[0].press()
    table.advance(60)
    assert not table[0].image().crop(inside_right).getbbox()
    assert table[1].image().crop(inside_right).getbbox()


def test_a_tap_claims_nothing_and_changes_the_target():
    table = at_the_cards("gift", 3)
    seen = []
    for _ in range(3):
        seen.append(table[0].text().split()[0])
        table[0].tap()
    assert seen == ["P2", "P3", "P2"] and not moves(table)


@pytest.mark.parametrize(
    ("reaction", "held", "words"), [(80, 400, "Too soon!"), (500, 2800, "Too long!")]
)
def test_a_false_start_and_holding_through_the_circle_are_misses(reaction, held, words):
    table = at_the_cards()
    table.advance(reaction - (unit(table).app_time() - race(table).frame_at))
    table[0].hold(held)
    assert words in table[0].text() and game(table).scores() == [-1, 1]


def test_a_button_that_was_down_before_the_cards_is_no_buzz():
    table = playing("tower")
    table.advance(2300)
    table[0].hold(900)
    table.advance(4000)
    assert "see the match?" in table[0].text() and not moves(table)


def test_a_wrong_answer_does_not_stop_a_slower_right_one():
    table = at_the_cards()
    schedule_buzz(table, 0, 300, right=False)
    schedule_buzz(table, 1, 900)
    table.wait_for("You won it!", 1)
    assert game(table).scores() == [-1, 2]


def test_a_claim_on_cards_that_have_moved_is_void_with_no_fine():
    table = at_the_cards()
    schedule_buzz(table, 0, 300)
    table.advance(300 + 200 + 300 * place_of(table, 0))
    table[1].hold(1000)
    table.advance(3000)
    assert game(table).scores() == [2, 1]


def test_two_presses_2_ms_apart_are_drawn_by_lot_and_every_handheld_agrees():
    table, winners = at_the_cards(handhelds=3), []
    for _ in range(16):
        schedule_buzz(table, 1, 400)
        schedule_buzz(table, 2, 402)
        table.wait_for("won it!")
        table.advance(100)
        assert len({game(table, index).actor for index in range(3)}) == 1
        winners.append(game(table).actor)
        wait_for_cards(table)
    assert set(winners) == {1, 2}


def test_the_host_waits_half_a_second_for_a_silent_seat():
    table = at_the_cards(handhelds=3)
    table.split(2)
    schedule_buzz(table, 0, 300)
    assert table._rig.clock.until(lambda: unit(table).session.asking(), 4000, 1)
    table.advance(480)
    assert not moves(table)
    table.advance(120)
    assert moves(table)


def test_a_slower_sweep_costs_no_race():
    table = at_the_cards()
    table._rig.units[1].app.owner.sweep_ms = 800
    schedule_buzz(table, 1, 400)
    schedule_buzz(table, 0, 415)
    table.wait_for("You won it!", 1)


def test_a_player_in_the_menu_holds_nobody_up():
    table = playing("tower")
    table[1].hold(1100)
    table.wait_for("see the match?")
    table.advance(60)
    schedule_buzz(table, 0, 300)
    table.wait_for("You won it!", limit_ms=3200)


def test_a_handicap_lets_a_slower_player_win():
    table = Table(2, render=False)
    table.gather()
    table[1].choose("Handicap")
    table[1].choose("60% faster")
    table.start("tower")
    for child_ms, winner in ((2400, 1), (2600, 0)):
        wait_for_cards(table)
        schedule_buzz(table, 0, 1000)
        schedule_buzz(table, 1, child_ms)
        table.wait_for("won it!")
        assert moves(table)[-1][0] == winner
        table.advance(1500)


def test_on_a_rough_link_with_uneven_chips_the_faster_wins_where_the_first_packet_would_not():
    setting = fairness.Setting(4, fairness.close_calls, rough=True, slow_display=True)
    races = fairness.one_match(setting, 0)
    assert fairness.right(races, "winner") == 100
    assert fairness.right(races, "first_packet") < 90


def test_eight_pico_ws_whose_sockets_hold_one_packet_judge_every_race_rightly():
    races = fairness.one_match(fairness.Setting(8, fairness.close_calls, "udp"), 0)
    assert fairness.right(races, "winner") == 100


def test_a_100_khz_display_gives_no_head_start():
    setting = fairness.Setting(2, fairness.equals, slow_display=True, sees=True)
    races = [each for seed in range(4) for each in fairness.one_match(setting, seed)]
    assert 42 < fairness.shares(races, "winner")[1] < 58
