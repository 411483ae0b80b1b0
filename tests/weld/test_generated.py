"""Seeded programs print the same after the weld, on CPython and compiled on the test VM."""

import pytest
from programs import program
from running import printed, welded

from buzzdeck.maker import weld
from buzzdeck.maker.compiler import compile_text
from buzzdeck.maker.weld import exposure, naming, privates
from buzzdeck.vm import machine

SEEDS = 300


def differs(seed):
    files = program(seed)
    return printed(welded(files)) != printed(files)


@pytest.mark.parametrize("first", range(0, SEEDS, 100))
def test_each_prints_what_its_source_does(first):
    before = after = ran = 0
    for seed in range(first, first + 100):
        files = program(seed)
        result, expected = welded(files), printed(files)
        assert printed(result) == expected, f"seed {seed}"
        before, after = before + len(files), after + len(result)
        ran += "Error" not in expected
    assert ran > 90 and after < 0.7 * before  # so they neither all fail nor are all left alone


def test_the_same_holds_for_compiled_code_on_a_boards_python(tmp_path):
    seeds = range(SEEDS, SEEDS + 40)
    script = (
        f'exec(\'for n in {seeds}:\\n try: __import__("p%d.start" % n).start.main()\\n '
        "except Exception as e: print(type(e).__name__)')"
    )
    outputs = []
    for form in (dict, welded):
        texts = {path: text for seed in seeds for path, text in form(program(seed)).items()}
        files = {path[:-2] + "mpy": compile_text(text, "any") for path, text in texts.items()}
        drive = machine.write_drive(tmp_path / form.__name__, files)
        outputs.append(machine.run(drive, script, 4 << 20).output)
    assert outputs[0] == outputs[1] and outputs[0].count("\n") > 7 * len(seeds)


def everything_is_quiet(program, unsure, firmware):
    return set(program.modules.values()) - unsure


FAULTS = {
    "any module may be moved": (weld, "quiet_modules", everything_is_quiet),
    "reflection is not seen": (exposure.Exposure, "_reflect", lambda *_: None),
    "a module is never passed around": (exposure.Exposure, "_use_module", lambda *_: None),
    "nothing is loaded by name": (exposure.Exposure, "_load", lambda *_: None),
    "strings name nothing": (privates, "_spelt_elsewhere", lambda *_: set()),
    "every ** is known": (privates, "_passes_known_keywords", lambda *_: True),
    "no method is borrowed": (privates, "_loose_classes", lambda *_: set()),
    "no class has a hook": (privates, "_is_open", lambda *_: False),
    "locals hide nothing": (naming.Naming, "see_from", lambda *_: None),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_they_find_a_weld_that_takes_too_much_for_granted(fault, monkeypatch):
    monkeypatch.setattr(*FAULTS[fault])
    assert any(map(differs, range(SEEDS)))
