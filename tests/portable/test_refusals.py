"""The simulator refuses what boards and phones lack, as they would, and nothing else."""

import json
import shutil
import traceback
from types import ModuleType

import lacks
import pytest
from probing import probes

from buzzdeck.cli import main
from buzzdeck.hardware import importer
from buzzdeck.packs.in_use import using
from buzzdeck.portable.facts import FILE, measured
from buzzdeck.portable.guarding import run_guarded
from buzzdeck.rig import Rig
from buzzdeck.testing import Table
from engine.newgame import new_game
from handheld.boot.prints import fingerprints

RULES, DESCRIPTION = "engine.modes.mine", "buzzdeck.describe.modes.mine"


@pytest.fixture
def run(tmp_path):
    def run_as(text, name=RULES):
        path, module = tmp_path / "mine.py", ModuleType(name)
        path.write_text(text)
        run_guarded(path, module)
        return module

    return run_as


@pytest.mark.parametrize("python", ["phones", "test VM"])
def test_the_facts_are_those_of_the_real_vm(python):
    if python == "phones" and not shutil.which("node"):
        pytest.skip("Node.js is missing")
    found = lacks.on_phones() if python == "phones" else lacks.on_test_vm()
    assert found == json.loads(FILE.read_text())[python]


def test_each_probe_gets_the_error_that_was_measured(run):
    lines = {t: line for t, line in probes.probes().items() if t not in probes.UNGUARDED}
    functions = [f"def probe{n}(): {line}" for n, line in enumerate(lines.values())]
    module, refused = run("\n".join([probes.PRELUDE, *functions])), {}
    for number, trait in enumerate(lines):
        try:
            getattr(module, f"probe{number}")()
        except Exception as error:
            refused[trait] = f"{type(error).__name__}: {error.args[0]}"
    theirs = measured("phones")["refuses"] | measured("boards")["refuses"]
    assert len(refused) > 100 and refused.keys() == theirs.keys() - probes.UNGUARDED.keys()
    # A call with two keywords that are not taken may be told of either.
    assert {t: each for t, each in refused.items() if each != theirs[t] and "=)" not in t} == {}


@pytest.mark.parametrize(
    ("line", "complaint", "note"),
    [
        (
            "'a'.capitalize()",
            "AttributeError: 'str' object has no attribute 'capitalize'",
            ".upper",
        ),
        ("map(str.title, 'a')", "AttributeError: type object 'str' has no attribute 'title'", ""),
        ("bytearray(1).pop()", "AttributeError: 'bytearray' object has no attribute 'pop'", "list"),
        ("True.bit_length()", "AttributeError: 'int' object has no", "phones lack int.bit_length"),
        ("type('T', (str,), {})().zfill(2)", "AttributeError: 'str' object", "boards and phones"),
        ("next(iter(''), 0)", "TypeError: function takes 1 positional", "boards lack next(_, _)"),
        ("format(1)", "NameError: name 'format' is not defined", "use %"),
        ("import typing", "ImportError: no module named 'typing'", "if False"),
        ("import supervisor", "ImportError: no module named 'supervisor'", ""),
        ("import helper", "ImportError: no module named 'helper'", "a pack carries only"),
        ("from math import isqrt", "ImportError: can't import name isqrt", "math.isqrt"),
        ("import math as m; m.gcd(1, 2)", "AttributeError: 'module' object has no", "math.gcd"),
    ],
)
def test_it_raises_a_boards_error_at_the_authors_line(run, line, complaint, note):
    with pytest.raises(Exception) as caught:
        run(f"fine = 1\n{line}\n")
    own = [f.lineno for f in traceback.extract_tb(caught.tb) if f.filename.endswith("mine.py")]
    assert f"{caught.typename}: {caught.value}".startswith(complaint) and own == [2]
    assert note in caught.value.__notes__[0]


@pytest.mark.parametrize(
    ("lines", "advice"),
    [("x = [*fine, 1]", "with +"), ("x = {**fine}", "update"), ("match 1:\n case 1: 1", "elif")],
)
def test_syntax_that_their_compiler_rejects_is_refused(run, lines, advice):
    with pytest.raises(SyntaxError) as caught:
        run(f"fine = ()\n{lines}\n")
    assert caught.value.lineno == 2 and advice in caught.value.__notes__[0]


def test_an_authors_own_names_are_left_alone(run):
    module = run(
        "try:\n from typing import List\nexcept ImportError:\n pass\n"
        "class Card(str):\n def capitalize(self): return 'own'\n"
        "class Book:\n title = 'Dune'\n def split(self, sep): return sep\n"
        "def shown(format: List[int]) -> list[int]: return format\n"
        "got = Card().capitalize(), Book().title, Book.title, Book().split(sep=1), shown(2)\n"
        "got += ([1, 2][::-1], 'ab'[::1], [1].pop())"
    )
    assert module.got == ("own", "Dune", "Dune", 1, 2, [2, 1], "ab", 1)


def test_a_description_is_held_only_to_phones(run):
    line = "import functools\ngot = next(iter(''), 3)"
    assert run(line, DESCRIPTION).got == 3
    with pytest.raises(ImportError):
        run(line)


def test_a_handheld_has_every_module_that_boards_and_phones_share():
    shared = measured("boards")["modules"].keys() & measured("phones")["modules"].keys()
    load, again = (Rig(1).units[0].new_importer().load for _ in range(2))
    assert {"math", "random", "collections", "json"} < shared and all(map(load, shared))
    assert load("math").floor(2.5) == 2 and not hasattr(load("math"), "isqrt")
    assert load("random").getrandbits(32) == again("random").getrandbits(32)
    with pytest.raises(ImportError):
        load("itertools")


def test_a_screens_mistake_stops_a_simulated_handheld(quiz):
    pack = quiz(("screen.py", '"press to buzz"', '"press to buzz".capitalize()'))
    with pytest.raises(Exception, match="no attribute 'capitalize'"):
        table = Table(1, packs=[pack.folder], render=False)
        table.start("quiz")
        table.play_out()


def test_the_rules_alone_are_held_to_it_too(quiz, line_of, capsys):
    pack = quiz(("rules.py", "self.finish()", "self.finish(); self.points.tolist()"))
    assert main(["sim", "quiz", "--rules-only", "--pack", str(pack.folder)]) == 2
    line = line_of(pack.folder / "rules.py", "tolist")
    assert f"rules.py:{line}: AttributeError: 'memoryview' object" in capsys.readouterr().err


def test_the_checks_cost_a_handheld_no_time(monkeypatch):
    def awake_ms():
        importer._compiled.cache_clear()
        table = Table(1, render=False)
        table.start("tower")
        table.advance(3000)
        return table._rig.units[0].processor.awake_ms

    with monkeypatch.context() as patch:
        patch.setattr(importer, "add_guards", lambda *_: None)
        unguarded = awake_ms()
    assert awake_ms() == unguarded


def test_import_star_and_relative_imports_play_and_count_in_the_fingerprint(quiz):
    pack = quiz(
        ("rules.py", "import MISS, OWN, Game, Row", "import *\nfrom math import *"),
        ("rules.py", "reflex import human_time", "reflex import *"),
        ("screen.py", "handheld.screens.racing import RaceScreen", ".racing import *"),
    )
    table = Table(1, packs=[pack.folder], render=False)
    table.start("quiz", options={"target": 3})
    assert max(table.play_out()["scores"]) == 3

    def prints(reflex):
        files = {"engine/modes/quiz.py": (pack.folder / "rules.py").read_bytes()}
        return fingerprints(
            lambda name: (files | {"engine/modes/reflex.py": reflex}).get(name, b"")
        )

    with using([pack]):
        assert new_game("quiz", 2, 0).racing() and prints(b"a = 1") != prints(b"a = 2")
