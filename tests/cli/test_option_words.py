"""A wrong option is told which values there are."""

from pathlib import Path

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.errors import UsageError
from buzzdeck.matches import recordings
from buzzdeck.matches.match import Match
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.testing import Table
from engine.newgame import new_game, values_text

QUIZ = DRIVE / "examples/quiz"
SAYS = "option target must be 3, 5 or 10, not '?4"


@pytest.mark.parametrize(
    ("allowed", "text"),
    [
        ((3, 5, 10), "3, 5 or 10"),
        ((3, 10, 5), "3, 10 or 5"),
        ((2, 4), "2 or 4"),
        ((2, 3), "2 or 3"),
        ((7,), "7"),
        ((1, 2, 3), "1 to 3"),
        (range(2, 9), "2 to 8"),
        (range(2, 9, 2), "2, 4, 6 or 8"),
    ],
)
def test_only_a_run_is_given_by_its_ends(allowed, text):
    assert values_text(allowed) == text


@pytest.mark.parametrize("command", ["sim", "sim --rules-only", "play"])
def test_a_command_lists_the_values(cli, command):
    ran = cli(f"{command} quiz --pack {QUIZ} --option target=4")
    assert ran.status == 2 and "must be 3, 5 or 10, not '4'" in ran.err


def test_modes_lists_them(cli):
    assert "target=5 (3, 5 or 10)" in cli(f"modes --pack {QUIZ}").out


def test_a_table_lists_them():
    with pytest.raises(ValueError, match=SAYS):
        Table(1, packs=[QUIZ], render=False).start("quiz", options={"target": 4})


def test_new_game_and_a_record_list_them(tmp_path, monkeypatch):
    path = Path(tmp_path, "match.jsonl")
    with using([read_pack(QUIZ)]):
        with pytest.raises(ValueError, match=SAYS):
            new_game("quiz", 2, 0, {"target": 4})
        with monkeypatch.context() as earlier:
            rules = type(new_game("quiz", 2, 0))
            earlier.setattr(rules, "options", staticmethod(lambda _: (("target", 4, (4,)),)))
            recordings.write(path, [Match("quiz", 2, 0, {"target": 4})])
        with pytest.raises(UsageError, match=SAYS):
            recordings.read(path)
