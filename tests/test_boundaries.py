"""What may touch what, as docs/architecture.md has it."""

import ast
import graphlib
import subprocess
import sys

import pytest
from tables import copy_of_drive

from buzzdeck.drive import DRIVE, device_files


def dotted(path, root):
    return ".".join(path.relative_to(root).with_suffix("").parts).removeprefix("lib.")


DEVICE = {dotted(path, DRIVE): ast.parse(path.read_text()) for path in device_files()}
HOST = {
    dotted(path, DRIVE / "sim"): ast.parse(path.read_text())
    for path in (DRIVE / "sim/buzzdeck").rglob("*.py")
    if not path.name.startswith("test_")  # a pack carries its own tests
}


def imports(tree, known):
    """Those for annotations too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                child = f"{node.module}.{alias.name}"
                yield child if child in known else node.module


def within(name, *packages):
    return any((name + ".").startswith(package + ".") for package in packages)


SHARED = ("engine", "handheld.fields", "handheld.crc16")
MAY_IMPORT = {
    "engine": ("engine",),
    "handheld.link": (*SHARED, "handheld.link"),
    "handheld.drivers": (
        *SHARED,
        "handheld.saved",
        *(f"handheld.drivers.{base}" for base in ("interfaces", "chip", "piezo", "sleep")),
    ),
    "handheld.screens": (
        *SHARED,
        "handheld.screens",
        *(f"handheld.{name}" for name in "art canvas motion names wording".split()),
    ),
    "handheld.pages": (
        *SHARED,
        *(f"handheld.{name}" for name in "pages screens art canvas light app router".split()),
        *(f"handheld.{name}" for name in ("help", "motion", "names", "records", "wording")),
        *(f"handheld.link.{name}" for name in ("session", "feats", "buzz")),
        *(f"handheld.link.extra.{name}" for name in ("readiness", "standings")),
    ),
}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_it_may(layer):
    found = {
        (name, other)
        for name, tree in DEVICE.items()
        for other in imports(tree, DEVICE)
        if within(name, layer) and within(other, "engine", "handheld")
    }
    assert found and {pair for pair in found if not within(pair[1], *MAY_IMPORT[layer])} == set()


@pytest.mark.parametrize(
    "line",
    [
        "import handheld.link.node",
        "import gc, handheld.link.node as node",
        "from handheld.link import node",
        "def f():\n from handheld.link.node import Node",
    ],
)
def test_every_way_to_import_is_noticed(line):
    assert "handheld.link.node" in imports(ast.parse(line), DEVICE)


def test_no_import_is_relative():
    """The checks here would not know what it names."""
    nodes = [node for tree in DEVICE.values() for node in ast.walk(tree)]
    assert not any(node.level for node in nodes if isinstance(node, ast.ImportFrom))


def test_the_link_has_no_import_circle():
    link = {name: set(imports(DEVICE[name], DEVICE)) for name in DEVICE if "link." in name}
    order = list(graphlib.TopologicalSorter(link).static_order())
    assert order.index("handheld.link.packet") < order.index("handheld.link.session")


def test_the_product_does_not_stand_on_its_test_api():
    users = {name for name, tree in HOST.items() if "buzzdeck.testing" in imports(tree, HOST)}
    assert users == {"buzzdeck.pytest_plugin"}


# Plain data with named fields, by the names that they go by, and who may edit them.
EDITORS = {
    "handheld.link.host": ("draft",),
    "handheld.link.added": ("draft", "mine"),
    "handheld.link.extra": ("draft", "roster", "lineup", "fields", "feats"),
    "handheld.link.extra.orders": ("mine",),
    "handheld.link.membership": ("self._mine",),
    "handheld.link.session": ("mine", "self._mine"),
    "handheld.owner": ("saved", "self.saved"),
    "handheld.pages": ("saved", "self.saved"),
    "handheld.records": ("saved",),
    "handheld.fields": ("holder",),
}


def trespasses(name, tree):
    """Writes to another object's attributes, and reads of its private ones."""
    mine = ["self", *(n for layer, names in EDITORS.items() if within(name, layer) for n in names)]
    for node in ast.walk(tree):
        written = isinstance(getattr(node, "ctx", None), ast.Store)
        target = node.value if written and isinstance(node, ast.Subscript) else node
        if not isinstance(target, ast.Attribute):
            continue
        owner = ast.unparse(target.value)
        private = target.attr.startswith("_") and not target.attr.startswith("__")
        if (
            private
            and owner not in ("self", "super()")
            or written
            and owner.split(".profile(")[0] not in mine
        ):
            yield f"{name}: {ast.unparse(node)}"


def test_an_objects_state_is_its_own():
    # Drivers and start-up work the firmware's objects, and a game's state is the rules' to edit.
    ours = [n for n in DEVICE if within(n, "handheld") and ".drivers" not in n and ".boot" not in n]
    assert [each for name in ours for each in trespasses(name, DEVICE[name])] == []


@pytest.mark.parametrize(
    "line", ["self.app.dirty = True", "session._record.game", "session.roster.seats[0] = 1"]
)
def test_a_trespass_is_noticed(line):
    assert list(trespasses("handheld.pages.lobby", ast.parse(line)))


def test_every_page_that_is_named_exists():
    named = set(DEVICE["handheld.router"].body[-2].value.value.split())
    for tree in DEVICE.values():
        for node in ast.walk(tree):
            parts = (
                [node.func, *node.args] if isinstance(node, ast.Call) else getattr(node, "elts", [])
            )
            for first, second in zip(parts, parts[1:]):
                if ast.unparse(first).endswith("app.open"):
                    named |= {n.value for n in ast.walk(second) if isinstance(n, ast.Constant)}
    assert len(named) > 15 and {f"handheld.pages.{name}" for name in named} <= DEVICE.keys()


def test_load_is_only_for_what_is_chosen_by_name():
    calls = [n for tree in DEVICE.values() for n in ast.walk(tree) if isinstance(n, ast.Call)]
    loads = [call.args[0] for call in calls if ast.unparse(call.func) == "load"]
    assert loads and not any(isinstance(name, ast.Constant) for name in loads)


MISTAKES = [
    ("link/node.py", "return Host(*terms)", "return Host(terms)"),
    ("boot/start.py", "App(button, light, panel,", "App(light, button, panel,"),
    ("boot/devices.py", "return Radio()", "return Radio"),
    ("app.py", "page.press(self.gestures.time)", "page.pressed(self.gestures.time)"),
    ("pages/play.py", "self.race.drawn(time)", "self.race.drawn()"),
    ("pages/turn.py", "self.app.session.move(key)", "self.app.session.move(str(key))"),
    ("screens/abyssal.py", "view.tricks + 1", "view.trick + 1"),
    ("link/host/host.py", "attend(draft, leader,", "attend(game, leader,"),
]


def test_mypy_catches_mistakes_between_the_parts(tmp_path):
    copy_of_drive(tmp_path, [("lib/handheld/" + path, *change) for path, *change in MISTAKES])
    config = f"--config-file={DRIVE / 'pyproject.toml'}"
    command = [sys.executable, "-I", "-m", "mypy", config, "engine", "lib/handheld"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    blamed = {line.partition(":")[0] for line in report.splitlines() if ": error:" in line}
    assert blamed == {"lib/handheld/" + path for path, *_ in MISTAKES}
