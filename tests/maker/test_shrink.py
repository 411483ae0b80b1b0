"""The VM tests run the shrunk product; these pin the rules that keep shrinking safe."""

import pytest

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.maker.bundle import _module_name
from buzzdeck.maker.shrink import shrink
from buzzdeck.hardware.importer import Importer
from buzzdeck.hardware.unit import Unit
from buzzdeck.testing import Table

PROGRAM = {
    "engine.base": (
        "from engine import const\nSTEP = const(3)\nLOOKED_UP = const(4)\n"
        "class Base:\n"
        "    def __init__(self, first_value, by_keyword=0):\n"
        "        self.secret_total, self.spelled = first_value + STEP, by_keyword\n"
        "    def shared_method(self):\n        return self.secret_total\n"
    ),
    "engine.child": (
        "from engine import base\nfrom engine.base import STEP, Base\n"
        "class Child(Base):\n"
        "    def shared_method(self):\n"
        "        self.own_field = 10\n        return super().shared_method() + self.own_field\n"
        "def main(module):\n"
        "    child = Child(STEP + base.STEP, by_keyword=5)\n"
        "    return child.shared_method(), getattr(child, 'spelled'), module.LOOKED_UP\n"
    ),
    "handheld.drivers.thing": "def touch(native):\n    return native.read_register()\n",
    "handheld.own": "class Own:\n    def read_register(self):\n        pass\n",
}


def test_the_program_does_the_same_with_fewer_names(tmp_path):
    shrunk = shrink(PROGRAM | {"engine.__init__": ""})
    (tmp_path / "engine").mkdir()
    for name in ("__init__", "base", "child"):
        (tmp_path / f"engine/{name}.py").write_text(shrunk[f"engine.{name}"])
    load = Importer(tmp_path, lambda name: None, {}).load
    assert load("engine.child").main(load("engine.base")) == (19, 5, 4)
    for gone in ("STEP", "first_value", "secret_total", "own_field", "shared_method"):
        assert gone not in shrunk["engine.base"] + shrunk["engine.child"]


def test_a_name_that_a_driver_uses_on_the_firmware_is_kept():
    assert "read_register" in shrink(PROGRAM)["handheld.drivers.thing"]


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


class Unwatched(Unit):
    def _inspect(self, module):
        """The inspector knows the canvas by its names in the source."""


def frames_shown(drive, board, settings):
    table = Table.__new__(Table)
    table._assemble(2, 0, None, board, settings, Unwatched)
    for unit in table._units:
        unit.drive, unit.watchers = drive, []
    table._switch_on()
    frames = []
    for handheld in (None, 0, 1, 0, 0, 0, 1, None):  # open a table, join it, start, buzz
        if handheld is not None:
            table[handheld].hold()
        frames += [(each.image().tobytes(), each.led) for each in table]
        table.advance(5000)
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
