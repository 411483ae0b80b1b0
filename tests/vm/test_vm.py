"""The compiled bundle on a 32-bit MicroPython: the same game, and the memory budgets."""

import re

import costs
import memory
import pytest
from tables import MODES
from vm import machine
from vm.tape import taped_table

from buzzdeck.players import fingers
from engine.autoplay import Autoplay
from engine.newgame import new_game

KIB = 1024
# What holds today. docs/figures.md has the targets that these miss, and what is in the way.
APP_HEAP = 164 * KIB
EVENING_HEAP = 184 * KIB
ENGINE, MINIMALIST = 16 * KIB, 23 * KIB
# Thousands of instructions, a little above those in docs/figures.md.
MOST_COSTS = {"a tap": 2250, "a new screen": 10_400, "a packet": 650}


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
@pytest.mark.parametrize("seed", [1, 2])
def test_the_engine_gives_the_same_bytes_within_its_budget(drive, mode, seed):
    game = new_game(mode, 8, seed)
    bots = Autoplay(game, [seat % 3 for seat in range(8)], seed)
    while not game.over():
        bots.step()
    output = finished(drive, memory.rules_script(mode, seed), 64 * KIB)
    assert output.split()[-1] == game.state.hex()
    assert 5 * KIB < memory.figures(output)[0] <= (MINIMALIST if mode == "minimalist" else ENGINE)


@pytest.mark.parametrize(
    ("mode", "handhelds", "taped"), [(mode, 2, 0) for mode in MODES] + [("potato", 8, 3)]
)
def test_the_whole_app_sends_the_same_packets_and_saves_every_time(drive, mode, handhelds, taped):
    ending = memory.tape_match(drive, mode, handhelds, taped)
    assert finished(drive, memory.app_script(), APP_HEAP).splitlines()[-1] == ending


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
    assert finished(drive, memory.app_script(), EVENING_HEAP).splitlines()[-1] == ending


def test_a_packet_a_tap_and_a_new_screen_cost_no_more_than_they_should(drive):
    for name, cost in costs.costs(drive).items():
        assert MOST_COSTS[name] / 2 < cost <= MOST_COSTS[name], name


def test_an_evening_fits_and_memory_does_not_grow(drive):
    ending = memory.tape_evening(drive, 36)
    output = finished(drive, memory.app_script(), EVENING_HEAP)
    assert output.splitlines()[-1] == ending
    lobby = memory.figures(output)
    # A name is kept from its first use, so the level is set once every mode has been played.
    assert len(lobby) == 36 and sum(lobby[24:]) / 12 <= sum(lobby[12:24]) / 12 + 256


def test_the_last_table_of_names_is_made_at_boot(drive):
    """The tables end at 1,270 names and 2,550. A board has some 100 of ours built in."""
    taped_table(1)[1].save(drive)
    count = ";import micropython;micropython.qstr_info()"
    paths = [
        p.relative_to(drive / "lib").with_suffix("") for p in drive.glob("lib/handheld/*/*.mpy")
    ]
    pages = [".".join(p.parts) for p in paths if p.parts[1] in ("pages", "screens", "help")]
    everything = f";from engine.catalog import *;[load(n) for n in '{' '.join(pages)}'.split()]"
    outputs = [
        finished(drive, memory.app_script() + more + count, 512 * KIB)
        for more in ("", everything + ";[rules(n) for n in range(12)]")
    ]
    at_boot, in_all = (int(re.search(r"n_qstr=(\d+)", output)[1]) for output in outputs)
    assert 1400 < at_boot < in_all < 2500, (at_boot, in_all)


def test_the_bundle_fits_200_kib():
    assert memory.bundle_bytes() <= 200 * KIB
