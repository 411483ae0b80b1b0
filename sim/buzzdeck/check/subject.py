"""The game that is being checked: its files, and the lines in them."""

import ast
import functools
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.packs.overlay import as_a_board_reads
from buzzdeck.packs.pack import Pack
from engine.catalog import mode_row, rules
from engine.game import Game
from engine.newgame import mode_number

Place = tuple[Path, int]

_FINED = {"NEGATIVE_SCORES": True}
# Our own modes make their declarations here, where they cost a board no RAM.
_DECLARED_FOR: dict[str, dict[str, Any]] = {
    "engine.modes.pictures": _FINED,
    "engine.modes.potato": {"OPEN_TO_ALL": (8,)},  # its piles lie face up, as all pictures do
    "engine.modes.minimalist_table": _FINED,
}


class Source:
    """One file. It is parsed only when there is something to look for."""

    def __init__(self, path: Path, main_class: str) -> None:
        self.path, self._main_class = path, main_class

    @functools.cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.path.read_bytes(), str(self.path))

    def node(self, name: str) -> ast.stmt | None:
        """What defines the name: in the main class if it is there, and the last if several do."""
        classes = [node for node in self.tree.body if isinstance(node, ast.ClassDef)]
        classes.sort(key=lambda node: node.name == self._main_class)
        statements = self.tree.body + [each for node in classes for each in node.body]
        found = [each for each in statements if name in _defined(each)]
        found += self._patches(name)
        return found[-1] if found else None

    def _patches(self, name: str) -> Iterator[ast.stmt]:
        """Lines such as `Rules.PAUSES = ...`, which overrule what the class says."""
        for node in self.tree.body:
            match node:
                case ast.Assign(targets):
                    if f"{self._main_class}.{name}" in map(ast.unparse, targets):
                        yield node
                case ast.AugAssign(target) | ast.AnnAssign(target):
                    if f"{self._main_class}.{name}" == ast.unparse(target):
                        yield node
                case ast.Expr(
                    ast.Call(ast.Name("setattr"), [ast.Name(kind), ast.Constant(its), _])
                ):
                    if (kind, its) == (self._main_class, name):
                        yield node

    def place(self, name: str = "") -> Place:
        """Of that definition, or else of the class that lacks it."""
        node = self.node(name) or self.node(self._main_class)
        return self.path, node.lineno if node else 1

    def item(self, name: str, index: int) -> Place:
        """Of one item in a tuple that is written out, and perhaps added to."""
        items: list[ast.expr] = []
        for node in self.tree.body:
            if name in _defined(node):
                earlier = items if isinstance(node, ast.AugAssign) else []
                items = earlier + getattr(getattr(node, "value", None), "elts", [])
        return (self.path, items[index].lineno) if index < len(items) else self.place(name)

    def calls(self, *methods: str) -> Iterator[ast.Call]:
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in methods:
                yield node


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
        return []
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return [each.id for each in names if isinstance(each.ctx, ast.Store)]


class Subject:
    def __init__(self, name: str, files: list[Path]) -> None:
        """The code beside its files counts as its own too."""
        self.name = name
        self.rules, self.screen, self.description = (
            Source(*each) for each in zip(files, ("Rules", "Screen", "Description"))
        )
        self._folders = {file.parent for file in files}

    @classmethod
    def of_pack(cls, pack: Pack) -> "Subject":
        """Its files are those that run, which are copies if they start with a byte order mark."""
        files = [pack.folder / name for name in ("rules.py", "screen.py", "description.py")]
        return cls(pack.name, [as_a_board_reads(f) if f.is_file() else f for f in files])

    @classmethod
    def of_mode(cls, name: str) -> "Subject":
        """One that is in the catalog by hand, as ours are."""
        own, screen = name.replace("-", "_") + ".py", mode_row(mode_number(name))[3] + ".py"
        described = Path(__file__).resolve().parents[1] / "describe/modes"
        files = [
            DRIVE / "engine/modes" / own,
            DRIVE / "lib/handheld/screens" / screen,
            described / (own if (described / own).is_file() else screen),
        ]
        return cls(name, files)

    def running(self, file: Path) -> Path:
        """For one of a pack's own files."""
        sources = self.rules, self.screen, self.description
        return next((each.path for each in sources if each.path.name == file.name), file)

    def concealing(self) -> Place:
        """Where views are made: in `conceal`, unless the rules have replaced what calls it."""
        return self.rules.place("conceal" if self.kind.view is Game.view else "view")

    def owns(self, file: str) -> bool:
        return _folder_of(file) in self._folders

    @functools.cached_property
    def number(self) -> int:
        return mode_number(self.name)

    @functools.cached_property
    def kind(self) -> type[Game]:
        return rules(self.number)

    @functools.cached_property
    def names(self) -> dict[str, Any]:
        """The globals of its rules."""
        return vars(sys.modules[rules(self.number).__module__])

    @property
    def sizes(self) -> range:
        return range(mode_row(self.number)[2], 9)

    @property
    def screen_module(self) -> str:
        return mode_row(self.number)[3]

    def game(self, state: bytes | bytearray) -> Game:
        return self.kind(bytearray(state))

    def declared(self, name: str, default: Any) -> Any:
        for base in self.kind.__mro__:
            made = {**_DECLARED_FOR.get(base.__module__, {}), **vars(base)}
            if name in made:
                return made[name]
        return default

    def pile_name(self, pile: int) -> str:
        return "pile " + self._named(pile, ("gather", "reshuffle", "hide", "move", "draw"), 3)

    def event_name(self, event: int) -> str:
        return "event " + self._named(event, ("announce",), 1)

    def phase_name(self, phase: int) -> str:
        return "phase " + self._named(phase, ("ask", "start_race"), 1)

    def _named(self, number: int, methods: tuple[str, ...], arguments: int) -> str:
        """With the constant that the rules pass to those methods for it, if there is one."""
        for call in self.rules.calls(*methods):
            for node in (inner for each in call.args[:arguments] for inner in ast.walk(each)):
                if isinstance(node, ast.Name) and self.names.get(node.id) == number:
                    return f"{number} ({node.id})"
        return str(number)


@functools.cache
def _folder_of(file: str) -> Path:
    return Path(file).parent
