"""A maker's own mode, written with no thought for the weld, plays alike on the test VM."""

import budgets
import memory
import pytest
from tables import copy_of_drive

from buzzdeck.errors import UsageError
from buzzdeck.maker import bundle
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.selection import files_for
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from buzzdeck.vm import machine
from buzzdeck.vm.tape import Tape
from engine.catalog import mode_rows

RULES = "engine/modes/quiz.py"
HABITS = [
    (
        RULES,
        "\nBUZZING,",
        "import engine.dice\nfrom micropython import const\nSTEP = const(1)\nBUZZING,",
    ),
    (
        RULES,
        "self.points[seat] += action == RIGHT",
        "self.collect(seat=seat, right=action == RIGHT)",
    ),
    (
        RULES,
        "    def scores(",
        "    def collect(self, seat, right):\n"
        "        self.points[seat] += getattr(self, '_for_' + str(right))()\n"
        "    def _for_True(self): return STEP\n"
        "    def _for_False(self): return engine.dice.advance(0)\n"
        "    def scores(",
    ),
]


def compiled(checkout):
    board = board_for(machine.BOARD)
    names = [*files_for(board), RULES, "lib/handheld/screens/quiz.py"]
    ours = {name: checkout / name for name in names if (checkout / name).exists()}
    return bundle.compiled_welded(files_for(board) | ours, board)


def test_it_has_the_packets_saves_and_pixels_of_its_source(tmp_path, monkeypatch):
    # A maker's command runs in their own checkout, and so has their table of modes.
    for module in ("handheld.boot.prints", "buzzdeck.maker.selection"):
        monkeypatch.setattr(module + ".mode_rows", lambda: [*mode_rows(), ("quiz",)])
    checkout, drive = copy_of_drive(tmp_path / "checkout", HABITS, quiz=True), tmp_path / "drive"
    files = compiled(checkout) | {"code.py": (checkout / "code.py").read_bytes()}
    assert sum(name.endswith(".mpy") for name in files) < budgets.BUNDLE_FILES - 15
    playback = bundle.compiled_apart({"guest/playback.py": machine.GUEST / "playback.py"})
    machine.write_drive(drive, playback | files)
    rig = Rig(1, 0, "espnow")
    rig.units[0].drive = checkout
    tape, organiser = Tape(rig.units[0]), Organiser(rig.switch_on())
    organiser.start("quiz", 3, options={"target": 3})
    assert max(organiser.play_out()["scores"]) == 3
    ending = tape.save(drive)
    assert machine.run(drive, memory.app_script(), budgets.HEAP).output.splitlines()[-1] == ending


@pytest.mark.parametrize(
    ("line", "message"),
    [("x = (", r"quiz.py line 6: '\(' was never"), ("match 1:\n case 1: pass", r"quiz.py.*line 6")],
)
def test_what_a_board_cannot_compile_is_blamed_on_its_own_file_and_line(tmp_path, line, message):
    with pytest.raises(UsageError, match=message):
        compiled(copy_of_drive(tmp_path, [(RULES, "\nBUZZING,", f"\n{line}\nBUZZING,")], quiz=True))
