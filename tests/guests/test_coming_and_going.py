"""Latecomers, leavers, names and seats."""

import pytest
from tables import choose, game, join, moves, playing, roster, unit, until, until_a_move, words

from buzzdeck.testing import Table


def with_a_latecomer(mode, handhelds=3, players=3, **more):
    """The last handheld is switched on only after the deal."""
    table = Table(handhelds, **more)
    late = handhelds - 1
    table[late].power_off()
    table[0].choose("New table")
    for index in range(1, late):
        join(table, index)
    choose(table[0], "Choose a game", mode, "Players", f"{players} ", "Start")
    for index in range(1, late):
        table[index].hold()
    table[late].power_on()
    table.wait_for("(playing)", late)
    join(table, late)
    return table


def leave_match(table, index):
    handheld = table[index]
    while "Leave the match" not in [row[0] for row in getattr(unit(table, index).page, "rows", ())]:
        handheld.hold(1100) if "hold: menu" in handheld.text() else handheld.tap()
    choose(handheld, "Leave the match", "Leave; a bot")


def test_a_latecomer_watches_is_announced_and_is_dealt_into_the_next_game():
    table = with_a_latecomer("Hot Potato")
    assert "P3 joined" in table[0].text() and "P3 joined" in table[1].text()
    assert "Watching Hot Potato" in table[2].text() and "Cog" in table[2].text()
    table[0].autoplay()
    table.wait_for("won it!", 2)
    table.play_out()
    assert "won!" in table[2].text()
    table[0].choose("Play again")
    table.wait_for("hold: ready", 2)
    table[2].hold()
    table.wait_for("get ready!", 2)
    assert list(roster(table).seated()) == [0, 1, 2] and game(table).players == 3


def test_a_latecomer_takes_a_bots_seat_only_with_the_leaders_consent():
    table = with_a_latecomer("Abyssal")
    table[2].hold()
    table[2].choose("Ask to play for Cog")
    table.wait_for("P3 wants in", 0)
    table.advance(5000)
    assert unit(table, 2).session.seat < 0 and "Asked P1" in table[2].text()
    while "hold: menu" not in table[0].text():
        table[0].tap()
    table[0].hold()
    table[0].choose("Let P3 play for Cog")
    table.wait_for("P3 took a bot's seat", 1)
    assert unit(table, 2).page_name == "play"
    before = len(moves(table))
    table.play_out()
    assert len(unit(table, 2).session.view().pile(2)) == game(table).size(2)
    assert any(seat == 2 for seat, _, _ in moves(table)[before:])
    assert unit(table, 2).app.owner.saved.games == 1


def test_watchers_who_wander_off_stop_nothing():
    table = with_a_latecomer("Hot Potato", 2)
    table[1].power_off()
    assert until_a_move(table, 15_000) and "Paused" not in table[0].text()


def test_when_the_last_player_leaves_the_watchers_get_the_lobby():
    table = with_a_latecomer("Tower", 2)
    table.wait_for("won it!")
    leave_match(table, 0)
    table.wait_for("Choose a game", 1, 5000)


def test_handhelds_with_one_name_can_be_told_apart_and_renamed_at_the_table():
    table = Table(3, settings='BUZZDECK_NAME = "Wilma"')
    table.gather()
    table.advance(500)
    assert "You Wilma2 Wilma3" in words(table[0]) and "Wilma Wilma2 You" in words(table[2])
    assert "Name: Wilma3" in table[2].text()
    choose(table[2], "Name", "A B", "B", "K L", "O", "Done")
    table.wait_for("Wilma2  Bo")


@pytest.mark.parametrize("name", ["You", "P1", "bot3", "WMWMWM", " "])
def test_no_name_can_pass_for_another(name):
    table = Table(3, settings=f'BUZZDECK_NAME = "{name}"' if name.strip() else "", render=False)
    table.start("tower", players=5)
    for index in range(3):
        names = unit(table, index).app.names.seats[:5]
        assert len({each.lower() for each in names}) == 5 and names[index] == "You"


def test_leaving_is_announced_and_the_result_keeps_the_names_that_played():
    table = playing("potato", 3, seed=2)
    (winner,) = table.play_out()["winners"]
    other = table[(winner + 1) % 3]
    table[winner].choose("Leave the table")
    assert f"P{winner + 1} left" in other.text()
    other.reboot()
    table.advance(8000)
    assert f"P{winner + 1} won!" in other.text()


@pytest.mark.parametrize(("handhelds", "leavers"), [(3, [1]), (8, range(1, 7))])
def test_seats_close_up(handhelds, leavers):
    table = Table(handhelds, render=False)
    table.gather()
    for index in leavers:
        table[index].choose("Leave the table")
    choose(table[0], "Choose a game", "Hot Potato")
    table.wait_for("Players: 2 (no bots)")
    table[0].choose("Start")
    assert len(table.play_out()["scores"]) == 2
    assert unit(table, handhelds - 1).session.seat == 1


def test_playing_again_adds_no_bot_for_someone_who_left():
    table = playing("potato", 3)
    table.play_out()
    table[1].choose("Leave the table")
    table[0].choose("Play again")
    assert until(table, lambda: not game(table).over(), 2000) and game(table).players == 2


def test_a_party_survives_the_lobby_and_another_game_and_warns_before_it_is_lost():
    table = Table(2, render=False)
    table.gather()
    choose(table[0], "Party night", "[x] Tower", "[x] Circle Smash", "Start 2 games")
    table.play_out()
    points = bytes(roster(table).points)
    assert any(points)
    choose(table[0], "Party scores", "Back to the lobby", "Party night", "Start 2 games")
    assert "lose its scores" in table[0].text()
    choose(table[0], "Back", "Back")
    table.start("go-shark")
    table.play_out()
    table[1].power_off()  # for long enough to lose its place
    table.advance(9000)
    table[1].power_on()
    table.wait_for("won!", 1)
    choose(table[0], "Back to the lobby", "Resume party (2 of 2)")
    assert roster(table).points == points
    assert table.play_out()["mode"] == "abyssal"
    table[1].choose("Party scores")
    assert sum(roster(table).points) >= sum(points) + 5
    assert "won the party!" in table[1].text() or "tied!" in table[1].text()
