"""A phone's MicroPython gives the data that CPython does."""

import json

from tables import MODES

from buzzdeck.describe import describe
from buzzdeck.drive import DRIVE
from buzzdeck.maker import bundle, selection
from buzzdeck.vm import machine
from engine.game import NOBODY

NAMES = ["You", "Łukasz", "Cog", "P4", "P5", "P6", "P7", "P8"]
TIMES = [900, 700, -300]
GUEST = """
import json
from buzzdeck import describe
from engine.catalog import rules
assert describe._load("quiz") is None
for line in open("views"):
    state, seat, names, times = json.loads(line)
    print(json.dumps(describe.describe(rules(state[0])(bytearray(state)), seat, names, times)))
"""


def test_every_phase_and_event_is_described_alike(tmp_path, states):
    games = {(mode, g.phase, g.event): g for mode in MODES for g in states(mode)}.values()
    asked = []
    for game in games:
        seat = [*game.seats(game.waiting), 0][0]
        rest = NAMES[: game.players], (TIMES + [0] * 8)[: game.players]
        asked += [(game.view(seat), seat, *rest), (game.public_view(), NOBODY, *rest)]
    needed = ("engine/", "lib/handheld/screens/", "lib/handheld/art/")
    paths = {
        name: path
        for name, path in selection.source_files().items()
        if name.startswith(needed) or name.rpartition("/")[0] == "lib/handheld"
    }
    for path in (DRIVE / "sim/buzzdeck/describe").rglob("*.py"):
        paths[path.relative_to(DRIVE / "sim").as_posix()] = path
    machine.write_drive(tmp_path, bundle.compiled_apart(paths))
    lines = [json.dumps([list(view.state), *rest]) + "\n" for view, *rest in asked]
    (tmp_path / "views").write_text("".join(lines))
    run = machine.run(tmp_path, f"exec({GUEST!r})", 4 << 20)
    assert run.finished, run.output[-600:]
    assert [json.loads(line) for line in run.output.splitlines()] == [describe(*a) for a in asked]
