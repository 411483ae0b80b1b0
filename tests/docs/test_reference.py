"""The tables in docs/reference.md and docs/testing.md say what the code says, and all of it."""

import ast
import re
from collections import defaultdict

import pytest

from buzzdeck.drive import DRIVE

PAGES = "\n".join((DRIVE / "docs" / f"{name}.md").read_text() for name in ("reference", "testing"))


def documented(pages):
    """By the module or class that heads a table: the first column's code, and if it is private."""
    found = defaultdict(list)
    for owner, rows in re.findall(
        r"^\| `(\w+\.[\w.]+)` \|.*\n\| --- .*\n((?:\|.*\n)+)", pages, re.M
    ):
        for row in rows.splitlines():
            first, meaning = row[2:].split(" | ", 1)
            for code in re.findall("`(.+?)`", first.replace("\\|", "|")):
                found[owner].append((code, meaning.startswith("private")))
    return found


def source_of(owner):
    """From the source, since what a game writes is declared only under `if False:`."""
    module, _, last = owner.rpartition(".")
    path = (module if last[0].isupper() else owner).replace(".", "/") + ".py"
    [file] = [
        root / path for root in (DRIVE, DRIVE / "lib", DRIVE / "sim") if (root / path).exists()
    ]
    tree = ast.parse(file.read_text())
    return members(tree)[last] if last[0].isupper() else tree


def members(node):
    found = {}
    for each in node.body:
        if isinstance(each, ast.If):
            found |= members(each)
        elif isinstance(each, ast.FunctionDef | ast.ClassDef):
            found.setdefault(each.name, each)
        elif isinstance(each, ast.Assign | ast.AnnAssign):
            for target in getattr(each, "targets", None) or [each.target]:
                found[target.id] = each.value
    if "__all__" in found:
        found = dict.fromkeys(ast.literal_eval(found["__all__"])) | found
    if isinstance(node, ast.ClassDef) and "__init__" in found:
        for each in ast.walk(found["__init__"]):
            if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store):
                if ast.unparse(each.value) == "self":
                    found.setdefault(each.attr, None)
    return found


def signature(function):
    arguments = re.sub("^self(, )?", "", ast.unparse(function.args))
    returned = ast.unparse(function.returns) if function.returns else "None"
    return re.sub("[' ]", "", f"({arguments}) -> {returned}")  # annotations may be quoted


def agrees(code, node):
    if " = " in code.partition("(")[0]:
        value = node.args[0] if ast.unparse(node).startswith("const(") else node
        return ast.literal_eval(code.partition(" = ")[2]) == ast.literal_eval(value)
    if "(" not in code:
        return not isinstance(node, ast.FunctionDef) or "property" in map(
            ast.unparse, node.decorator_list
        )
    function = members(node)["__init__"] if isinstance(node, ast.ClassDef) else node
    return signature(ast.parse(f"def {code}: ...").body[0]) == signature(function)


def faults(owner, entries):
    real = {name: node for name, node in members(source_of(owner)).items() if name[0] != "_"}
    named = {re.match(r"\w+", code)[0]: (code, private) for code, private in entries}
    yield from (f"{name} is not documented" for name in real.keys() - named.keys())
    for name, (code, private) in named.items():
        if name not in real:
            yield f"{name} does not exist"
        elif not private and not agrees(code, real[name]):
            yield f"{name} differs"


@pytest.mark.parametrize("owner", documented(PAGES))
def test_the_pages_and_the_code_have_the_same_names_and_signatures(owner):
    assert list(faults(owner, documented(PAGES)[owner])) == []


def test_every_class_that_an_author_meets_has_a_table():
    classes = {owner.rpartition(".")[2] for owner in documented(PAGES)}
    assert classes >= {
        *"Game Screen RaceScreen Canvas Motion Describer Cast Table Handheld".split()
    }


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("count: int = 1)", "count: int = 2)", "draw differs"),
        ("`roll(sides: int) -> int`", "`roll(sides: int) -> bool`", "roll differs"),
        ("`top(pile: int) -> int`", "`top`", "top differs"),
        ("`PILES = 8`", "`PILES = 9`", "PILES differs"),
        ("`finish()`", "`finish()`, `end()`", "end does not exist"),
        ("`phase`, `waiting` |", "`phase` |", "waiting is not documented"),
    ],
)
def test_a_wrong_page_is_noticed(right, wrong, fault):
    entries = documented(PAGES.replace(right, wrong))["engine.game.Game"]
    assert fault in faults("engine.game.Game", entries)


def test_the_recipe_for_a_sprite_makes_what_the_canvas_draws():
    from handheld.canvas import Canvas

    recipe = {}
    exec(re.search(r"```python\n(def sheet.*?)```", PAGES, re.S)[1], recipe)
    rows = ["#..", ".#.", "..#"] * 3 + ["##."]
    canvas = Canvas()
    canvas.sprite(recipe["sheet"](["..."] * 10, rows), 1, 0, 0)
    lit = [[canvas.frame[y // 8 * 128 + x] >> y % 8 & 1 for x in range(3)] for y in range(10)]
    assert lit == [[pixel == "#" for pixel in row] for row in rows]
