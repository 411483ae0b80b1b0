"""What is loaded when, as engine/lifetimes.py has it."""

import gc
import tracemalloc
import weakref
from types import SimpleNamespace

import pytest
from tables import choose, playing, unit, until

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.maker.weld.program import module_name
from buzzdeck.testing import Table
from engine import lifetimes
from engine.lifetimes import ALWAYS, BOOT, HOSTING, MATCH, MENUS, PAGE
from handheld.boot import heap


def loaded(table, members, index=0):
    names = unit(table, index).importer.modules
    return {name.rpartition(".")[2] for name in names if lifetimes.set_of(name) == members}


def test_every_name_in_a_set_is_a_module_or_a_package():
    names = {module_name(path.relative_to(DRIVE).as_posix()) for path in device_files()}
    names = {name.removeprefix("handheld.") for name in names} | {"adafruit_display_text"}
    listed = " ".join((ALWAYS, BOOT, PAGE, MENUS, MATCH, HOSTING)).split()
    assert {name.removesuffix(".") for name in listed} <= names and len(set(listed)) == len(listed)


def test_nothing_else_lets_a_module_go():
    assert [path.name for path in device_files() if "sys.modules" in path.read_text()] == [
        "lifetimes.py"
    ]


def test_start_up_goes_before_the_title_even_after_a_notice():
    table = Table(1, settings="BUZZDECK_SWEEP = 5")
    table.wait_for("New table")
    assert unit(table).console and loaded(table, BOOT) == loaded(table, HOSTING) == set()
    assert loaded(table, PAGE) == {"title", "logo", "door"}


def test_a_match_has_no_menu_and_a_guest_nothing_of_the_hosts():
    table = playing("tower")
    table.advance(4000)
    assert loaded(table, MENUS, 0) == loaded(table, MENUS, 1) == loaded(table, HOSTING, 1) == set()
    assert loaded(table, HOSTING) == {"host", "clerk"}
    assert loaded(table, MATCH, 0) - loaded(table, MATCH, 1) == {"referee"}


def test_the_dealer_waits_for_an_order_and_hosting_ends_with_the_table():
    table = playing("circle-simple", 1)
    seen = set()
    unit(table).watchers.append(lambda _: seen.update(loaded(table, PAGE)))
    table.play_out()
    assert "scorer" in seen and "dealer" not in seen and "scorer" not in loaded(table, PAGE)
    choose(table[0], "Leave the table")
    assert until(table, lambda: unit(table).page_name == "title", 2000)
    assert loaded(table, HOSTING) == set()


@pytest.mark.parametrize(
    ("free", "filled"), [(82_000, range(51_000, 60_000)), (53_000, range(9000))]
)
def test_only_a_board_with_room_has_its_heap_grown(monkeypatch, free, filled):
    counts = SimpleNamespace(collect=int, mem_alloc=lambda: 85_000, mem_free=lambda: free)
    monkeypatch.setattr(heap, "gc", counts)
    tracemalloc.start()
    canvas = heap.canvas_in_a_grown_heap()
    kept, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert canvas.frame and kept < 9000 and most in filled


def test_a_matchs_screen_goes_even_if_something_still_points_at_its_page():
    table = playing("potato", 1)
    page = unit(table).page
    screen = weakref.ref(page.screen)
    table.play_out()
    gc.collect()
    assert page is not unit(table).page and screen() is None
