"""The compiled bundle on a 32-bit MicroPython: the same game, and the memory budgets."""

import memory
import pytest
from tables import MODES
from vm import machine
from vm.tape import TapedTable

from engine.autoplay import Autoplay
from engine.newgame import new_game

KIB = 1024
APP_HEAP = 80 * KIB  # what holds today; the aim is 64 (docs/figures.md says what is in the way)


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return machine.make_drive(tmp_path_factory.mktemp("drive"))


def finished(drive, script, heap):
    run = machine.run(drive, script, heap)
    assert run.finished, run.output
    return run.output


def test_the_vm_has_32_bit_words_and_its_cap_binds(drive):
    assert finished(drive, "print(sys.maxsize)", 64 * KIB).strip() == str(2**31 - 1)
    assert machine.run(drive, "bytearray(50000)", 64 * KIB).finished
    for greedy in ("bytearray(70000)", "[bytearray(1000) for _ in range(70)]"):
        assert "MemoryError" in machine.run(drive, greedy, 64 * KIB).output


def test_the_collector_keeps_live_objects_only_once_it_is_repaired(drive):
    churn = (
        'exec(\'def f(a,b,c,d,e,f,g,h,i,j,k,l):\\n keep=[bytearray(b"x"*99) for i in range(20)]\\n'
        " for i in range(9999): x=[i]*20\\n print(sum(map(sum,keep)))\\nf(*range(12))')"
    )
    assert finished(drive, churn, 64 * KIB).strip() == str(20 * 99 * ord("x"))
    assert not machine.run(drive, churn, 64 * KIB, repaired=False).finished


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_engine_gives_the_same_bytes_within_its_budget(drive, mode, seed):
    game = new_game(mode, 8, seed)
    bots = Autoplay(game, [seat % 3 for seat in range(8)], seed)
    while not game.over():
        bots.step()
    output = finished(drive, memory.rules_script(mode, seed), 64 * KIB)
    assert output.split()[-1] == game.state.hex()
    assert 5 * KIB < memory.figures(output)[0] <= (18 if mode == "minimalist" else 12) * KIB


@pytest.mark.parametrize(
    ("mode", "handhelds", "taped"), [(mode, 2, 0) for mode in MODES] + [("potato", 8, 3)]
)
def test_the_whole_app_sends_the_same_packets_and_idles_without_allocating(
    drive, mode, handhelds, taped
):
    table, ending = memory.tape_match(drive, mode, handhelds, taped)
    assert table.tape.quiet_steps > 100
    assert (table.tape.racing_steps > 100) == new_game(mode, 8, 0).RACES
    assert finished(drive, memory.app_script(lock=True), APP_HEAP).splitlines()[-1] == ending


def test_every_page_a_takeover_and_a_branch_run_from_the_compiled_bundle(drive):
    table = TapedTable(3, taped=1)
    taped, pages = table[1], set()
    table._units[1].watchers.append(lambda unit: pages.add(unit.app.page_name))

    def choose(*rows):
        for row in rows:
            taped.choose(row)

    choose("Settings", "Name", "A B", "A", "Done", "Sweep", "400", "My record", "Back", "Self-test")
    taped.tap(2)
    taped.hold()
    choose("Back", "How to play", "Gift")
    taped.hold()
    choose("Back")
    table.gather()
    table[0].power_off()
    table.wait_for("Party night", 1)
    choose("Handicap", "40%", "Choose a game", "Hot Potato", "Rounds", "6", "Back")
    choose("Party night", "[x] Tower", "Start")
    taped.hold(1100)
    choose("Back to the game")
    table.play_out()
    choose("Party scores", "Next game")
    table[2].power_off()
    table.wait_for("Paused", 1)
    choose("Go on with bots")
    table.play_out()
    choose("Leave the table", "New table")
    assert len(pages) == 13
    ending = table.tape.save(drive)
    assert finished(drive, memory.app_script(), 96 * KIB).splitlines()[-1] == ending


def test_a_step_that_allocates_is_caught(drive):
    memory.tape_match(drive, "potato")
    wasteful = "import adafruit_ticks as t;d=t.ticks_diff;t.ticks_diff=lambda a,b:[d(a,b)][0];"
    run = machine.run(drive, "import playback;" + wasteful + "playback.main(True)", memory.ROOMY)
    assert "heap is locked" in run.output


def test_memory_does_not_grow_over_100_matches(drive):
    ending = memory.tape_evening(drive, 100)
    output = finished(drive, memory.app_script(), 96 * KIB)
    assert output.splitlines()[-1] == ending
    lobby = memory.figures(output)
    # A name is kept from its first use, so the level is set once every mode has been played.
    assert len(lobby) == 100 and min(lobby[-12:]) <= max(lobby[24:36])


def test_the_bundle_fits_160_kib():
    assert memory.bundle_bytes() <= 160 * KIB
