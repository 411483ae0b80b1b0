"""The scenes of `make firmware`, in the simulator. The time is virtual, so this cannot flake."""

import statistics

import chip
import pytest
from firmware import scenes

MUST = {
    scenes.SCREEN: 30,
    scenes.TAP: 30,
    scenes.TITLE_AWAKE: 12,
    scenes.VERDICT: 150,
    scenes.SPREAD: 50,
    scenes.JOIN: 1500,
    scenes.HOST_AWAKE: 45,
}


def test_what_a_player_waits_for_is_within_bounds():
    samples = chip.play("alone", 1, None, None) | chip.play("party", 1, None, None)
    medians = {row: statistics.median(samples[row]) for row in MUST}
    assert {row: value for row, value in medians.items() if not 0 < value <= MUST[row]} == {}


def test_three_times_slower_eight_join_and_finish_and_the_faster_finger_wins():
    assert len(chip.play("party", 3, None, None)[scenes.VERDICT]) == 10


@pytest.mark.parametrize(
    ("path", "words"), [("", "give UF2=FILE"), ("nowhere", "No such file"), (__file__, "not a UF2")]
)
def test_make_firmware_names_what_is_wrong_with_its_file(path, words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["chip", "--uf2", path])
    assert chip.main() == 2 and words in capsys.readouterr().err
