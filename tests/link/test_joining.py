from pathlib import Path

import pytest
from tables import game, playing, unit, words

from buzzdeck.testing import Table
from handheld.crc16 import crc16
from handheld.link.packet import BEACON_PACKET


def test_switch_on_see_the_table_and_hold_to_join():
    table = Table(2, settings='BUZZDECK_NAME = "Ada"')
    table[0].choose("New table")
    table.wait_for("> Join table", 1, 1000)
    table[1].hold()
    assert "Ada You" in words(table[1]) and "You Ada2" in words(table[0])


def test_seven_who_join_at_the_same_moment_all_get_a_seat_and_a_ninth_is_told_why_not():
    table = Table(9, render=False)
    table[0].choose("New table")
    table.advance(1000)
    for index in range(1, 9):
        table[index].press()
    table.advance(600)
    for index in range(1, 9):
        table[index].release()
    table.advance(3500)
    seats = [
        unit(table, index).replica.slot if unit(table, index).replica else 255 for index in range(9)
    ]
    assert sorted(seats) == [*range(8), 255]
    ninth = table[seats.index(255)]
    assert "That table is full" in words(ninth)
    ninth.tap()
    assert "(full)" in ninth.text()


@pytest.mark.parametrize("link", ["espnow", "uart"])
def test_a_table_of_protocol_1_is_called_another_version(link):
    """These are a released host's own bytes."""
    table = Table(1, link=link)
    for line in Path(__file__).with_name(f"protocol-1-{link}.hex").read_text().split():
        table._rig.medium.receivers[0](bytes.fromhex(line))
        table.advance(50)
    table.wait_for("(other version)", limit_ms=500)
    table[0].hold()
    assert "Flash all handhelds alike" in words(table[0])


def test_a_handheld_of_protocol_1_at_its_title_is_not_taken_for_a_table():
    table = Table(1)
    body = b"\xbd\x01" + bytes(4) + b"\xff" + bytes(31)
    table._rig.medium.receivers[0](body + crc16(body).to_bytes(2))
    table.advance(600)
    assert "other version" not in table[0].text()


def test_a_host_sends_what_protocol_1_takes_for_another_version():
    table, sent = Table(1), []
    table._rig.medium.listeners.append(lambda sender, data: sent.append(data))
    table[0].choose("New table")
    sent.clear()
    table.advance(2000)  # after which the released title forgets a table
    assert sent.count(BEACON_PACKET) >= 3
    assert 15 < len(BEACON_PACKET) <= 40 and not crc16(BEACON_PACKET)
    assert BEACON_PACKET[:2] == b"\xbd\x04" and BEACON_PACKET[6] < 8


def test_two_tables_in_one_room_never_mix():
    table = Table(4, render=False)
    for host, guest in ((0, 1), (2, 3)):
        table[host].choose("New table")
        table.advance(1000)
        table[guest].choose("Join " + table[host].text().split(":")[0].lower())
    for host, title in ((0, "Hot Potato"), (2, "Go Shark")):
        for label in ("Choose a game", title, "Start"):
            table[host].choose(label)
    for handheld in table:
        handheld.autoplay()
    table.advance(3000)
    table[1].reboot()
    table.advance(200_000)
    states = [bytes(game(table, index).state) for index in range(4)]
    assert states[0] == states[1] != states[2] == states[3]
    assert game(table, 0).over() and game(table, 2).over()
    assert unit(table).node.dropped[1] > 100


def test_a_lone_handheld_with_no_link_plays_bots():
    assert playing("potato", 1, link="none", players=8).play_out()["players"] == 8
