"""Tables of boards and phones, on either side of the bridge."""

import json
import re

import pytest
from bridged import BridgedRoom, gathered
from tables import schedule_buzz, unit, until, wait_for_cards


@pytest.mark.parametrize("link", ["uart", "espnow"])
def test_the_faster_finger_wins_on_either_side(link):
    room = gathered(link)
    table = room.table
    room.begin_well()
    for faster, slower in ((0, 2), (2, 0), (1, 2), (2, 1)):
        wait_for_cards(table)
        schedule_buzz(table, faster, 800)
        schedule_buzz(table, slower, 810)
        table.wait_for("won it!", faster)
        table.advance(1000)
        assert "You won it!" in table[faster].text()
        told = room.big_screen()["events"][0]["words"]
        assert re.fullmatch(rf"P{faster + 1} spots the .+ and drops a card in the well\.", told)
        table.advance(1200)


@pytest.mark.parametrize(
    "link, hardware",
    [
        ("uart", {"phones": 2, "bridge": 0}),
        ("espnow", {"boards": 3, "spare": True}),
    ],
    ids=["the host, on a ring", "a spare radio"],
)
def test_pulling_the_cable_loses_no_seat(link, hardware):
    room = gathered(link, **hardware)
    table = room.table
    room.begin_well()

    def seats():
        sessions = [unit(table, index).session for index in room.players]
        return [(each.identity(), each.roster.seated(), each.roster.match) for each in sessions]

    table.advance(1000)
    before = seats()
    for on_battery, ms in ((True, 1000), (False, 1000), (True, 6000), (False, 6000)):
        told = len(room.said)
        room.unplug(on_battery)
        table.advance(ms)
        room.plug()
        assert until(table, room.is_bridged, 2000) and room.together() and seats() == before
        unplugged, bridged = room.said[told:]
        assert "unplugged" in unplugged and "carries" in bridged


def test_the_big_screen_shows_handhelds_alone_and_catches_up_with_a_match():
    room = BridgedRoom("espnow", boards=3, phones=0, spare=True)
    room.begin_well()
    room.table.advance(4000)
    room.start_party()
    room.table.advance(1200)
    assert room.people() == ["P1", "P2"] and room.big_screen()["game"] == "Well"
    room.table[1].autoplay()
    room.table.wait_for("won it!")
    room.table.advance(100)
    assert [row["name"] for row in room.big_screen()["standings"]] == ["P2", "P1"]


def test_a_party_that_starts_in_mid_match_needs_no_move_and_changes_nothing():
    room = BridgedRoom("espnow", phones=0)
    room.begin_well()
    room.table.advance(4000)
    replicas = [unit(room.table, index).node.membership.replica for index in room.players]
    before, events = [(each.version, each.shown) for each in replicas], []
    room.relay.feed.subscribe(lambda line: events.append(json.loads(line)["type"]))
    room.start_party()
    assert until(room.table, lambda: room.big_screen()["description"], 5000)
    assert "start" in events and "scores" in events
    assert [(each.version, each.shown) for each in replicas] == before


def test_the_big_screen_follows_a_phone_that_came_before_the_bridge():
    room = BridgedRoom("uart")
    room.bring_phones()
    assert room.people() == ["P1"]
    room.start_party()
    assert room.together()
    room.table.advance(1000)
    assert room.people() == ["P1", "P2", "P3"]
