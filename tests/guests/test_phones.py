"""Rule 5, on the phones' own Python: a phone is at least as well off as a board."""

import pytest
from scenes import at_one_table, begin_party, finish, points
from tables import choose, game, phones, roster, unit, until, until_a_move, words

from buzzdeck.web.relay import Relay


def in_a_match(count):
    table = phones(count)
    table.start("abyssal", players=3)
    table.advance(3000)
    return table


def has_its_hand(table, index):
    return until(table, lambda: "Pick a card" in table[index].text(), 6000)


def test_a_reload_while_the_other_phone_is_locked_waits_at_the_same_table():
    table = in_a_match(2)
    identity = unit(table).session.identity()
    unit(table, 1).lock(True)
    table[0].reboot()
    table.wait_for("Waiting for P2")
    table.advance(20_000)
    unit(table, 1).lock(False)
    assert has_its_hand(table, 0) and has_its_hand(table, 1)
    assert unit(table).session.identity() == identity


@pytest.mark.parametrize(
    ("count", "reloaded"), [(1, [0]), (2, [0, 1]), (3, [0, 2]), (3, [0, 1, 2])]
)
def test_a_match_outlasts_any_number_of_reloads_at_once(count, reloaded):
    table = in_a_match(count)
    hands = [game(table).pile(seat) for seat in range(count)]
    for index in reloaded:
        table[index].reboot()
    table.advance(1100)
    assert all(has_its_hand(table, index) for index in range(count))
    assert [game(table, seat).pile(seat) for seat in range(count)] == hands
    assert table.play_out()["winners"]


def test_a_match_that_goes_on_with_bots_outlasts_a_reload():
    table = in_a_match(2)
    table[1].power_off()
    table.wait_for("Paused")
    table[0].choose("Go on with bots")
    table[0].reboot()
    table.wait_for("Pick a card", limit_ms=2000)
    table[1].power_on()
    assert until(table, lambda: at_one_table(table), 4000) and unit(table, 1).session.seat == 1


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("sleeper", [0, 1])
def test_a_phone_that_wakes_in_the_lobby_is_told_nothing_false(count, sleeper):
    table, said = phones(count), set()
    table.advance(3000)
    unit(table, sleeper).lock(True)
    table.advance(9000)
    unit(table, sleeper).watchers.append(lambda its: said.update(its.words().splitlines()))
    unit(table, sleeper).lock(False)
    table.advance(6000)
    assert at_one_table(table) and roster(table).leader == 0
    assert not [line for line in said if " left" in line or sleeper and "You lead" in line]


def test_a_locked_phone_loses_no_time_on_its_turn():
    table = in_a_match(2)
    assert until_a_move(table, 5000) or game(table).waiting == 0b11
    unit(table, 1).lock(True)
    table.advance(60_000)
    unit(table, 1).lock(False)
    assert not until_a_move(table, 30_000)


@pytest.mark.parametrize("stage", ["match", "result"])
def test_with_the_server_down_nobody_is_blamed_and_waiting_is_preselected(stage):
    table = phones(3)
    begin_party(table)
    if stage == "result":
        table.play_out()
    before = unit(table).session.table, points(table)
    for reachable in (False, True):
        for index in range(3):
            unit(table, index).reach_server(reachable)
        table.advance(10_000)
        for handheld in table if not reachable else ():
            assert "cannot reach the party" in words(handheld) and "> Reconnecting" in words(
                handheld
            )
    assert at_one_table(table) and (unit(table).session.table, points(table)) == before


def test_newcomers_and_the_big_screen_stay_with_a_locked_party_and_not_a_removed_guest():
    table = phones(3, late=1)
    relay = Relay(lambda: table.now / 1000)
    sender, party = relay.admit(), unit(table).session.table
    table._rig.medium.listeners.append(lambda _, packet: relay.pass_on(packet, sender))
    choose(table[0], "Run the table", "Lock the table", "Remove a player", "P2")
    table[1].tap()
    table[1].choose("New table")
    unit(table).lock(True)
    table.advance(9000)
    assert relay._onlooker.table == party
    unit(table).lock(False)
    table[2].power_on()
    table.advance(9000)
    assert "(locked)" in table[2].text() and relay._onlooker.table == party
    table[0].choose("Unlock the table")
    assert until(table, lambda: at_one_table(table, [0, 2]), 3000)


def test_two_pairs_that_each_found_no_table_end_at_the_one_with_a_party():
    table = phones(4, late=2)
    begin_party(table)
    for index in (0, 1):
        table[index].autoplay()
    finish(table, 0, 1)
    before = points(table)
    table.split(2, 3)
    for index in (2, 3):
        table[index].power_on()
    assert until(table, lambda: at_one_table(table, [2, 3]), 10_000)
    table.split()
    assert until(table, lambda: at_one_table(table), 10_000) and points(table, 3) == before
