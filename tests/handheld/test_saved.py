"""What a handheld remembers, and what a power cut can do to it."""

import random
import zlib
from pathlib import Path

import pytest
from tables import choose, moves, playing, unit, until

from buzzdeck.testing import Table
from handheld.drivers import journal
from handheld.fields import word_at

FORMATS = Path(__file__).parents[1] / "formats"
VERSION_1 = (FORMATS / "saved-v1.nvm").read_bytes()
PICO, ESP32, COMPUTER = "raspberry_pi_pico", "seeed_xiao_esp32c3", "raspberry_pi"


def saved(table):
    return unit(table).app.owner.saved


def boot_with(data, board=PICO):
    table = Table(1, render=False, board=board, link="none")
    table[0].power_off()
    table[0].memory = data
    restart(table)
    return table


def restart(table):
    table[0].reboot()
    table.advance(1300)


@pytest.mark.parametrize("board", [PICO, ESP32, COMPUTER])
def test_name_settings_options_wins_and_best_time_survive_a_reboot(board):
    table = Table(1, render=False, board=board, link="none")
    choose(table[0], "Settings", "Name", "A B", "B", "K L", "O", "Done", "Sweep", "500", "Back")
    table.start("potato", players=2, bots="easy", options={"rounds": 6})
    table[0].autoplay("sharp")
    assert table.play_out()["winners"] == [0]
    best = min(ms for seat, _, ms in moves(table) if seat == 0)
    restart(table)
    choose(table[0], "Settings")
    assert "Name: Bo" in table[0].text() and "Sweep: 500 ms" in table[0].text()
    choose(table[0], "My record")
    for line in ("Won 1 of 1 game", f"Best buzz: {best} ms", "Hot Potato: 1"):
        assert line in table[0].text()
    choose(table[0], "Back", "Back", "New table", "Choose a game")
    table[0].hold()
    rows = [row[0] for row in unit(table).page.rows]
    assert {"Players: 2 (1 bot)", "Bots: easy", "Rounds: 6"} <= set(rows) and rows[0] == "Start"


def test_nothing_is_written_during_a_match_and_a_reboot_counts_no_game_twice():
    table = playing("potato")
    writes = []
    unit(table).watchers.append(lambda its: writes.append((its.page_name, its.storage.writes)))
    table.play_out()
    assert len({count for page, count in writes if page == "play"}) == 1
    restart(table)
    table.wait_for("Play again")
    assert saved(table).games == 1


@pytest.mark.parametrize("board", [PICO, COMPUTER])
@pytest.mark.parametrize("earlier_saves", [0, 1])
def test_a_power_cut_at_any_point_leaves_the_previous_save_or_the_new(board, earlier_saves):
    outcomes = set()
    for sixteenths in range(17):
        table = boot_with(VERSION_1, board)
        choose(table[0], "Settings", *("Sweep", "400", "Name", "A B", "A", "Done") * earlier_saves)
        name = bytes(saved(table).name)
        table[0].cut_power_during_next_save(sixteenths / 16)
        choose(table[0], "Sweep", "800")
        assert table[0].text() == ""
        restart(table)
        after = saved(table)
        outcomes.add(after.sweep)
        assert (after.name, after.games, after.message) == (name, 7, "")
        choose(table[0], "Settings", "Sweep", "200")  # and the spoilt entry is no obstacle
        restart(table)
        assert saved(table).sweep == 20
    assert outcomes == ({40, 80} if board == PICO else {40})


def test_a_cut_at_a_result_keeps_every_earlier_win_and_the_game_is_still_counted():
    table = Table(3, render=False, link="uart")
    table[0].power_off()
    table[0].memory = VERSION_1
    restart(table)
    table.start("circle-simple")
    table[0].cut_power_during_next_save()
    table.play_out()
    assert table[0].text() == ""
    restart(table)
    assert (bytes(saved(table).name[:3]), word_at(saved(table).wins, 0)) == (b"Ada", 3)
    table.wait_for("You all won!")
    assert saved(table).games == 8


def test_a_match_is_counted_once_whichever_branch_tells_of_it():
    kept = saved(boot_with(b""))
    for match in (254, 255, 254, 255, 1, 255):
        kept.count_game(match, 0, False)
    assert kept.games == 3


def test_an_esp32_loses_its_save_to_a_cut_inside_the_write_and_says_so():
    table = boot_with(VERSION_1, ESP32)
    table[0].cut_power_during_next_save()
    choose(table[0], "Settings", "Sweep", "800")
    restart(table)
    assert "Nothing saved" in table[0].text()


def test_a_pico_erases_rarely_and_only_as_a_match_is_dealt():
    table, erased_on = boot_with(b""), []
    storage = unit(table).storage
    for _ in range(30):
        before = storage.erases
        table.start("circle-simple")
        erased_on += ["deal"] * (storage.erases - before)
        before = storage.erases
        table.play_out()
        erased_on += ["result"] * (storage.erases - before)
    restart(table)
    assert erased_on == ["deal"] * 2 and saved(table).games == 30


def test_a_pico_whose_nvm_is_full_or_anothers_still_saves():
    table = boot_with(bytes(range(256)) * 16)
    assert "Save damaged" in table[0].text()
    choose(table[0], "Settings", *("Sweep", "800", "Sweep", "200") * 17)
    restart(table)
    assert saved(table).sweep == 20 and unit(table).storage.erases == 2


def test_a_save_that_finds_no_memory_is_tried_again():
    table = boot_with(VERSION_1, ESP32)
    storage = unit(table).storage
    storage.starved = True
    choose(table[0], "Settings", "Sweep", "800")
    assert "could not save" in unit(table).console[0] and "800 ms" in table[0].text()
    storage.starved = False
    choose(table[0], "Back")
    restart(table)
    assert saved(table).sweep == 80


@pytest.mark.parametrize("board", [PICO, ESP32, COMPUTER])
@pytest.mark.parametrize("version", [1, 2])
def test_a_save_of_each_version_opens_whole_and_stays_whole(board, version):
    table = boot_with((FORMATS / f"saved-v{version}.nvm").read_bytes(), board)
    for _ in range(2):
        kept = saved(table)
        assert (bytes(kept.name), kept.boost, kept.sweep, kept.mute) == (b"Ada\0\0\0", 2, 40, 1)
        assert (kept.mode, kept.players, kept.level, kept.playlist) == (11, 5, 2, 0b100000000011)
        assert (kept.games, kept.best_ms) == (7, 1234)
        assert (word_at(kept.wins, 0), word_at(kept.wins, 11), kept.learned) == (3, 1, 1 | 1 << 11)
        assert list(kept.options[33:36]) == [1, 4, 0]
        choose(table[0], "New table")
        restart(table)
    assert b"BZ\2" in table[0].memory


@pytest.mark.parametrize("version", [1, 2])
def test_a_save_with_a_wrong_bit_is_never_read_as_good(version):
    data = bytearray((FORMATS / f"saved-v{version}.nvm").read_bytes())
    data[20] ^= 4
    assert "Save damaged" in boot_with(data)[0].text()


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("bit", range(8))
def test_a_save_whose_version_has_a_wrong_bit_opens_whole_and_is_written_again(version, bit):
    data = bytearray((FORMATS / f"saved-v{version}.nvm").read_bytes())
    data[2] ^= 1 << bit
    table = boot_with(data)
    assert "Save" not in table[0].text() and saved(table).games == 7
    choose(table[0], "Settings", "Sweep", "800")
    restart(table)
    assert (saved(table).sweep, saved(table).games) == (80, 7)


def checksummed(body):
    return bytes(body[:188]) + zlib.crc32(body[:188]).to_bytes(4)


def test_a_saved_name_keeps_what_the_font_can_show():
    data = bytearray((FORMATS / "saved-v2.nvm").read_bytes())
    data[3:9] = b"Zo\xeb\n\xffy"
    table = boot_with(checksummed(data))
    table[0].choose("Settings")
    assert "Name: Zoy" in table[0].text()


@pytest.mark.parametrize("seed", range(6))
def test_a_save_with_any_contents_and_a_good_checksum_can_be_played_with(seed):
    body = b"\xff" * 185 if not seed else random.Random(seed).randbytes(185)
    table = boot_with(checksummed(b"BZ\2" + body))
    choose(table[0], "Settings", "My record")
    table[0].tap(len(unit(table).page.rows))
    restart(table)
    choose(table[0], "Time trial", "Back", "New table", "Party night", "Start")
    assert until(table, lambda: unit(table).page_name in ("lesson", "play"), 2000)


LATER = b"BZ\4".ljust(188, b"?")


@pytest.mark.parametrize(
    "data",
    [
        b"BZ\4 from a later release",
        VERSION_1.ljust(192, b"\xff") + LATER + zlib.crc32(LATER).to_bytes(4),
    ],
)
def test_a_newer_save_is_left_alone(data):
    table = boot_with(data)
    assert "Save is newer" in table[0].text()
    choose(table[0], "Settings", "Sweep", "800", "Back")
    table.start("potato")
    assert unit(table).storage.writes == 0


@pytest.mark.parametrize("shelf", [b"", bytes(range(184))], ids=["plain", "shelved"])
@pytest.mark.parametrize(("largest", "writes"), [(4096, 1), (1500, 4), (256, 16)])
def test_a_picos_journal_starts_again_in_whatever_piece_of_heap_is_left(
    monkeypatch, largest, writes, shelf
):
    def scarce(size):
        if size > largest:
            raise MemoryError
        return bytearray(size)

    class Nvm(bytearray):
        def __setitem__(self, part, data):
            super().__setitem__(part, data)
            newest.append(
                journal.JournalStorage(self).read(lambda entry: len(set(entry[:192])) == 1)[0]
            )

    newest, nvm = [], Nvm(b"".join(bytes([n]) * 192 for n in range(21)) + b"\xff" * 64)
    storage = journal.JournalStorage(nvm)
    storage.read(bool)
    monkeypatch.setattr(journal, "bytearray", scarce, raising=False)
    storage.write(bytearray([99] * 192) + shelf)
    assert nvm == bytes([99] * 192) + shelf.ljust(3904, b"\xff")
    assert len(newest) == writes and set(newest) <= {20, 99}
