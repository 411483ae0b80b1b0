"""The compiled bundle on a 32-bit MicroPython: the same game, and the memory budgets."""

import budgets
import costs
import layers
import memory
import pytest
from tables import MODES

from buzzdeck.players import fingers
from buzzdeck.vm import machine
from buzzdeck.vm.names import all_names
from buzzdeck.vm.tape import taped_table
from engine.autoplay import Autoplay
from engine.newgame import new_game

KIB = 1024


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return machine.make_drive(tmp_path_factory.mktemp("drive"))


@pytest.fixture(scope="module")
def engine_drive(tmp_path_factory):
    return machine.make_engine_drive(tmp_path_factory.mktemp("engine"))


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
@pytest.mark.parametrize("seed", [1, 2])
def test_the_engine_gives_the_same_bytes_within_its_budget(engine_drive, mode, seed):
    game = new_game(mode, 8, seed)
    bots = Autoplay(game, [seat % 3 for seat in range(8)], seed)
    while not game.over():
        bots.step()
    output = finished(engine_drive, memory.rules_script(mode, seed), 64 * KIB)
    assert output.split()[-1] == game.state.hex()
    most = budgets.ENGINE_WITH_MINIMALIST if mode == "minimalist" else budgets.ENGINE
    assert 5 * KIB < memory.figures(output)[0] <= most


@pytest.mark.parametrize(
    ("mode", "handhelds", "taped"), [(mode, 2, 0) for mode in MODES] + [("potato", 8, 3)]
)
def test_the_whole_app_has_its_sources_packets_saves_and_pixels(drive, mode, handhelds, taped):
    ending = memory.tape_match(drive, mode, handhelds, taped)
    assert finished(drive, memory.app_script(), budgets.HEAP).splitlines()[-1] == ending


def test_every_page_a_takeover_and_a_branch_run_from_the_compiled_bundle(drive):
    organiser, tape = taped_table(3, taped=1)
    (first, taped, third), clock, pages = organiser.rig.units, organiser.rig.clock, set()
    taped.watchers.append(lambda unit: pages.add(unit.page_name))

    def choose(*rows, unit=taped):
        for row in rows:
            fingers.choose(unit, row)

    def tap(times):
        for _ in range(times):
            fingers.hold(taped, ms=70)

    choose("Settings", "Name", "A B", "A", "Done", "Sweep", "400", "My record", "Back", "Self-test")
    tap(2)
    fingers.hold(taped)
    choose("Back", "Time trial", "Gift")
    fingers.wait_for(taped, "see the match?")
    fingers.hold(taped, ms=400)
    fingers.hold(taped)
    choose("Back", "How to play", "Gift")
    fingers.hold(taped)
    choose("Back")
    choose("New table", "Choose a game", "Hot Potato", "Start", unit=first)
    choose("Join table")
    fingers.hold(taped)
    choose("Ask to play", "Back to the game")
    organiser.play_out()
    choose("Back to the lobby", unit=first)
    clock.advance(500)
    choose("Leave the table")
    fingers.hold(third, ms=70)  # its screen has gone to sleep
    organiser.gather()
    clock.advance(2000)
    first.power_off()
    fingers.wait_for(taped, "Party night")
    choose("Handicap", "40%", "Run the table", "Lock", "Back")
    choose("Choose a game", "Hot Potato", "Rounds", "6", "Back", "Party night", "Start")
    fingers.wait_for(taped, "hold: ready")
    while "try it" not in taped.words():
        tap(1)
    tap(1)
    clock.advance(300)
    fingers.hold(taped, ms=900)
    fingers.hold(taped)
    choose("Start now")
    fingers.hold(taped, ms=1100)
    choose("Back to the game")
    third.power_off()
    fingers.wait_for(taped, "Paused")
    choose("Go on with bots")
    organiser.play_out()
    choose("Party scores", "Leave the table", "New table")
    parts = {
        "__init__",
        "choosing",
        "menu",
        "medals",
        "page",
        "race",
        "solo",
        "seating",
        "standings",
        "turn",
    }
    assert pages - {""} == {path.stem for path in drive.glob("lib/handheld/pages/*")} - parts
    ending = tape.save(drive)
    assert finished(drive, memory.app_script(), budgets.HEAP).splitlines()[-1] == ending


def test_a_packet_a_tap_and_a_new_screen_cost_no_more_than_they_should(drive):
    for name, cost in costs.costs(drive).items():
        assert budgets.COSTS[name] / 2 < cost <= budgets.COSTS[name], name


def test_each_layer_keeps_to_its_share(drive):
    for layer, (size, where) in layers.heaviest(drive).items():
        assert budgets.LAYERS[layer] / 2 < size <= budgets.LAYERS[layer], (layer, where)


def test_no_evening_can_need_another_table_of_names(drive):
    """The VM has fewer of our names built in than a board has, so a board keeps fewer still."""
    assert budgets.NAMES / 2 < all_names(drive)[0] <= budgets.NAMES


def test_a_pico_ws_bundle_is_within_its_budget():
    files, size = memory.bundle_size()
    assert files <= budgets.BUNDLE_FILES and size <= budgets.BUNDLE_BYTES
