"""The leader's powers, the briefing, and players who do nothing."""

import pytest
from tables import (
    choose,
    copy_of_drive,
    game,
    join,
    moves,
    place_of,
    playing,
    roster,
    unit,
    until,
    until_a_move,
    words,
)

from buzzdeck.testing import Table
from engine.catalog import mode_rows


def gathered(handhelds, **more):
    table = Table(handhelds, **more)
    table.gather()
    table.advance(1000)
    return table


def test_a_removed_player_is_told_and_a_locked_table_keeps_them_out():
    table = gathered(3)
    choose(table[0], "Run the table", "Lock the table", "Remove a player", "P2")
    table.wait_for("P2 was removed", 2)
    assert "The leader removed you" in words(table[1])
    table[1].reboot()
    table.wait_for("(locked)", 1)
    table[1].hold()
    assert "That table is locked" in words(table[1])
    table[1].tap()
    table[0].choose("Unlock the table")
    join(table, 1)


def test_a_locked_table_still_takes_back_a_player_whose_battery_ran_out():
    table = gathered(3)
    choose(table[0], "Run the table", "Lock the table")
    table[2].power_off()
    table.wait_for("P3 left", 1)
    table[2].power_on()
    table.wait_for("P1 picks", 2, 4000)


def test_the_lead_can_be_handed_over_and_the_host_can_then_be_removed():
    table = gathered(3)
    choose(table[0], "Run the table", "Hand over the lead", "P3")
    table.wait_for("P3 picks")
    choose(table[2], "Run the table", "Remove a player", "P1", "Back", "Choose a game", "Tower")
    table[2].choose("Start")
    table.wait_for("Tower 1/5", 1)
    assert "removed you" in words(table[0])


def test_the_lead_stays_put_when_the_founder_comes_back():
    table = gathered(2)
    table[0].choose("Leave the table")
    choose(table[1], "Choose a game", "Go Shark")
    join(table, 0)
    assert "P2 picks" in table[0].text() or "Picking: Go Shark" in table[0].text()
    table[1].choose("Start")
    assert table.play_out()["mode"] == "go-shark"


def test_guests_see_what_is_being_picked():
    table = gathered(2)
    table[0].choose("Choose a game")
    for title in ("Tower", "Well"):
        assert f"Picking: {title}" in table[1].text()
        table[0].tap()
    choose(table[0], "Back", "Party night")
    assert "Picking: a party" in table[1].text()


@pytest.mark.parametrize("title", [row[1] for row in mode_rows()])
def test_a_lesson_has_the_rules_and_the_gesture_and_a_buzz_can_be_tried(title):
    table = Table(1)
    choose(table[0], "New table", "Choose a game", title, "Learn it")
    while "Hold until" not in words(table[0]) and "tap: try it" not in table[0].text():
        assert "hold: ready" in table[0].text()
        table[0].tap()
    if "try it" in table[0].text():
        table[0].tap()
        table.advance(500)
        ring = unit(table).page.screen.ring(0)
        lead_in = unit(table).page.screen.CURSOR_AFTER_MS
        table[0].hold(lead_in + (place_of(table, 0) + 0.5) * 300 if ring else 100)
        assert "Right, in" in table[0].text()
        table[0].tap()
        table.advance(500)
        if ring:
            table[0].hold(lead_in + (place_of(table, 0, right=False) + 0.5) * 300)
            assert "Wrong: not" in table[0].text()
        else:
            table[0].tap()
    assert not game(table)
    table[0].hold()
    assert until(table, lambda: unit(table).page_name == "play", 1000)


def test_a_party_waits_for_each_first_timer_but_only_once_and_the_leader_can_override():
    table = gathered(3, render=False)
    choose(table[0], "Party night", "[x] Tower", "[x] Abyssal", "[x] Circle Smash", "Start 1")
    assert all("Hot Potato 1/6" in handheld.text() for handheld in table)
    table[0].hold()
    table[1].hold()
    for _ in range(3):  # at its own pace, for longer than the idle timer
        table.advance(25_000)
        table[2].tap()
    assert "Waiting for P3" in table[0].text() and "Waiting for P3" in table[1].text()
    table[0].choose("Start now")
    table.wait_for("get ready!", 2, 1000)
    table.play_out()
    table[2].reboot()
    table.wait_for("Party scores", 2)
    choose(table[0], "Party scores", "Play again")
    table.wait_for("get ready!", 2, 1000)


def test_someone_who_never_reads_does_not_hold_up_the_deal_for_ever():
    table = gathered(2, render=False)
    choose(table[0], "Choose a game", "Go Shark", "Start")
    assert not until(table, lambda: game(table), 44_000)
    assert until(table, lambda: game(table), 2000)


def test_an_idle_player_is_nudged_then_a_bot_plays_until_the_next_press():
    table = playing("abyssal", 2, settings='BUZZDECK_PIEZO = "A0"')
    table[0].autoplay()
    table.wait_for("Press, or a bot will play!", 1, 34_000)
    signs = {table.advance(50) or (table[1].led, unit(table, 1).speaker.hertz) for _ in range(60)}
    assert {(True, 1760), (False, 0)} <= signs
    assert not until_a_move(table, 8000)
    table.wait_for("A bot plays for you", 1, 2000)
    table.wait_for("A bot plays for P2", 0, 1000)
    table.advance(12_000)
    assert sum(seat == 1 for seat, _, _ in moves(table)) > 1
    table[1].hold()
    before = sum(seat == 1 for seat, _, _ in moves(table))
    table.advance(25_000)
    assert sum(seat == 1 for seat, _, _ in moves(table)) == before
    assert game(table).waiting == 0b10


@pytest.mark.parametrize(("timer", "seconds"), [("20 s", 20), ("off", None)])
def test_the_idle_timer_is_the_leaders_setting(timer, seconds):
    table = gathered(2, render=False)
    choose(table[0], "Run the table", "Idle timer", timer, "Back")
    table.start("abyssal")
    table[0].autoplay()
    dealt = table.now
    played = until(table, lambda: any(move[0] == 1 for move in moves(table)), 100_000, 100)
    assert (round((table.now - dealt) / 1000, -1) if played else None) == seconds


def test_a_race_that_everyone_is_still_in_hurries_nobody_but_the_last_one_in_is_hurried():
    table = playing("tower", 2)
    assert not until_a_move(table, 60_000)
    table[0].hold(3000)
    assert until_a_move(table, 60_000) and moves(table)[-1][0] == 1


@pytest.mark.parametrize("mode", ["tower", "circle-smash", "abyssal"])
def test_alone_the_menu_pauses_the_game_and_there_is_no_timer(mode):
    table = playing(mode, 1, players=3, settings="BUZZDECK_SLEEP = 0")
    table[0].hold(1100)
    assert "Paused" in table[0].text() and not until_a_move(table, 120_000)
    table[0].choose("Back to the game")
    table.advance(120_000)
    assert moves(table) and all(seat for seat, _, _ in moves(table))


def test_guests_can_take_the_lead_from_an_idle_leader_and_only_then():
    table = gathered(2)
    table.advance(40_000)
    assert "Take the lead" not in table[1].text()
    table.wait_for("Take the lead", 1, 6000)
    table[1].choose("Take the lead")
    assert roster(table).leader == 1 and "P2 leads now" in table[0].text()


@pytest.fixture(scope="module")
def drives(tmp_path_factory):
    other = ("engine/modes/ocean.py", "class OceanGame", "HOUSE_RULE = 1\n\n\nclass OceanGame")
    return {
        "plain": None,
        "quiz": copy_of_drive(tmp_path_factory.mktemp("quiz"), quiz=True),
        "other": copy_of_drive(tmp_path_factory.mktemp("other"), [other]),
    }


@pytest.mark.parametrize(
    ("kinds", "barred"),
    [
        (("quiz", "plain", "quiz"), {"Quiz Buzzer"}),
        (("plain", "other", "plain"), {"Abyssal Showdown", "Go Shark"}),
        (("quiz", "quiz", "quiz"), set()),
    ],
)
def test_only_games_that_all_have_with_the_same_rules_can_be_picked(drives, kinds, barred):
    table = gathered(3, drive=[drives[kind] for kind in kinds])
    table[0].choose("Choose a game")
    rows = [row[0] for row in unit(table).page.rows]
    assert {row.partition(" (")[0] for row in rows if "not on all" in row} == barred
    for title in barred:
        table[0].choose(title)
        assert "missing, or has other rules or pictures, on P2" in words(table[0])
        table[0].tap()
    table[0].choose("Back")
    table.start("circle-simple")
    assert table.play_out()["winners"]


def test_a_latecomer_who_lacks_the_game_waits_and_then_the_table_is_told_why_it_cannot_go_on(
    drives,
):
    table = Table(2, drive=[drives["quiz"], None])
    choose(table[0], "New table", "Choose a game", "Quiz Buzzer", "Start")
    join(table, 1)
    assert "lacks" in table[1].text()
    table.play_out()
    table[0].choose("Play again")
    assert "It cannot start" in table[0].text() and "It cannot start" in table[1].text()
    table[0].choose("Back to the lobby")
    table.start("potato")
    assert table.play_out()["winners"]
