"""Short cuts into a Table's insides, for tests of the product itself."""

from buzzdeck.testing import Table
from engine.catalog import mode_rows

MODES = [row[0] for row in mode_rows()]
FEWEST = {row[0]: row[2] for row in mode_rows()}


def playing(mode, handhelds=2, seed=0, link=None, render=False, settings="", **start):
    table = Table(handhelds, seed=seed, link=link, render=render, settings=settings)
    table.start(mode, **start)
    return table


def node(table, index=0):
    return table._units[index].app.node


def game(table, index=0):
    return table._units[index].app.game()


def moves(table):
    return table._scribe.matches[-1].moves


def race(table, index=0):
    return table._units[index].app.page.control


def wait_for_cards(table):
    """Until every handheld has had the race on show for a moment."""

    def ready(unit):
        page = unit.app.page
        return unit.app.page_name == "play" and not page.news_until and page.control.frame_at >= 0

    assert table._world.until(lambda: all(map(ready, table._units)), 10_000, 1)
    table.advance(60)


def place_of(table, index, right=True):
    """Where the cursor has to be let go."""
    control = race(table, index)
    ring = control.screen.ring(control.target)
    return [control.screen.view.wins_race(index, action) for action in ring].index(right)


def schedule_buzz(table, index, reaction_ms, right=True):
    """Press that long after this handheld's own frame, and let go on the match, or on a miss."""
    unit, world = table._units[index], table._world
    shown_ms_ago = unit.app.clock(unit.ticks_at(world.now)) - race(table, index).frame_at
    press = world.now - shown_ms_ago + reaction_ms
    world.at(press, table[index].press)
    world.at(
        press + 200 + (place_of(table, index, right) + 0.5) * unit.app.sweep_ms,
        table[index].release,
    )
