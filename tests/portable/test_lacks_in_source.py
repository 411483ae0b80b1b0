"""`buzzdeck check` finds lacks without running anything, and raises no false alarm."""

import pytest

from buzzdeck.check import portability
from buzzdeck.drive import DRIVE

TOP = """from engine.game import OWN, Field, Game, Row
SUITS = ("clubs", "hearts")
class Book:
    title = "Dune"
    def ljust(self, width): return width
class Rules(Game):
    points = Row(OWN)
    round = Field(OWN + 8)
    def unreached(self, seat: int, anything):
        """
LINE = TOP.count("\n") + 1


@pytest.fixture
def found(tmp_path):
    def faults(body, module="engine.modes.mine"):
        (tmp_path / "rules.py").write_text(TOP + body.replace("\n", "\n" + " " * 8) + "\n")
        listed = portability.faults_in({module: tmp_path / "rules.py"})
        return [(fault.line - LINE, fault.message) for fault in listed]

    return faults


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("anything.capitalize()", "boards and phones lack str.capitalize; write text[:1].upper()"),
        ("SUITS[seat].title()", "lack str.title"),
        ("[suit.ljust(3) for suit in SUITS]", "lack str.ljust"),
        ("name = 'P%d' % seat; name.title()", "lack str.title"),
        ("self.round.bit_length()", "phones lack int.bit_length"),
        ("self.points.tolist()", "list(row)"),
        ("self.state.pop()", "lack bytearray.pop"),
        ("self.state.index(seat)", "lack bytearray.index(int)"),
        ("self.state[:2] = self.pile(seat)", "lack bytearray[:] = list"),
        ("del self.state[0]", "lack del bytearray"),
        ("SUITS[::-1]", "lack tuple[::step]"),
        ("anything.split(maxsplit=1)", "by position"),
        ("anything.startswith(SUITS)", "boards lack str.startswith(tuple)"),
        ("zip(SUITS, SUITS, strict=True)", "lack zip(strict=)"),
        ("next(anything, None)", "boards lack next"),
        ("vars(self)", "lack the built-in vars"),
        ("Hand = list[int]", "annotations"),
        ("from typing import Any", "lack the module typing"),
        ("import dataclasses", "lack the module dataclasses"),
        ("import itertools", "boards lack the module itertools"),
        ("import random; random.shuffle(anything)", "the game's own"),
        ("import helper", "a pack carries only"),
        ("from . import helper", "engine.modes.helper; a pack carries only"),
        ("from engine.modes.helper import x", "a pack carries only"),
        ("from buzzdeck.describe import parts", "the module buzzdeck.describe"),
        ("return [*SUITS]", "join them with +"),
        ("async def wait(): pass", "async"),
        ("self.unreached(seat, 1)", "recursion (unreached > unreached)"),
    ],
)
def test_a_lack_is_named_at_its_line(found, body, words):
    ((line, message),) = found(body)
    assert line == 0 and words in message


@pytest.mark.parametrize(
    "body",
    [
        "Book().title, anything.title, anything.ljust(3)",
        "anything.pop(), anything.index(seat), anything[::-1], self.pile(seat)[::-1]",
        "format = str; format(1)",
        "name = 'a'; name = anything; name[::-1]",
        "[SUITS[::2] for SUITS in anything]",
        "hand: list[int] = []",
        "if False:\n from typing import Any",
        "try:\n from typing import Any\nexcept ImportError:\n pass",
        "seat.bit_length() if hasattr(seat, 'bit_length') else 0",
        "import math, json; from collections import namedtuple; math.floor(seat)",
        "from . import reflex; from engine.modes import reflex; from micropython import const",
        "super().unreached(seat, 1); anything.unreached(seat, 1)",
        "sorted(SUITS, key=len), max(SUITS, default=0), enumerate(SUITS, start=1)",
    ],
)
def test_what_they_have_is_no_fault(found, body):
    assert found(body) == []


def test_a_description_is_held_to_phones_and_knows_its_names(found):
    body = "import itertools; self.unreached(next(anything, 0), 1)\nself.names[seat].zfill(3)"
    ((line, message),) = found(body, "buzzdeck.describe.modes.mine")
    assert line == 1 and message.startswith("phones lack str.zfill")


@pytest.mark.parametrize(("depth", "faults"), [(4, 0), (40, 1)])
def test_a_chain_of_calls_must_fit_the_stack(found, depth, faults):
    body = "".join(f"def f{n}(a, b): return f{n + 1}(a, b)\n" for n in range(depth))
    listed = found(body + f"def f{depth}(a, b): pass")
    assert len(listed) == faults and all("of a board's stack" in words for _, words in listed)


def test_the_twelve_games_have_none():
    packages = "engine/modes", "lib/handheld/screens", "sim/buzzdeck/describe/modes"
    files = {
        package.removeprefix("lib/").removeprefix("sim/").replace("/", ".") + "." + path.stem: path
        for package in packages
        for path in (DRIVE / package).glob("[!_]*.py")
    }
    assert len(files) > 36 and portability.faults_in(files) == []
