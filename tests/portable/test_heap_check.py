"""`buzzdeck check` runs a pack on the test VM. bench/heaps.py does so for all twelve games."""

from buzzdeck.check import heap
from buzzdeck.check.heap_boards import HEAPS
from buzzdeck.check.heap_need import need_of, tape_a_match
from buzzdeck.check.portability_calls import stack_faults
from buzzdeck.check.portability_vm import SourceDrive
from buzzdeck.maker.profiles import known_boards
from buzzdeck.packs.in_use import using
from buzzdeck.vm import machine, stack
from buzzdeck.vm.stack import Call


def test_every_circuitpython_board_has_a_heap():
    listed = sorted(board for each in HEAPS for board in each.ids)
    assert listed == [board.id for board in known_boards().values() if not board.runs_blinka]


def test_the_heaviest_game_is_estimated_as_a_pico_ran_it_and_fits(tmp_path, monkeypatch):
    monkeypatch.setattr(stack, "deepest", lambda play: (play(), []))  # which is slow
    taped = tape_a_match("circle-smash")
    need = need_of(machine.make_drive(tmp_path), taped.tape)
    assert abs(need.in_use_on_a_pico - 110_000) < 4000 and not need.passing
    assert all(need.on_a_pico / 1000 + h.extra_kb < h.free_kb for h in HEAPS if h.runs_buzzdeck)


def test_a_huge_table_fails_on_each_small_board_at_its_line(quiz, line_of):
    """It also shows that `import *` welds and runs."""
    pack = quiz(
        ("rules.py", "import MISS, OWN, Game, Row", "import *"),
        ("rules.py", "    FIELDS = 8", "    FIELDS = 8\n    ODDS = [(n, n) for n in range(4000)]"),
        ("rules.py", "9000 - 2000 * level", "9000 - 2000 * level + self.ODDS[0][0]"),
    )
    with using([pack]):
        faults, figures = heap.measure(pack)
    rules = pack.folder / "rules.py"
    assert {(fault.file, fault.line) for fault in faults} == {(rules, line_of(rules, "ODDS"))}
    boards = [fault.message.partition(":")[0].removeprefix("too big for the ") for fault in faults]
    assert boards == ["Pico W", "Heltec V3", "Pico", "MacroPad"]
    assert any("Pico 2" in line and line.endswith("fits") for line in figures)
    assert not any("early" in line for line in figures)


def test_a_chain_that_was_played_is_blamed_only_if_it_overflows(quiz):
    pack = quiz()
    chain = [
        Call("handheld.app", "App.step", 9, 80),
        Call("engine.modes.quiz", "Rules.play", 7, 99),
    ]
    (fault,) = stack_faults(pack, 1544, chain)
    assert (fault.file.name, fault.line) == ("rules.py", 7) and "1,544 bytes" in fault.message
    assert stack_faults(pack, 1536, chain) == []


def faults_in_rules(pack, folder):
    with using([pack]):
        return SourceDrive(pack, folder / "drive").faults_in_rules()


def test_a_crash_that_only_micropython_has_is_found(quiz, line_of, tmp_path):
    pack = quiz(("rules.py", "self.finish()", "self.finish(); getattr('a', 'ti' + 'tle')()"))
    (fault,) = faults_in_rules(pack, tmp_path)
    assert fault.line == line_of(fault.file, "getattr") and "attribute 'title'" in fault.message


def test_rules_that_count_on_a_stable_sort_are_found(quiz, line_of, tmp_path):
    tied = "self.gather(0, sorted(range(9), key=lambda card: 0))"
    (fault,) = faults_in_rules(quiz(("rules.py", "self.gather(0, [])", tied)), tmp_path)
    assert fault.line == line_of(fault.file, "sorted") and "another state" in fault.message
