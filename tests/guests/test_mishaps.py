"""Broken links, reboots and clones, as a player meets them."""

import pytest
from tables import choose, game, join, playing, replica, roster, unit, until, words

from buzzdeck.testing import Table


def test_those_whom_a_broken_ring_leaves_unheard_are_told():
    table = playing("tower", 4, link="uart")
    table[2].power_off()
    table.wait_for("Paused", 3)
    table[3].choose("Go on with bots")
    table.advance(2000)
    for _ in range(30):
        table.advance(1000)
        assert all("cannot hear you" in words(table[index]) for index in (0, 1))
    table[2].power_on()
    table.advance(8000)
    assert {replica(table, index).table for index in range(4)} == {replica(table, 3).table}
    assert roster(table, 3).away == 0


@pytest.mark.parametrize("cut_off", [0, 2])
@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_over_a_one_way_link_the_others_play_on_and_the_one_is_paused(cut_off, fault):
    table = playing("abyssal", 3)
    others = [index for index in range(3) if index != cut_off]
    table.split(*([cut_off] if fault == "mute" else others), one_way=True)
    for index in others:
        table[index].autoplay()
    table.advance(20_000)
    assert until(table, lambda: game(table, others[0]).tricks, 20_000)
    assert "Paused" in table[cut_off].text()
    assert ("cannot hear you" in words(table[cut_off])) == (fault == "mute")
    table.split()
    table.play_out()
    assert len({bytes(game(table, index).state) for index in range(3)}) == 1


def test_a_watcher_who_is_left_alone_sees_the_bots_finish():
    table = Table(2, render=False)
    for row in ("New table", "Choose a game", "Abyssal", "Start"):
        table[0].choose(row)
    join(table, 1)
    table[0].power_off()
    table.wait_for("Paused", 1)
    table[1].choose("Go on")
    table.wait_for("won!", 1, 600_000)


@pytest.mark.parametrize("seed", range(20))
def test_two_survivors_who_both_go_on_end_in_one_game(seed):
    table = playing("abyssal", 4, seed=seed)
    table.advance(1000)
    table[0].power_off()
    table[1].power_off()
    table.faults(loss=0.3)
    table.advance(6000)
    for index in (2, 3):
        table[index].press()
        table.advance(300)
    table.advance(400)
    for index in (2, 3):
        table[index].release()
    table.advance(8000)
    assert replica(table, 2).table == replica(table, 3).table
    assert until(table, lambda: roster(table, 2).present() == 0b1100, 5000)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("how", ["leaves", "switches off"])
def test_a_reboot_in_reach_of_two_tables_goes_back_to_the_last(seed, how):
    table = Table(4, seed=seed, render=False)
    table.split(3)
    table[0].choose("New table")
    join(table, 1)
    join(table, 2)
    choose(table[0], "Choose a game", "Tower", "Start", "Start now")
    table[3].choose("New table")
    table.split(2, 3)
    if how == "leaves":
        table.wait_for("Paused", 2)
        table[2].choose("Leave")
    else:
        table[2].reboot()
    join(table, 2)
    table.split()
    table[2].reboot()
    table.advance(5000)
    assert replica(table, 2).table == replica(table, 3).table


@pytest.mark.parametrize("seed", range(5))
def test_a_reboot_in_reach_of_two_branches_goes_back_to_its_own(seed):
    table = playing("tower", 4, seed=seed)
    table.split(0, 1)
    table.advance(6000)
    for index in (0, 2):
        table[index].choose("Go on with bots")
    table.advance(8000)
    table.split()
    for index in (1, 3):
        table[index].reboot()
    table.advance(5000)
    tables = [replica(table, index).table for index in range(4)]
    assert tables[0] == tables[1] != tables[2] == tables[3]


def clone(table, index, of):
    table[index].power_off()
    table[index].identity, table[index].memory = table[of].identity, table[of].memory
    table[index].power_on()
    table.advance(1500)


def test_two_handhelds_with_one_identity_get_a_seat_each():
    table = Table(3, board="raspberry_pi", render=False)
    clone(table, 2, of=1)
    table.start("abyssal")
    table[2].reboot()
    table.advance(4000)
    assert [unit(table, index).session.seat for index in range(3)] == [0, 1, 2]


@pytest.mark.parametrize("original", [0, 1])
@pytest.mark.parametrize("loss", [0, 0.2])
def test_a_copy_made_in_mid_match_is_never_shown_the_hand(original, loss):
    table = Table(3, board="raspberry_pi", render=False)
    table[2].power_off()
    table[0].choose("New table")
    join(table, 1)
    choose(table[0], "Choose a game", "Abyssal", "Start", "Start now")
    pages = set()
    unit(table, 2).watchers.append(lambda its: pages.add(its.page_name))
    table.faults(loss=loss)
    clone(table, 2, of=original)
    table.advance(10_000)
    assert "play" not in pages and "Pick a card" in table[original].text()
    assert "A copy of this handheld" in words(table[2])
    table[2].tap()
    join(table, 2)
    assert "Watching" in table[2].text()


@pytest.mark.parametrize("link", ["espnow", "uart", "udp"])
@pytest.mark.parametrize("rebooted", [(0, 1), (1, 2), (0, 2)])
def test_a_lobby_recovers_by_itself_when_two_of_three_reboot(link, rebooted):
    table = Table(3, link=link, render=False)
    table.gather()
    table.advance(1000)
    for index in rebooted:
        table[index].reboot()
    table.advance(16_000)
    assert all(unit(table, index).page_name == "lobby" for index in range(3))
    assert {replica(table, index).table for index in range(3)} == {replica(table).table}
    table.start("circle-simple")
    assert table.play_out()["winners"]


def test_a_lobby_that_was_split_comes_together_again():
    table = Table(4, render=False)
    table.gather()
    table.advance(1000)
    table.split(0, 1)
    table.advance(20_000)
    assert [len(unit(table, index).page.people) for index in range(4)] == [2] * 4
    table.split()
    table.advance(10_000)
    assert [len(unit(table, index).page.people) for index in range(4)] == [4] * 4


@pytest.mark.parametrize("where", ["in the menu", "out of reach"])
def test_a_game_is_counted_once_by_someone_who_never_saw_its_result(where):
    table = playing("circle-simple", 3)
    for index in (0, 1):
        table[index].autoplay()
    table[2].hold(1100)
    assert "Back to the game" in table[2].text()
    if where == "out of reach":
        table.split(2)
    table.wait_for("Play again", limit_ms=200_000)
    table[0].choose("Play again")
    table.split()
    table.advance(6000)
    table[2].reboot()
    table.advance(4000)
    saved = unit(table, 2).app.owner.saved
    assert (saved.games, sum(saved.wins)) == (1, 1)
