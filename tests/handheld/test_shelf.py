"""Saved figures stay with their game as packs and hand-added modes come and go."""

import shutil
import zlib
from pathlib import Path

import pytest
from tables import MODES, choose, copy_of_drive, phones, unit

from buzzdeck.drive import DRIVE
from buzzdeck.maker.bundle import twin
from buzzdeck.maker.compiler import compile_for_circuitpython
from buzzdeck.packs.in_use import file_on_drive, using
from buzzdeck.packs.pack import read_pack
from buzzdeck.testing import Table
from buzzdeck.vm import machine
from engine.newgame import new_game
from handheld import records
from handheld.boot import recall, shelf
from handheld.drivers import journal
from handheld.fields import word_at
from handheld.saved import Saved

FORMATS = Path(__file__).parents[1] / "formats"
VERSION_2, VERSION_3 = [(FORMATS / f"saved-v{n}.nvm").read_bytes() for n in (2, 3)]
PICO, ESP32, COMPUTER = "raspberry_pi_pico", "seeed_xiao_esp32c3", "raspberry_pi"
NOTHING = (0, 0, [255] * 3, 0, 0)


def quiz_called(name, folder):
    pack = folder / name
    shutil.copytree(DRIVE / "examples/quiz", pack, ignore=shutil.ignore_patterns("test_*", "__*"))
    for file in pack.iterdir():
        text = file.read_text().replace("Quiz Buzzer", name.title())
        file.write_text(text.replace("quiz", name))
    return pack


def boot(table, packs=(), memory=None, drive=None):
    handheld = table[0]
    handheld.power_off()
    handheld.packs, handheld.drive = [], drive
    handheld.packs = list(packs)
    if memory is not None:
        handheld.memory = memory
    handheld.power_on()
    table.advance(1400)
    return unit(table).app.owner.saved


def my_record(table):
    choose(table[0], "Settings", "My record")
    return [row[0] for row in unit(table).page.rows if row[0].endswith(("won", "game", "games"))]


def figures(saved, row):
    return (
        word_at(saved.wins, row),
        word_at(saved.records, row),
        list(saved.options[3 * row : 3 * row + 3]),
        saved.learned >> row & 1,
        saved.playlist >> row & 1,
    )


def give(saved, row, number):
    saved.wins[2 * row + 1], saved.records[2 * row + 1] = number, number + 100
    saved.options[3 * row : 3 * row + 3] = bytes([number, 0, 1])
    saved.learned |= 1 << row
    saved.playlist |= number % 2 << row


def given(number):
    return number, number + 100, [number, 0, 1], 1, number % 2


def version_2_with(*rows):
    saved = Saved(None, bytearray(VERSION_2))
    for row in rows:
        give(saved, row, row)
    saved.mode = rows[0]
    return bytes(saved.state[:188]) + zlib.crc32(saved.state[:188]).to_bytes(4)


class Flash(bytearray):
    """A Pico's nvm, and a handheld that starts from it, with no simulator to wait for."""

    def __init__(self, monkeypatch, data=b""):
        super().__init__(data.ljust(4096, b"\xff"))
        self._patch, self.erases = monkeypatch.setattr, 0

    def __setitem__(self, part, data):
        assert len(self[part]) == len(data)
        self.erases += bool(self[part].strip(b"\xff"))
        super().__setitem__(part, data)

    def boot(self, *packs, by_hand=()):
        for module in (recall, shelf):
            self._patch(module, "mode_rows", lambda: [(n,) for n in (*MODES, *by_hand, *packs)])
        self._patch(shelf, "PACKED", len(packs))
        saved = recall.recall(journal.JournalStorage(self))
        saved.save()
        return saved

    def play(self, name, number):
        saved = self.boot(name)
        give(saved, 12, number)
        saved.mode = 12
        saved.save()


@pytest.mark.parametrize("board", [PICO, ESP32, COMPUTER])
def test_each_pack_shows_its_own_figures_in_whatever_row(board, tmp_path):
    ant, bee = quiz_called("ant", tmp_path), quiz_called("bee", tmp_path)
    table = Table(1, render=False, board=board, link="none", packs=[ant])
    table.start("ant", players=2, bots="easy", options={"target": 3})
    won = int(table.play_out()["winners"] == [0])
    saved = boot(table, [ant])
    ants = figures(saved, 12)
    assert ants[0] == won and ants[1] > 0 and ants[2:4] == ([3, 0, 0], 1)
    saved = boot(table, [bee])
    assert figures(saved, 12) == NOTHING and my_record(table) == [f"Won {won} of 1 game"]
    give(saved, 12, 5)
    saved.games += 5
    choose(table[0], "Back")
    boot(table)
    assert my_record(table) == [f"Won {won + 5} of 6 games"]
    choose(table[0], "Back", "Sweep", "800")
    saved = boot(table, [bee, ant])
    assert (figures(saved, 12), figures(saved, 13), saved.sweep) == (given(5), ants, 80)
    assert my_record(table) == [f"Won {won + 5} of 6 games", "Bee: 5 won", f"Ant: {won} won"]
    choose(table[0], "Back", "Back", "New table", "Choose a game")
    assert "> Ant" in table[0].text()


@pytest.mark.parametrize("board", [PICO, ESP32, COMPUTER])
def test_the_kept_version_3_file_has_a_game_in_a_row_and_one_on_the_shelf(board, tmp_path):
    both = [quiz_called(name, tmp_path) for name in ("ant", "bee")]
    saved = boot(Table(1, render=False, board=board, link="none"), both, VERSION_3)
    assert (figures(saved, 12), figures(saved, 13), saved.mode) == (given(3), given(4), 13)


def test_the_same_history_is_still_written_as_that_file(monkeypatch):
    flash = Flash(monkeypatch, VERSION_2)
    flash.play("ant", 3)
    flash.play("bee", 4)
    assert flash.boot("bee").state == VERSION_3


def test_a_mode_added_by_hand_keeps_its_old_figures_and_takes_them_into_a_pack(tmp_path):
    quiz, ant = DRIVE / "examples/quiz", quiz_called("ant", tmp_path)
    table = Table(1, render=False, board=PICO, link="none")
    assert figures(boot(table, [quiz], version_2_with(12)), 12) == NOTHING
    saved = boot(table, [ant], drive=copy_of_drive(tmp_path, quiz=True))
    assert (figures(saved, 12), figures(saved, 13), saved.mode) == (given(12), NOTHING, 12)
    saved = boot(table, [ant, quiz])
    assert (figures(saved, 12), figures(saved, 13), saved.mode) == (NOTHING, given(12), 13)


def test_old_figures_wait_for_their_own_row_and_add_to_those_won_as_a_pack(monkeypatch):
    flash = Flash(monkeypatch, version_2_with(12, 13))
    for number in range(1, 21):
        flash.play(f"game-{number}", number)
    flash.play("ant", 3)
    saved = flash.boot("bee", by_hand=["ant"])
    assert figures(saved, 12) == (15, *given(3)[1:]) and figures(saved, 13) == NOTHING
    assert figures(flash.boot(by_hand=["ant", "cat"]), 13) == given(13)


def test_fifteen_absent_games_are_kept_and_the_longest_absent_is_forgotten(monkeypatch):
    flash = Flash(monkeypatch)
    for number in range(1, 17):
        flash.play(f"game-{number}", number)
    flash.boot("game-1")
    flash.play("game-17", 17)
    flash.boot("never-played", "nor-this")
    for number in range(1, 18):
        saved = Flash(monkeypatch, bytes(flash)).boot(f"game-{number}")
        assert figures(saved, 12) == (NOTHING if number in (2, 3) else given(number))
        total = word_at(saved.wins, 12) + word_at(saved.absent_wins, 0)
        assert (total, saved.mode == 12) == (sum(range(18)), number == 17)


def test_a_handheld_with_no_added_game_stays_at_version_2(monkeypatch):
    flash = Flash(monkeypatch, version_2_with(12))
    saved = flash.boot()
    saved.games += 1
    saved.save()
    assert flash[192:195] == b"BZ\2" and len(flash.rstrip(b"\xff")) == 384


@pytest.mark.parametrize("memory", [b"", b"BZ\2 spoilt", b"BZ\4 from a later release"])
def test_a_pack_alone_is_no_reason_to_write_over_what_could_not_be_opened(monkeypatch, memory):
    flash = Flash(monkeypatch, memory)
    assert flash.boot("ant").message and flash.rstrip(b"\xff") == memory


@pytest.mark.parametrize("entries", range(1, 22))
def test_a_cut_in_the_first_new_write_keeps_a_journal_that_had_room(monkeypatch, entries):
    old = ((FORMATS / "saved-v1.nvm").read_bytes().ljust(192, b"\xff") * entries)[:-192]
    old += version_2_with(12, 13, 14, 15)  # which makes the longest shelf that a first one can be
    flash = Flash(monkeypatch, old)
    flash.boot("ant", "bee", "cat", "dog")
    assert flash.erases == (entries == 21)
    cuts = [4096] if flash.erases else [len(old) + n for n in (0, 1, 191, 192, 193, 230, 255)]
    for cut in cuts:
        again = Flash(monkeypatch, bytes(flash[:cut]))
        again.play("ant", 3)
        saved = again.boot("ant", by_hand=["old"])
        assert (figures(saved, 12), figures(saved, 13), saved.games) == (given(12), given(3), 7)


def test_a_shelf_is_written_once_and_outlasts_each_erase(monkeypatch):
    flash = Flash(monkeypatch)
    for number in range(1, 16):
        flash.play(f"game-{number}", number)
    saved, flash.erases = flash.boot("ant"), 0
    for saved.games in range(1, 141):
        saved.save(tidy=True)
    assert flash.erases == 10 and figures(flash.boot("game-1"), 12) == given(1)


@pytest.mark.parametrize("place", [20, 183, 185, 194, 197, 215])
def test_a_wrong_bit_in_a_save_with_a_shelf_is_noticed(monkeypatch, place):
    data = bytearray(VERSION_3)
    data[place] ^= 4
    assert "Save damaged" in Flash(monkeypatch, bytes(data)).boot("ant").message


def test_an_esp32s_count_of_restarts_does_not_spoil_the_shelf():
    table = Table(1, render=False, board=ESP32, link="none")
    assert not boot(table, memory=VERSION_3[:192] + b"\2" + VERSION_3[193:]).message
    table.start("potato")
    assert table[0].memory[192 : len(VERSION_3)] == VERSION_3[192:]


def test_a_browser_keeps_the_shelf():
    table = phones(1)
    table[0].power_off()
    stored = unit(table).stored
    stored.update(saved=VERSION_3.hex(), table="")
    table[0].power_on()
    table.wait_for("Table ")
    table.advance(1000)
    kept = bytes.fromhex(stored["saved"])
    assert kept != VERSION_3 and (kept[3:6], kept[192:]) == (b"Ada", VERSION_3[192:])


def test_a_pack_that_is_built_on_a_team_game_leaves_its_records_alone(tmp_path):
    pack = quiz_called("crew", tmp_path)
    (pack / "rules.py").write_text("from engine.modes.circle_simple import Rules\n")
    saved = Saved(None, bytearray(192))
    saved.team_rounds[:] = bytes([9] * 18)
    with using([read_pack(pack)]):
        game = new_game("crew", 3, 1)
        while not game.over():
            seat = game.seats(game.waiting)[0]
            game.apply(seat, game.bot_view(seat, game.news).bot(seat, 2))
        assert game.winners() and game.scores()[0] < 8 and game.TEAM_RECORD_ROW == 2
        saved.count_game(1, 12, True)
        assert not records.note_result(saved, game.view(0), 0)
        assert (records.describe(saved, 12), records.fewest_rounds(saved, game)) == ([], -1)
    assert saved.team_rounds == bytes([9] * 18)


def test_the_compiled_shelf_gives_the_same_bytes_on_a_32_bit_vm(monkeypatch, tmp_path):
    names = "engine/__init__ engine/dice engine/game engine/lifetimes engine/catalog"
    names += " handheld/fields handheld/saved handheld/boot/recall handheld/boot/shelf"
    names += " handheld/drivers/journal"
    paths = {f"{n}.py": DRIVE / ("lib" * n.startswith("hand")) / f"{n}.py" for n in names.split()}
    with using([read_pack(quiz_called("ant", tmp_path))]):
        paths["engine/catalog.py"] = file_on_drive("engine/catalog.py")
    files = {twin(n): compile_for_circuitpython(path, n) for n, path in paths.items()}
    drive = machine.write_drive(tmp_path / "drive", files)
    for old in (version_2_with(12, 14), VERSION_3):
        flash = Flash(monkeypatch, old)
        script = (
            "from handheld.boot.recall import recall;from handheld.drivers.journal import *;"
            f"nvm=bytearray({bytes(flash)!r});saved=recall(JournalStorage(nvm));saved.save();"
            "saved.games+=1;saved.save();print(nvm.hex())"
        )
        saved = flash.boot("ant")
        saved.games += 1
        saved.save()
        assert machine.run(drive, script, 1 << 17).output.strip() == flash.hex()
