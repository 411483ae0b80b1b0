"""What code that runs on a board may do."""

import ast

import budgets
import pytest
import stack
from tables import playing

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.maker.compiler import compile_for_circuitpython
from buzzdeck.vm.stack import BOARD_BYTES, deepest, frame_sizes
from engine.lifetimes import ALWAYS, set_of

ON_A_BOARD = {
    *"board busio digitalio displayio espnow gc i2cdisplaybus keypad microcontroller".split(),
    *"neopixel_write os pwmio socketpool supervisor sys terminalio time traceback wifi".split(),
    *"adafruit_ticks adafruit_display_text".split(),
    *"adafruit_displayio_ssd1306 adafruit_displayio_sh1106".split(),
    *"alarm analogio binascii bitmaptools busdisplay io struct watchdog".split(),
    "socket",  # a Raspberry Pi's
}
MAY_IMPORT = {
    "engine": {"engine", "sys"},
    "boards": set(),
    "lib": {"boards", "engine", "handheld", *ON_A_BOARD},
    "code.py": {"engine", "handheld", *ON_A_BOARD},
    "boot.py": ON_A_BOARD,
    "safemode.py": ON_A_BOARD,
}
FILES = {str(path.relative_to(DRIVE)): path for path in device_files()}
every_file = pytest.mark.parametrize("name", FILES)


def running(node):
    """Every node but those under `if False:`."""
    yield node
    never = isinstance(node, ast.If) and getattr(node.test, "value", None) is False
    for child in () if never else ast.iter_child_nodes(node):
        yield from running(child)


def imported(tree):
    for node in running(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module):
                yield module
            case ast.Call(ast.Name("load"), [ast.BinOp(ast.Constant(name))]):
                yield name


@every_file
def test_it_compiles_and_imports_only_what_its_layer_may(name):
    assert compile_for_circuitpython(FILES[name], "module")[:1] == b"C"
    tops = {module.partition(".")[0] for module in imported(ast.parse(FILES[name].read_text()))}
    assert tops <= MAY_IMPORT[name.partition("/")[0]]


def test_no_module_keeps_mutable_state_or_asks_whether_it_is_simulated():
    for name, path in FILES.items():
        tree = ast.parse(path.read_text())
        values = [node.value for node in tree.body if isinstance(node, ast.Assign)]
        assert not any(isinstance(value, (ast.List, ast.Dict, ast.Set)) for value in values), name
        assert not any(isinstance(node, ast.Global) for node in ast.walk(tree)), name
        assert (
            "simulat" not in path.read_text().lower() and "implementation" not in path.read_text()
        )


def test_only_the_mode_in_play_is_loaded():
    table = playing("potato", 1)
    table.play_out()
    table.start("go-shark")
    modules = table._rig.units[0].importer.modules
    loaded = [name for name in modules if "engine.modes." in name and set_of(name) != ALWAYS]
    assert sorted(loaded) == ["engine.modes.go_shark", "engine.modes.ocean"]


@pytest.mark.parametrize("mode", ["triplet", "go-shark", "abyssal", "minimalist"])
def test_calls_leave_a_margin_on_a_boards_small_stack(mode):
    size, chain = deepest(lambda: stack.a_match(mode))
    assert 800 < size <= budgets.STACK, chain


def test_a_frames_size_is_as_on_the_firmware(tmp_path):
    """CircuitPython 9.2.4 on the emulated Pico ran out of stack after 20 calls of this."""
    path = tmp_path / "deep.py"
    path.write_text("def f(a, b, c):\n d = e = g = a\n n[0] += 1\n f(a, b, [d, e, g] and c)\n")
    assert (BOARD_BYTES - 72) // frame_sizes(path.read_bytes())[1] == 20
