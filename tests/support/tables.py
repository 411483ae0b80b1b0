"""Short cuts into a Table's insides, for tests of the product itself."""

import functools
import shutil
from unittest.mock import patch

from buzzdeck.drive import DRIVE
from buzzdeck.rig import Rig
from buzzdeck.testing import Table
from engine.catalog import mode_rows

MODES = [row[0] for row in mode_rows()]
FEWEST = {row[0]: row[2] for row in mode_rows()}


def playing(mode, handhelds=2, seed=0, link=None, render=False, settings="", **start):
    table = Table(handhelds, seed=seed, link=link, render=render, settings=settings)
    table.start(mode, **start)
    return table


def phones(count, late=0):
    """In the lobby, in order, but for the last few, whose pages are not open."""
    with patch("buzzdeck.testing.Rig", functools.partial(Rig, phones=range(count))):
        table = Table(count, render=False)
    for handheld in table:
        handheld.power_off()
    for index in range(count - late):
        table[index].power_on()
        table.wait_for("Table ", index)
        assert until(table, lambda index=index: unit(table, index).page_name == "lobby", 5000)
    table.advance(500)
    return table


def unit(table, index=0):
    return table._rig.units[index]


def replica(table, index=0):
    return unit(table, index).replica


def roster(table, index=0):
    return unit(table, index).session.roster


def game(table, index=0):
    return unit(table, index).game


def moves(table):
    return table._rig.scribe.matches[-1].moves


def race(table, index=0):
    return unit(table, index).page.race


def words(handheld):
    return " ".join(handheld.text().split())


def choose(handheld, *rows):
    for row in rows:
        handheld.choose(row)


def until(table, done, limit_ms, step_ms=10):
    return table._rig.clock.until(done, limit_ms, step_ms)


def until_a_move(table, limit_ms):
    before = len(moves(table))
    return until(table, lambda: len(moves(table)) > before, limit_ms)


def join(table, index):
    table.wait_for("Join table", index)
    table[index].choose("Join table")
    assert until(table, unit(table, index).session.at_table, 5000)
    table.advance(400)


def copy_of_drive(folder, edits=(), quiz=False):
    """`edits` are (path, old text, new text), and each old text must be there just once."""
    for name in ("engine", "lib", "boards"):
        shutil.copytree(DRIVE / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("boot.py", "code.py", "safemode.py"):
        shutil.copy(DRIVE / name, folder)
    if quiz:
        shutil.copy(DRIVE / "examples/quiz/rules.py", folder / "engine/modes/quiz.py")
        shutil.copy(DRIVE / "examples/quiz/screen.py", folder / "lib/handheld/screens/quiz.py")
        last = "2,minimalist\n"
        edits = [("engine/catalog.py", last, last + "quiz,Quiz Buzzer,2,quiz\n"), *edits]
    for path, old, new in edits:
        source = (folder / path).read_text()
        assert source.count(old) == 1, (path, old)
        (folder / path).write_text(source.replace(old, new))
    return folder


def wait_for_cards(table):
    """Until every handheld has had the race on show for a moment."""

    def ready(each):
        page = each.page
        return each.page_name == "play" and not page.news_until and page.race.frame_at >= 0

    assert until(table, lambda: all(map(ready, table._rig.units)), 10_000, 1)
    table.advance(10)


def place_of(table, index, right=True):
    """Where the cursor has to be let go."""
    control = race(table, index)
    ring = control.screen.ring(control.target)
    return [control.screen.view.wins_race(index, action) for action in ring].index(right)


def schedule_buzz(table, index, reaction_ms, right=True):
    """Press that long after this handheld's own frame, and let go on the match, or on a miss."""
    its, clock = unit(table, index), table._rig.clock
    press = clock.now - (its.app_time() - race(table, index).frame_at) + reaction_ms
    lead_in = its.page.screen.CURSOR_AFTER_MS
    sweep = lead_in + (place_of(table, index, right) + 0.5) * its.app.owner.sweep_ms
    clock.at(press, table[index].press)
    clock.at(press + sweep, table[index].release)
