"""The VM tests run the shrunk product; these pin the rules that keep shrinking safe."""

from buzzdeck.maker.shrink import shrink
from buzzdeck.sim.importer import Importer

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
