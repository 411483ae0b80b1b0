"""Rule 3: points, awards and names follow the person or the bot."""

import re

import pytest
from scenes import begin_party, finish, gathered, next_game, points, rename
from tables import choose, join, playing, roster, unit, until, words

from buzzdeck.testing import Table


def seat_names(table, index=0):
    return unit(table, index).app.names.seats[: roster(table, index).players]


@pytest.mark.parametrize("between", ["a leaver", "a single game", "a newcomer", "a drop-out"])
def test_a_partys_bot_keeps_its_seat_its_name_and_its_points(between):
    table = gathered(3)
    table[2].choose("Leave the table")
    begin_party(table, 4, players=4)
    finish(table, 0, 1)
    next_game(table, 0)
    finish(table, 0, 1)
    before = points(table)
    assert seat_names(table)[2:] == ["Cog", "Dot"] and min(before["Cog"], before["Dot"]) >= 5
    choose(table[0], "Party scores", "Back to the lobby")
    if between == "a leaver":
        table[1].choose("Leave the table")
    elif between == "a single game":
        choose(table[0], "Choose a game", "Hot Potato", "Start")
        finish(table, 0, 1)
        table[0].choose("Back to the lobby")
    elif between == "a newcomer":
        table[2].tap()  # its screen has gone to sleep
        join(table, 2)
    else:
        table[1].power_off()
        table.advance(9000)
    table[0].choose("Resume party")
    seated = [index for index in range(3) if unit(table, index).page_name == "play"]
    assert seat_names(table)[len(seated) :] == ["Cog", "Dot"]
    finish(table, *seated)
    table[0].choose("Party scores")
    shown = dict(re.findall(r"(\w+) (\d+)", words(table[0])))
    assert [int(shown[name]) for name in ("Cog", "Dot")] == [before["Cog"] + 5, before["Dot"] + 5]
    assert int(shown["P2"]) >= before["P2"]


def test_a_winner_who_leaves_a_full_party_keeps_the_win_and_the_newcomer_gets_nothing():
    table = Table(9, render=False)
    table[8].power_off()
    table[0].choose("New table")
    for index in range(1, 8):
        join(table, index)
        rename(table, index, "Abcdefgh"[index].upper() + "ee")
    begin_party(table, 2)
    table.play_out()
    best = max(range(8), key=lambda slot: (roster(table).points[slot], slot))
    name, won = unit(table, best).app.names.own, roster(table).points[best]
    watcher = 0 if best else 1
    title = table[watcher].text().partition("\n")[0]
    table[best].choose("Leave the table")
    table[8].power_on()
    join(table, 8)
    assert unit(table, 8).session.slot == best and won == 5
    assert table[watcher].text().startswith(title) and f"{name} " in table[8].text()
    assert "You" not in table[8].text() and "Dot" not in table[8].text()
    assert points(table, 8)[name] == won and not roster(table, 8).points[best]
    assert unit(table, 8).app.owner.saved.games == 0


def test_someone_who_leaves_and_looks_at_another_table_comes_back_to_their_points():
    table = gathered(2)
    begin_party(table, 4)
    finish(table, 0, 1)
    next_game(table, 0)
    finish(table, 0, 1)
    before = points(table)
    choose(table[1], "Leave the table", "New table", "Leave the table")
    join(table, 1)
    assert points(table, 1) == before and unit(table, 1).session.slot == 1
    assert unit(table, 1).app.owner.saved.games == 2


@pytest.mark.parametrize("stage", ["lobby", "match"])
def test_someone_who_comes_back_as_a_newcomer_gets_their_plain_name(stage):
    table = Table(4, render=False)
    table[0].choose("New table")
    for index in (1, 2):
        join(table, index)
    for index in (2, 3):
        rename(table, index, "Bo")
    if stage == "match":
        choose(table[0], "Choose a game", "Abyssal", "Start", "Start now")
    table[2].power_off()
    table.advance(6000)
    join(table, 3)
    assert unit(table, 3).app.names.own == "Bo"
    table[2].power_on()
    table.advance(4000)
    assert [unit(table, index).app.names.own for index in (2, 3)] == ["Bo", "Bo4"]


def test_namesakes_keep_the_names_that_they_played_under():
    table = playing("potato", 3, settings='BUZZDECK_NAME = "Wilma"')
    table.play_out()
    table[0].choose("Leave the table")
    assert seat_names(table, 2) == ["Wilma", "Wilma2", "You"] and "Wilma left" in table[2].text()


@pytest.mark.parametrize("row", ["Remove a player", "Hand over"])
def test_an_order_for_someone_who_has_left_does_not_fall_on_a_newcomer(row):
    table = Table(3, render=False)
    table[0].choose("New table")
    join(table, 1)
    choose(table[0], "Run the table", row)
    table[1].choose("Leave the table")
    join(table, 2)
    assert unit(table, 2).session.slot == 1
    table[0].choose("P2")
    assert "has already left" in words(table[0])
    assert roster(table).members == 0b11 and roster(table).leader == 0


def test_a_tie_for_the_comeback_goes_the_same_way_on_every_handheld():
    table = gathered(3)
    for index, name in enumerate(("Cy", "Bo", "Al")):
        rename(table, index, name)
    table.start("circle-simple")
    table.play_out()
    for index in range(3):
        app, load = unit(table, index).app, unit(table, index).importer.load
        page = load("handheld.pages.ceremony").Page(app, 0)
        both_were_third = load("handheld.link.feats").Feats(bytes([0, 0, 0, 0b010010, 0, 0]))
        (award,) = page._awards([0, 1, 2], both_were_third)
        assert award == f"Comeback: {'Cy' if index else 'You'} 3rd to 1st"


@pytest.mark.parametrize("row", ["Back to the lobby", "Play again"])
def test_guests_see_the_champion_though_the_leader_skips_everything(row):
    table = gathered(3)
    begin_party(table, 1)
    seen = {1: [], 2: []}
    for index, times in seen.items():
        unit(table, index).watchers.append(
            lambda its, times=times: (
                its.page_name == "ceremony"
                and its.page.topic
                and "won the party!" in its.words()
                and times.append(table.now)
            )
        )
    for handheld in table:
        handheld.autoplay()
    assert until(table, lambda: roster(table).at_result(), 600_000)
    table[0].autoplay(None)
    while unit(table).page_name != "result":
        table[0].tap()
    assert "won the party!" in table[0].text()
    choose(table[0], "Party scores", row)
    table.advance(9000)
    assert all(times[-1] - times[0] > 3500 for times in seen.values())
    assert unit(table, 1).page_name == ("play" if row == "Play again" else "lobby")
