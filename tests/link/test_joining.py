from tables import game, node, playing

from buzzdeck.testing import Table
from handheld.link.wire import crc16


def words(handheld):
    return " ".join(handheld.text().split())


def test_switch_on_see_the_table_and_hold_to_join():
    table = Table(2, settings='BUZZDECK_NAME = "Ada"')
    table[0].choose("New table")
    table.wait_for("> Join table", 1, 1000)
    table[1].hold()
    assert "Ada You" in words(table[1]) and "You Ada" in words(table[0])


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
    seats = [node(table, index).seat for index in range(9)]
    assert sorted(seats) == [*range(8), 255]
    ninth = table[seats.index(255)]
    assert "That table is full" in words(ninth)
    ninth.tap()
    assert "(full)" in ninth.text()


def test_a_late_player_is_told_to_wait():
    table = Table(2)
    table[1].power_off()
    table[0].choose("New table")
    for label in ("Choose a game", "Tower", "Start"):
        table[0].choose(label)
    table[1].power_on()
    table.wait_for("(playing)", 1)
    table[1].hold()
    assert "That table is in a game" in words(table[1])


def test_another_protocol_version_gets_a_clear_screen():
    table = Table(1)
    body = b"\xbd\x02" + bytes(20)
    table._medium.receivers[0](body + crc16(body, len(body)).to_bytes(2))
    table.wait_for("(other version)")
    table[0].hold()
    assert "Flash all handhelds alike" in words(table[0])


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
    table[1].reboot()
    table.advance(200_000)
    states = [bytes(game(table, index).state) for index in range(4)]
    assert states[0] == states[1] != states[2] == states[3]
    assert game(table, 0).over() and game(table, 2).over()
    assert node(table).dropped[1] > 100


def test_a_lone_handheld_with_no_link_plays_bots():
    assert playing("potato", 1, link="none", players=8).play_out()["players"] == 8
