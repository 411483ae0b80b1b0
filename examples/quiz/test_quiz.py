"""Adds the thirteenth mode to a copy of the drive, as you would to a checkout, and plays it."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def drive(tmp_path):
    checkout = HERE.parents[1]
    for folder in ("engine", "lib", "boards"):
        shutil.copytree(checkout / folder, tmp_path / folder)
    shutil.copy(checkout / "code.py", tmp_path)
    shutil.copy(HERE / "rules.py", tmp_path / "engine/modes/quiz.py")
    shutil.copy(HERE / "screen.py", tmp_path / "lib/handheld/screens/quiz.py")
    catalog = tmp_path / "engine/catalog.py"
    last_row = "minimalist,Minimalist,2,minimalist\n"
    catalog.write_text(
        catalog.read_text().replace(last_row, last_row + "quiz,Quiz Buzzer,2,quiz\n")
    )
    return tmp_path


def test_the_fastest_press_gets_to_answer(buzzdeck_table, drive):
    table = buzzdeck_table(3, drive=drive)
    table.start("quiz", options={"target": 3})
    table.wait_for("press to buzz")
    table.advance(800)
    table[2].press()
    table.advance(20)
    table[0].press()
    table.wait_for("P3 buzzed first!")
    table[0].release()
    table[2].release()
    table.wait_for("I was right", handheld=2)
    table[2].hold()
    table.wait_for("Points: 1", handheld=2)
    assert max(table.play_out()["scores"]) == 3


def test_it_gets_a_help_page(buzzdeck_table, drive):
    handheld = buzzdeck_table(1, drive=drive)[0]
    handheld.choose("How to play")
    handheld.choose("Quiz Buzzer")
    assert "reads out" in handheld.text()
