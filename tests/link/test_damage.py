"""Packets whose checksums are right, and whose contents are not."""

import random

import pytest
from tables import MODES, game, playing, replica, unit, until

from buzzdeck.hardware.unit import BOOT_MS
from buzzdeck.web.relay import Relay
from engine.modes.go_shark import Rules as GoShark
from handheld.link import packet as wire
from handheld.link.packet import Record, Roster, seal


def as_the_hosts(table, state, roster=None, ahead=1):
    """The packets of a next record."""
    host = replica(table)
    roster = roster or host.held.roster
    header = {"nonce": host.peers[0].nonce, "term": host.election.term, "hears": 255}
    header |= {"version": host.version + ahead, "digest": Record(roster, state).digest()}
    header["flags"] = wire.HOSTING | wire.QUORATE | wire.SOUND | wire.SHOWN
    halves = (wire.ROSTER, roster.state), (wire.RECORD, state)
    return [seal(kind, host.table, body, 0, **header) for kind, body in halves]


def agreed(table):
    def same():
        units = table._rig.units
        playing = all(each.page_name == "play" and each.game for each in units)
        return playing and len({each.replica.shown.digest() for each in units}) == 1

    return until(table, same, 8000)


def with_turn_8(table):
    state = bytearray(replica(table).held.state)
    state[Record.SIZE + vars(GoShark)["turn"].offset] = 8
    return bytes(state)


def test_a_turn_that_no_seat_has_is_dropped_and_the_match_goes_on():
    table = playing("go-shark", 3)
    for handheld in table:
        handheld.autoplay()
    assert until(table, lambda: " wants " in table[1].text() + table[2].text(), 120_000)
    for packet in as_the_hosts(table, with_turn_8(table)):
        for index in (1, 2):
            table._rig.medium.receivers[index](packet)
    table.advance(100)
    assert "dropped a damaged record" in "".join(unit(table, 1).console + unit(table, 2).console)
    assert agreed(table) and table.play_out()["winners"]


@pytest.mark.parametrize("ahead", [1, 60_000])
def test_the_big_screen_goes_on_after_a_damaged_record(ahead):
    table = playing("go-shark", 3)
    relay = Relay(lambda: table.now / 1000)
    sender = relay.admit()
    table._rig.medium.listeners.append(lambda _, packet: relay.pass_on(packet, sender))
    table.advance(2000)
    for packet in as_the_hosts(table, with_turn_8(table), ahead=ahead):
        relay.pass_on(packet, sender)
    winners = table.play_out()["winners"]
    assert relay._bulletin.state["winners"] == [f"P{seat + 1}" for seat in winners]


@pytest.mark.parametrize("mode", MODES)
def test_no_wrong_byte_in_a_game_crashes_a_handheld(mode):
    table, chance = playing(mode, 2, players=3), random.Random(mode)
    for handheld in table:
        handheld.autoplay()
    for at in range(9, game(table).bounds + game(table).PILES):
        if game(table).over():
            table.start(mode, players=3)
        state = bytearray(replica(table).held.state)
        state[Record.SIZE + at] = chance.choice((8, 9, 100, 254))
        for packet in as_the_hosts(table, bytes(state)):
            table._rig.medium.receivers[1](packet)
        table.advance(100)
        assert agreed(table) or game(table).over()


@pytest.mark.parametrize("stage", ["lobby", "match", "result"])
def test_no_wrong_byte_in_a_roster_crashes_a_handheld(stage):
    table, chance = playing("potato", 2, players=3), random.Random(stage)
    if stage != "match":
        table.play_out()
    if stage == "lobby":
        table[0].choose("Back to the lobby")
    page, first = unit(table, 1).page_name, vars(Roster)["stage"].offset
    for at in [*range(4, 23), *range(first, Roster.SIZE)]:
        roster = Roster(bytearray(replica(table).held.roster.state))
        roster.state[at] = chance.choice((1, 3, 15, 17, 255))
        for packet in as_the_hosts(table, replica(table).held.state, roster):
            table._rig.medium.receivers[1](packet)
        table.advance(400)
        assert until(table, lambda: replica(table, 1) and replica(table, 1).shown, 5000)
    assert until(table, lambda: unit(table, 1).page_name == page, 10_000)


def status_with_term(table, slot, term):
    its = replica(table, slot)
    body, nonce = unit(table, slot).node.mine.state, its.peers[slot].nonce
    return seal(wire.STATUS, its.table, body, slot, nonce, its._serial + 1 & 255, term=term)


def test_the_last_term_is_not_believed_by_a_handheld_that_has_just_sat_down():
    table = playing("abyssal", 3)
    table[1].reboot()
    assert until(table, lambda: replica(table, 1), BOOT_MS + 1000, 1)
    for _ in range(50):
        table._rig.medium.receivers[1](status_with_term(table, 2, 0xFFFF))
        table.advance(2)
    assert replica(table, 1).election.term < 100
    table.advance(2000)
    table[0].power_off()
    assert table.play_out()["winners"]


@pytest.mark.parametrize(("told", "branches"), [([1], False), ([0, 1, 2], True)])
def test_when_terms_are_used_up_a_handheld_starts_over_and_a_table_branches(told, branches):
    table = playing("abyssal", 3)
    name = replica(table).table
    for index in told:
        replica(table, index).election.hear_term(0xFFFF, 0)
    table.advance(5000)
    assert (replica(table).table != name) == branches
    assert agreed(table) and table.play_out()["winners"]
