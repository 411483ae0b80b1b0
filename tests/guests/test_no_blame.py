"""Rule 4: time in which a player could not act is never held against them."""

import pytest
from scenes import gathered
from tables import (
    choose,
    game,
    moves,
    playing,
    roster,
    schedule_buzz,
    unit,
    until,
    until_a_move,
    wait_for_cards,
)


@pytest.mark.parametrize("handhelds", [2, 3])
def test_an_outage_does_not_use_up_a_turn(handhelds):
    table = playing("abyssal", handhelds)
    table.advance(10_000)
    table.faults(loss=1)
    table.advance(60_000)
    table.faults()
    assert not until_a_move(table, 30_000)
    assert until_a_move(table, 10_000)  # the timer still runs when the link does


def test_a_leader_who_waits_for_a_reader_is_not_idle():
    table = gathered(2)
    unit(table, 1).app.owner.saved.learned = 0
    unit(table, 1).app.owner.keep()
    choose(table[0], "Choose a game", "Abyssal", "Start")
    for _ in range(3):
        table.advance(25_000)
        table[1].tap()
    table[1].hold()
    assert not until_a_move(table, 20_000) and "Pick a card" in table[0].text()


@pytest.mark.parametrize("seconds", [2, 10])
def test_the_faster_finger_wins_a_race_that_the_link_was_down_for(seconds):
    table = playing("tower", 2)
    wait_for_cards(table)
    table.faults(loss=1)
    schedule_buzz(table, 0, 900)
    schedule_buzz(table, 1, 700)
    table.advance(3000 + 1000 * seconds)
    table.faults()
    assert until_a_move(table, 3000) and moves(table)[0][::2] == pytest.approx((1, 700), abs=0.9)


def test_nobody_is_timed_out_of_a_smash_while_the_link_is_down():
    table = playing("circle-smash", 3)
    for handheld in table:
        handheld.autoplay()
    assert until(table, lambda: game(table, 2).racing(), 60_000)
    table.faults(loss=1)
    held = unit(table).replica.version
    table.advance(20_000)
    assert unit(table).replica.version == held


def test_the_lead_goes_back_to_a_leader_who_dropped_out_unless_the_stand_in_has_used_it():
    table = gathered(3)
    for used, leader in ((False, 0), (True, 1)):
        table[0].power_off()
        table.wait_for("Choose a game", 1)
        if used:
            choose(table[1], "Run the table", "Lock the table")
        table[0].power_on()
        table.advance(4000)
        assert (roster(table).leader, roster(table).present()) == (leader, 0b111)
