"""What a handheld remembers, and what a power cut can do to it."""

from pathlib import Path

import pytest
from tables import moves, playing

from buzzdeck.testing import Table

FORMAT_1 = Path(__file__).parents[1] / "formats/saved-v1.nvm"


def saved(table):
    return table._units[0].importer.load("handheld.pages.saved").Saved()


def boot_with(data):
    table = Table(1, render=False)
    table._units[0].nvm.data[: len(data)] = data
    restart(table)
    return table


def restart(table):
    table[0].reboot()
    table.advance(1200)


def choose(table, *rows):
    for row in rows:
        table[0].choose(row)


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "raspberry_pi"])
def test_name_settings_options_wins_and_best_time_survive_a_reboot(board):
    table = Table(1, render=False, board=board, link="none")
    choose(table, "Settings", "Name", "A B", "B", "K L", "O", "Done", "Sweep", "500", "Back")
    table.start("potato", players=2, bots="easy", options={"rounds": 6})
    table[0].autoplay("sharp")
    assert table.play_out()["winners"] == [0]
    best = min(ms for seat, _, ms in moves(table) if seat == 0)
    restart(table)
    choose(table, "Settings")
    assert "Name: Bo" in table[0].text() and "Sweep: 500 ms" in table[0].text()
    choose(table, "My record")
    for line in ("Won 1 of 1 games", f"Best buzz: {best} ms", "Hot Potato: 1"):
        assert line in table[0].text()
    choose(table, "Back", "Back", "New table", "Choose a game")
    table[0].hold()
    rows = [row[0] for row in table._units[0].app.page.rows]
    assert {"Players: 2 (1 bot)", "Bots: easy", "Rounds: 6"} <= set(rows)


def test_nothing_is_written_during_a_match_and_a_reboot_counts_no_game_twice():
    table = playing("potato")
    nvm, writes = table._units[0].nvm, []
    table._units[0].watchers.append(lambda unit: writes.append((unit.app.page_name, nvm.writes)))
    table.play_out()
    table._units[0].watchers.pop()
    assert len({count for page, count in writes if page == "play"}) == 1
    restart(table)
    table.wait_for("Play again")
    assert saved(table).games == 1


def test_a_power_cut_at_any_byte_gives_the_new_data_or_defaults_with_a_message():
    old, outcomes = FORMAT_1.read_bytes(), set()
    for cut in range(len(old) + 1):
        table = boot_with(old)
        choose(table, "Settings", "Sweep")
        table._units[0].nvm.cut_after = cut
        choose(table, "800")
        assert table._units[0].app is None
        restart(table)
        after, screen = saved(table), table[0].text()
        told = "Nothing saved" in screen or "Save damaged" in screen
        outcomes.add((bytes(after.name).rstrip(b"\0"), after.sweep, after.games, told))
    assert outcomes == {(b"Ada", 80, 7, False), (b"", 0, 0, True)}


def test_a_version_1_save_opens_whole():
    kept = saved(boot_with(FORMAT_1.read_bytes()))
    assert (bytes(kept.name), kept.boost, kept.sweep, kept.mute) == (b"Ada\0\0\0", 2, 40, 1)
    assert (kept.mode, kept.players, kept.level, kept.playlist) == (11, 5, 2, 0b100000000011)
    assert (kept.games, kept.best_ms, kept.wins_in(0), kept.wins_in(11)) == (7, 1234, 3, 1)
    assert list(kept.options[33:36]) == [1, 4, 0]


def test_a_newer_save_is_left_alone():
    table = boot_with(b"BZ\2 from a later release")
    assert "Save is newer" in table[0].text()
    choose(table, "Settings", "Sweep", "800")
    assert table._units[0].nvm.writes == 0
