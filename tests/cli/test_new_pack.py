"""`buzzdeck new`."""

import shlex
import subprocess
import sys

import pytest

from buzzdeck.cli import main
from buzzdeck.packs.pack import read_pack


def test_the_game_is_renamed_and_its_own_tests_pass_under_plain_pytest(cli, tmp_path):
    assert cli("new high-tide").status == 0
    pack = read_pack("high-tide")
    assert (pack.name, pack.title) == ("high-tide", "High Tide")
    files = {file.name: file.read_text() for file in pack.folder.iterdir()}
    assert files.keys() == {
        *"pack.toml rules.py screen.py description.py test_high_tide.py".split()
    }
    assert not any(f"my{gap}game" in text.lower() for text in files.values() for gap in " -_")
    ran = subprocess.run([sys.executable, "-m", "pytest"], cwd=pack.folder, capture_output=True)
    assert b"3 passed" in ran.stdout


@pytest.mark.parametrize("name", ["my-game", "my-game-2", "rules", "x"])
def test_a_name_like_the_templates_own_words_plays_and_replays(cli, name):
    assert cli(f"new {name} --out a/b").status == 0
    played = cli(f"sim {name} --pack a/b --rules-only --record match --json")
    assert played.objects[0]["mode"] == name
    assert " loads the " in cli("replay match --pack a/b").out


def test_the_next_commands_quote_the_folder(tmp_path, capsys):
    folder = str(tmp_path / "Zoë's games")
    assert main(["new", "raft", "--out", folder]) == 0
    commands = [shlex.split(line) for line in capsys.readouterr().out.splitlines()[1:]]
    assert commands[0] == ["buzzdeck", "play", "raft", "--pack", folder]
    assert {command[-1] for command in commands} == {folder}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raft", "small letters"),
        ("../raft", "small letters"),
        ("tower", "taken"),
        ("screen", "taken"),
        ("hot-potato", "in the menu"),
        ("class", "Python's own"),
        ("w" * 20, "pixels wide"),
    ],
)
def test_a_bad_name_gets_one_line_and_writes_nothing(cli, tmp_path, name, cause):
    refused = cli(f"new {name} --out pack")
    assert refused.status == 2 and cause in refused.err and refused.err.count("\n") == 1
    assert not (tmp_path / "pack").exists()


@pytest.mark.parametrize(
    ("out", "cause"),
    [("mine", "not empty"), ("mine/rules.py", "cannot write"), ("mine/rules.py/x", "cannot write")],
)
def test_nothing_is_overwritten(cli, tmp_path, out, cause):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/rules.py").write_text("my work")
    refused = cli(f"new raft --out {out}")
    assert refused.status == 2 and cause in refused.err and refused.err.count("\n") == 1
    assert [file.read_text() for file in (tmp_path / "mine").iterdir()] == ["my work"]


def test_a_folder_that_looks_empty_is_taken(cli, tmp_path):
    (tmp_path / "raft/.git").mkdir(parents=True)
    (tmp_path / "raft/.DS_Store").touch()
    assert cli("new raft").status == 0
    assert read_pack("raft").name == "raft"
