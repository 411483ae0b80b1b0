"""The scenes of `make firmware`, in the simulator. The time is virtual, so this cannot flake."""

import statistics

import chip
import pytest
from firmware import scenes
from firmware.tables import TROUBLE
from tables import playing, wait_for_cards

from buzzdeck.players import fingers
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig

MUST = {
    scenes.SCREEN: 30,
    scenes.TAP: 30,
    scenes.PAGE_TAP: 45,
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


@pytest.mark.parametrize("slow", [3, 4])
def test_slow_boards_finish_with_no_false_warning_and_the_faster_finger_wins(slow):
    assert len(chip.play("party", slow, None, None)[scenes.VERDICT]) == 10


def test_a_slow_board_that_loads_its_game_again_alarms_nobody_but_a_dead_one_does():
    rig = Rig(4, board="raspberry_pi_pico", render=False)
    rig.switch_on()
    Organiser(rig).start("minimalist", None, "middling", None)
    said = set()
    for unit in rig.units:
        unit.processor.slowdown = 4
        unit.watchers.append(lambda unit: said.update(unit.words().splitlines()[-1:]))
    for wait in range(3000, 3400, 50):
        rig.clock.advance(wait)
        rig.units[2].app.open("options")
        fingers.wait_for(rig.units[2], "Back to the game")
        fingers.choose(rig.units[2], "Back to the game")
    rig.clock.advance(1000)
    assert [line for line in said if any(words in line for words in TROUBLE)] == []
    rig.units[2].power_off()
    fingers.wait_for(rig.units[3], "Link lost", 2500)


@pytest.mark.parametrize(
    ("path", "words"), [("", "give UF2=FILE"), ("nowhere", "No such file"), (__file__, "not a UF2")]
)
def test_make_firmware_names_what_is_wrong_with_its_file(path, words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["chip", "--uf2", path])
    assert chip.main() == 2 and words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("mode", "link", "nap_ms"),
    [("well", "uart", 4), ("well", "udp", 2), ("circle-smash", "uart", 2)],
)
def test_naps_are_longer_only_where_a_press_warns_of_every_claim(mode, link, nap_ms):
    table = playing(mode, 3, link=link)
    wait_for_cards(table)
    table.advance(600)
    assert {unit.app.nap_ms for unit in table._rig.units} == {nap_ms}
    if mode == "well":
        table[1].press()
        table.advance(100)
        assert {unit.app.nap_ms for unit in table._rig.units} == {1}
