import codecs
import multiprocessing
import sys

import pytest
from pack_folders import QUIZ, change, refusal, write_pack
from tables import copy_of_drive

from buzzdeck.describe import describer_of
from buzzdeck.drive import DRIVE
from buzzdeck.errors import UsageError
from buzzdeck.packs.catalog_file import CATALOG
from buzzdeck.packs.in_use import using
from buzzdeck.packs.overlay import overlay_for
from buzzdeck.packs.pack import read_pack, read_packs, shipped_names
from buzzdeck.testing import Table
from engine.catalog import mode_rows
from engine.newgame import new_game

BAD_KEYS = [
    ({"version": None}, "`version` is missing"),
    ({"version": 2, "novelty": 1}, "newer Buzzdeck"),
    ({"version": "1"}, "`version` must be a whole number"),
    ({"version": 0}, "must be 1"),
    ({"kind": ["game"]}, '"game" or "deck"'),
    ({"title": None}, "`title` is missing"),
    ({"titel": "Snap"}, "no such key as 'titel'"),
    ({"fewest": True}, "`fewest` must be a whole number"),
    ({"fewest": 9}, "from 2 to 8"),
    ({"title": " "}, "title is empty"),
    ({"title": "Ready, Go"}, "cannot have ','"),
    ({"title": "Café"}, "cannot have 'é'"),
    ({"title": "Two\nLines"}, "cannot have '\\n'"),
    ({"title": "The Longest Game in the World"}, "pixels wide"),
    ({"title": "hot potato"}, "in the menu of games already"),
    *[({"name": name}, "small letters") for name in ("My Game", "9-lives", "../up", "a_b")],
    ({"name": "a" * 21, "title": "A"}, "over 20"),
    ({"name": "pass"}, "Python's own"),
    *[({"name": name}, "is taken") for name in ("go-shark", "reflex", "racing", "circle")],
]


@pytest.mark.parametrize(("keys", "words"), BAD_KEYS)
def test_a_mistake_in_the_manifest_gets_one_line(run, tmp_path, keys, words):
    line = refusal(run("modes", "--pack", write_pack(tmp_path / "snap", **keys)))
    assert words in line and "pack.toml" in line


def test_a_wrong_folder_gets_one_line(run, tmp_path):
    snap = write_pack(tmp_path / "download/snap")
    assert f"try {snap}" in refusal(run("modes", "--pack", snap.parent))
    assert "is a file" in refusal(run("modes", "--pack", snap / "rules.py"))
    assert "no folder nowhere" in refusal(run("modes", "--pack", "nowhere"))
    assert "no folder" in refusal(run("modes", "--pack", "../template"))
    assert "empty" in refusal(run("modes", "--pack", ""))
    (snap / "screen.py").unlink()
    assert "has no screen.py" in refusal(run("modes", "--pack", snap))
    (snap / "pack.toml").write_text("version = 1\nname = snap\n")
    assert "line 2" in refusal(run("modes", "--pack", snap))
    (snap / "pack.toml").write_text("version = 1\n", "utf-16")
    assert "not UTF-8" in refusal(run("modes", "--pack", snap))


def test_packs_that_cannot_go_together_are_refused(run, tmp_path):
    def modes(*folders):
        return run("modes", "--json", *[f"--pack={folder}" for folder in folders])

    five = [write_pack(tmp_path / name) for name in "abcde"]
    listed = modes(*five[:4], "a", "./a/").objects
    assert [(row["mode"], row["pack"]) for row in listed[12:]] == [
        (f.name, str(f)) for f in five[:4]
    ]
    assert "room for 4 more games, not 5" in refusal(modes(*five))
    assert "both named a" in refusal(modes("a", write_pack(tmp_path / "copy", "a")))
    assert "both have the title" in refusal(modes("a", write_pack(tmp_path / "f", title="A")))
    decks = [write_pack(tmp_path / name, kind="deck") for name in ("cats", "dogs")]
    assert "both decks" in refusal(modes(*decks))
    assert len(mode_rows()) == 12


def test_shipped_packs_are_mentioned_and_load_by_name(run):
    mention = run("modes").err
    assert shipped_names()
    for name in shipped_names():
        assert f"--pack {name}" in mention
        assert f"add --pack {name}" in refusal(run("sim", name))
        assert run("modes", "--json", "--pack", name).objects[12]["mode"] == name


def test_mypy_is_told_where_each_shipped_packs_rules_are():
    for name in shipped_names():
        stub = DRIVE / f"stubs/engine/modes/{read_pack(name).module}.pyi"
        assert f"from buzzdeck.shipped.{name}.rules import *" in stub.read_text()


def test_a_pack_saved_by_notepad_gives_the_same_bundle(run, tmp_path):
    clean, marked = write_pack(tmp_path / "snap"), write_pack(tmp_path / "odd name é", "snap")
    for file in marked.iterdir():
        file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    plain, odd = (overlay_for([read_pack(folder)]) for folder in (clean, marked))
    assert all(plain[name].read_text() == odd[name].read_text() for name in plain)
    results = [run("sim", "--rules-only", "--pack", folder).out for folder in (clean, marked)]
    assert results[0] == results[1] and results[0].startswith("snap, seed 0: won")
    (marked / "rules.py").write_bytes(b"\xef\xbb\xbf\r\n1 / 0\r\n")
    assert f"{marked / 'rules.py'}:2: Zero" in refusal(run("modes", "--pack", marked))


@pytest.mark.parametrize("title", ['"""Q" \\n 100%s\\', "Tow"])
def test_a_title_stays_as_it_was_typed(tmp_path, title):
    table = Table(1, packs=write_pack(tmp_path / "snap", title=title), render=False)
    assert table._rig.units[0].importer.load("engine.catalog").mode_row(12)[1] == title
    table.start("snap")
    table.wait_for("press to buzz")


def test_packs_follow_the_rows_of_an_earlier_drive_that_has_a_mode_of_its_own(tmp_path):
    drive = tmp_path / "drive"
    copy_of_drive(drive, [(CATALOG, '"""\nPACKED = const(0)', 'quiz,Quiz,2,quiz\n"""\n')])
    packs = read_packs(write_pack(tmp_path / name) for name in "abcd")
    catalog = {}
    exec(overlay_for(packs[:3], drive)[CATALOG].read_text(), catalog)
    assert [row[0] for row in catalog["mode_rows"]()[12:]] == ["quiz", "a", "b", "c"]
    with pytest.raises(UsageError, match="room for 3"):
        overlay_for(packs, drive)
    with pytest.raises(UsageError, match="is taken"):
        overlay_for([read_pack(QUIZ)], drive)


def test_each_handheld_may_have_its_own_packs(tmp_path):
    snap = write_pack(tmp_path / "snap")
    table = Table(2, packs=[[QUIZ, snap], []], render=False)
    assert [handheld.packs for handheld in table] == [[QUIZ, snap], []]
    with pytest.raises(RuntimeError, match="while the handheld is off"):
        table[1].packs = snap
    table[1].power_off()
    table[1].packs = snap
    table[1].power_on()
    table.advance(2000)
    table[1].choose("How to play")
    table[1].choose("Snap")
    assert "reads out" in table[1].text()
    with pytest.raises(ValueError, match="1 lists of packs were given for 2"):
        Table(2, packs=[[snap]])


def test_nothing_of_a_pack_outlasts_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    described, bare = DRIVE / "sim/buzzdeck/template", write_pack(tmp_path / "my-game")
    for folder in (bare, described, bare):
        with using([read_pack(folder)]):
            game = new_game("my-game", 3, 0)
            assert game.RACES == (folder == bare)
            assert bool(describer_of(game, 0, "abc")) == (folder == described)
            with using([]):
                assert len(mode_rows()) == 12
    assert sorted(path.name for path in bare.iterdir()) == ["pack.toml", "rules.py", "screen.py"]


COMMANDS = ["modes", "play", "sim", "replay none.rec", "party --port 0 --no-open", "site --out s"]
COMMANDS += ["bundle raspberry_pi_pico --out b", "flash --drive .", "doctor --drive ."]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_syntax_error_stops_every_command(run, tmp_path, command):
    snap = write_pack(tmp_path / "snap")
    line = change(snap / "screen.py", "def prompt(self) -> str:", "def prompt(self) -> str")
    said = refusal(run(*command.split(), "--pack", snap))
    assert said.startswith(f"buzzdeck: {snap / 'screen.py'}:{line}: SyntaxError")
    assert f"buzzdeck check {snap}" in said


MISTAKES = [
    ("rules.py", "FIELDS = 8", "FIELDS = EIGHT", "modes", "NameError"),
    ("rules.py", "class Rules(Game)", "class Rules", "modes", "derives from engine.game.Game"),
    ("rules.py", "def options(players: int)", "def options(players: int)", "modes", "default 0"),
    ("rules.py", "self.gather(0, [])", "int('x')", "sim", "ValueError"),
    ("rules.py", "self.finish()", "{}[0]", "sim --rules-only --games 200", "there is no key 0"),
    ("screen.py", 'return "press to buzz"', "return self.nothing", "sim", "AttributeError"),
    ("rules.py", "class Rules(Game)", "class Rules(Game)", "sim", "self.PAUSES[self.event]"),
]


@pytest.mark.parametrize(("file", "old", "new", "command", "words"), MISTAKES)
def test_a_mistake_in_the_code_is_given_its_line(run, tmp_path, file, old, new, command, words):
    snap = write_pack(tmp_path / "snap")
    if words == "default 0":
        change(snap / file, '"target", 5', '"target", 0')
    if "PAUSES" in words:
        change(snap / file, "bytes((15, 20))", "{}")
    line = change(snap / file, old, new)
    result = run(*command.split(), "--pack", snap)
    said = result.err.splitlines()[-1]
    assert result.status == 2 and "Traceback" not in result.err
    assert said.startswith(f"buzzdeck: {snap / file}:{line}: ") and words in said


def test_workers_that_start_afresh_have_the_packs(run, monkeypatch):
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "Pool", lambda _, *rest: spawning.Pool(1, *rest))
    many = run("sim", "--pack", QUIZ, "--rules-only", "--json", "--games", 200).objects
    assert many[-1:] == run("sim", "--pack", QUIZ, "--rules-only", "--json", "--seed", 199).objects
