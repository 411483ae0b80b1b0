"""Rules 1 and 2: a table that was parted comes together, and loses nothing."""

import pytest
from scenes import at_one_table, begin_party, finish, gathered, next_game, points
from tables import choose, game, join, playing, roster, unit, until, words

from buzzdeck.testing import Table


def after_a_game(handhelds=3, games=4, **more):
    table = gathered(handhelds, **more)
    begin_party(table, games)
    finish(table, *range(handhelds))
    return table


def meet(table):
    table.split()
    table.faults()
    assert until(table, lambda: at_one_table(table), 10_000), [each.text() for each in table]
    table.advance(500)


def best_of(*totals):
    return {name: max(each.get(name, 0) for each in totals) for one in totals for name in one}


@pytest.mark.parametrize("absent", [0, 2])
@pytest.mark.parametrize("link", ["espnow", "udp"])
def test_whoever_missed_a_game_comes_back_to_its_result(absent, link):
    table = after_a_game(link=link)
    others = [index for index in range(3) if index != absent]
    table.split(absent)
    table.advance(9000)
    next_game(table, others[0])
    finish(table, *others)
    scored = points(table, others[0])
    meet(table)
    assert [points(table, index) for index in range(3)] == [scored] * 3
    next_game(table, others[0])
    table.advance(1000)
    assert roster(table, absent).played.bit_count() == 2 and roster(table, absent).in_match()


@pytest.mark.parametrize("stage", ["lobby", "briefing", "result"])
@pytest.mark.parametrize("seconds", [3, 5, 10, 60])
def test_after_the_whole_link_was_down_there_is_one_table_with_its_own_leader(stage, seconds):
    table = after_a_game()
    choose(table[0], "Party scores", "Run the table", "Hand over", "P2")
    if stage == "lobby":
        choose(table[1], "Party scores", "Back to the lobby")
    elif stage == "briefing":
        unit(table, 1).app.owner.saved.learned = 0
        unit(table, 1).app.owner.keep()
        next_game(table, 1)
    before = points(table)
    table.faults(loss=1)
    table.advance(1000 * seconds)
    meet(table)
    assert [unit(table, index).session.leads() for index in range(3)] == [False, True, False]
    assert points(table) == before


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_that_one_played_alone_is_kept_when_they_meet_in_the_lobby(player, seed):
    table = after_a_game(2, seed=seed)
    choose(table[0], "Party scores", "Back to the lobby")
    table.split(0)
    table.advance(9000)
    table[player].choose("Resume party")
    finish(table, player)
    choose(table[player], "Party scores", "Back to the lobby")
    scored = points(table, player)
    meet(table)
    assert points(table, 1 - player) == scored
    assert "Resume party (3 of 4)" in table[player].text()


@pytest.mark.parametrize("still_playing", [False, True])
def test_when_both_sides_have_played_each_player_keeps_their_points(still_playing):
    table = after_a_game(4)
    table.split(0, 1)
    table.advance(9000)
    next_game(table, 0)
    finish(table, 0, 1)
    next_game(table, 2)
    if not still_playing:
        finish(table, 2, 3)
    theirs = [points(table, 0), points(table, 2)]
    meet(table)
    assert points(table, 0) == points(table, 3) == best_of(*theirs)
    if still_playing:
        assert "Watching" in table[0].text()
        finish(table, 2, 3)
        gains = {
            name: total - best_of(*theirs).get(name, 0) for name, total in points(table).items()
        }
        assert {name for name, gain in gains.items() if gain} == {"P3", "P4"}
    assert roster(table).played.bit_count() == 2


def test_someone_who_joined_one_branch_brings_their_points_into_a_locked_table():
    table = Table(4, render=False)
    table[3].power_off()
    table[0].choose("New table")
    join(table, 1)
    join(table, 2)
    begin_party(table, 4)
    table.play_out()
    table.split(2, 3)
    table.advance(9000)
    choose(table[0], "Party scores", "Run the table", "Lock the table", "Back")
    table[3].power_on()
    join(table, 3)
    for leader, side in ((2, (2, 3)), (0, (0, 1))):
        next_game(table, leader)
        for index in side:
            table[index].autoplay()
        finish(table, *side)
    newcomers = roster(table, 3).points[unit(table, 3).session.slot]
    meet(table)
    assert (
        roster(table).locked and roster(table).points[unit(table, 3).session.slot] == newcomers > 0
    )


def test_two_who_hear_a_better_table_that_cannot_hear_them_find_each_other():
    table = gathered(4)
    table._rig.medium.sides = {2: 1, 3: 2}
    table.advance(12_000)
    table.split(2, 3, one_way=True)
    assert until(table, lambda: at_one_table(table, [2, 3]), 5000)


def test_a_party_of_ones_own_does_not_wipe_out_the_others():
    table = after_a_game()
    table.split(2)
    table.advance(9000)
    choose(table[2], "Party scores", "Back to the lobby")
    begin_party(table, 2, leader=2)
    table[2].choose("Start anew")
    finish(table, 2)
    theirs = points(table)
    table.split()
    table.advance(10_000)
    assert points(table) == theirs and points(table, 2) != theirs
    next_game(table, 2)
    finish(table, 2)
    meet(table)
    assert points(table, 2) == theirs and roster(table).party_under_way()


def test_a_party_that_the_table_has_replaced_does_not_come_back():
    table = after_a_game()
    table.split(2)
    table.advance(9000)
    choose(table[0], "Party scores", "Back to the lobby")
    begin_party(table, 1)
    table[0].choose("Start anew")
    finish(table, 0, 1)
    theirs = points(table)
    meet(table)
    assert points(table, 2) == theirs and roster(table).party_is_over()


def test_nobody_is_pulled_back_into_a_match_that_they_have_finished():
    table = playing("potato", 3)
    table.split(2)
    table.wait_for("Paused", 2)
    table[2].choose("Go on with bots")
    unit(table, 2).app.open("options")  # alone, the menu pauses the game
    finish(table, 0, 1)
    table.split()
    table.advance(10_000)
    assert unit(table).page_name == "result"
    table[2].choose("Back to the game")
    finish(table, 2)
    meet(table)
    assert [unit(table, index).app.owner.saved.games for index in range(3)] == [1, 1, 1]


@pytest.mark.parametrize("rebooted", [(0, 1), (1, 2), (0, 2)])
@pytest.mark.parametrize("link", ["espnow", "uart", "udp"])
def test_a_match_goes_on_unasked_when_two_of_three_reboot_together(rebooted, link):
    table = playing("abyssal", 3, link=link)
    table.advance(3000)
    state = bytes(game(table).state)
    for index in rebooted:
        table[index].reboot()
    table.advance(7000)
    assert at_one_table(table) and all("Pick a card" in each.text() for each in table)
    assert [game(table, index).state for index in range(3)] == [state] * 3


def test_a_guest_whose_answer_is_late_gets_one_seat_however_often_they_ask():
    table = Table(2, render=False)
    table[0].choose("New table")
    table.split(0, one_way=True)  # the host hears the knocks, and its answers are lost
    for _ in range(5):
        unit(table, 1).app.door().join(unit(table).session.table)
        table.advance(1500)
    table.split()
    assert until(table, lambda: at_one_table(table), 5000)
    assert [any(roster(table).profile(slot).identity) for slot in range(8)].count(True) == 2


def test_a_table_that_does_not_answer_is_given_up():
    table = Table(2, render=False)
    table[0].choose("New table")
    table.split(1, one_way=True)
    table[1].choose("Join table")
    assert "Joining..." in table[1].text()
    table.advance(8500)
    assert "does not answer" in words(table[1])


def test_the_leader_can_end_a_game_and_nobody_scores():
    table = after_a_game()
    before = points(table)
    next_game(table, 0)
    for index in (1, 0):
        while unit(table, index).page_name != "options":
            table[index].hold(1100) if "hold: menu" in table[index].text() else table[index].tap()
    assert "End this game" not in [row[0] for row in unit(table, 1).page.rows]
    choose(table[0], "End this game", "End it")
    assert "The game was ended" in table[2].text() and "Resume party (2 of 4)" in table[0].text()
    assert points(table) == before and unit(table, 2).app.owner.saved.games == 1
    table[0].choose("Resume party")
    assert table.play_out()["mode"] == "circle-share"
