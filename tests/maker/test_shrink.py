"""Inlining constants changes nothing that a program does, and no name."""

import pytest

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.hardware.importer import Importer
from buzzdeck.hardware.processor import Processor
from buzzdeck.maker import bundle, profiles
from buzzdeck.maker.bundle import _module_name
from buzzdeck.maker.shrink import shrink
from buzzdeck.players import fingers
from buzzdeck.rig import Rig

PROGRAM = {
    "engine.base": (
        "from engine import const\nSTEP = const(3)\nLOOKED_UP = const(4)\n"
        "class Base:\n    def collect(self, first):\n        return first + STEP\n"
    ),
    "engine.middle": "from engine.base import STEP as PACE\n",
    "engine.child": (
        "from engine import base, middle\nfrom engine.middle import PACE\n"
        "def main(module):\n"
        "    return base.Base().collect(PACE + base.STEP + middle.PACE), module.LOOKED_UP\n"
    ),
}


def test_constants_go_however_they_are_reached_and_other_names_stay(tmp_path):
    shrunk = shrink(PROGRAM | {"engine.__init__": ""})
    (tmp_path / "engine").mkdir()
    for name in ("__init__", "base", "middle", "child"):
        (tmp_path / f"engine/{name}.py").write_text(shrunk[f"engine.{name}"])
    load = Importer(tmp_path, lambda name: None, Processor().builtins()).load
    assert load("engine.child").main(load("engine.base")) == (12, 4)
    program = "".join(shrunk.values())
    assert "STEP" not in program and "PACE" not in program
    assert "def collect(self, first)" in program


def test_a_compiled_file_keeps_its_path_and_its_functions_names_for_tracebacks():
    files = bundle.make_bundle(profiles.board_for("raspberry_pi_pico")).files
    for name in (b"pages/race.py", b"_move_cursor"):
        assert name in files["lib/handheld/pages/race.mpy"]


def test_a_swap_gains_no_brackets():
    assert "(" not in shrink({"m": "a, b = b, a"})["m"]


@pytest.fixture(scope="module")
def shrunk_drive(tmp_path_factory):
    drive = tmp_path_factory.mktemp("shrunk")
    texts = {path.relative_to(DRIVE).as_posix(): path.read_text() for path in device_files()}
    shrunk = shrink({_module_name(k): text for k, text in texts.items() if "boards/" not in k})
    for name, text in texts.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_text(
            shrunk[_module_name(name)] if name.startswith(("lib/", "engine/")) else text
        )
    return drive


def frames_shown(drive, board, settings):
    rig = Rig(2, 0, None, board, settings, render=True)
    for unit in rig.units:
        unit.drive = drive
        unit.processor.slowdown = 0  # or the shrunk code, being quicker, would race differently
    rig.switch_on().clock.advance(5000)
    frames = []
    for index in (0, 1, 0, 0, 0, 0, 1, 1, 0):  # open a table, join it, start, get ready, buzz
        fingers.hold(rig.units[index])
        frames += [(unit.oled.image().tobytes(), unit.lamp.lit) for unit in rig.units]
        rig.clock.advance(5000)
    return frames


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("raspberry_pi_pico", 'BUZZDECK_PIEZO="GP16"\nBUZZDECK_LED_KIND="neopixel"'),
        ("raspberry_pi_pico_w", 'BUZZDECK_LINK="udp"\nBUZZDECK_DISPLAY="sh1106"\nBUZZDECK_SWEEP=1'),
        ("heltec_esp32s3_wifi_lora_v3", ""),
        ("raspberry_pi", ""),
    ],
)
def test_the_drivers_that_the_vm_lacks_behave_the_same_once_shrunk(shrunk_drive, board, settings):
    frames = frames_shown(shrunk_drive, board, settings)
    assert frames == frames_shown(DRIVE, board, settings)
    assert len(set(frames)) > 7
