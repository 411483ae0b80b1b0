"""Finds in a pack's source what boards or phones lack, even in a branch that no bot reaches."""

import ast
import functools
from collections.abc import Iterator
from pathlib import Path

from buzzdeck import describe
from buzzdeck.check.fault import Fault
from buzzdeck.check.portability_calls import call_faults
from buzzdeck.check.portability_kinds import Code, Kinds
from buzzdeck.drive import DRIVE
from buzzdeck.packs.in_use import overlay_in_use
from buzzdeck.packs.overlay import module_at
from buzzdeck.packs.pack import Pack
from buzzdeck.portable import syntax, traits
from buzzdeck.portable.facts import KINDS, Lack
from buzzdeck.portable.guarding import in_annotations
from buzzdeck.portable.homes import Home, home_of

_DESCRIBE = Path(describe.__file__).parent
_BUILT_FROM = (
    *(DRIVE / "engine" / f"{name}.py" for name in ("game", "dice", "modes/reflex")),
    *(DRIVE / "lib/handheld" / f"{name}.py" for name in ("canvas", "motion", "wording")),
    *(DRIVE / "lib/handheld/screens" / f"{name}.py" for name in ("screen", "racing")),
    *(_DESCRIBE / f"{name}.py" for name in ("describer", "parts", "words")),
)
# Whose a method is taken to be when nothing else has one of that name.
_USUAL_OWNER = dict.fromkeys(("split", "rsplit", "startswith", "endswith", "encode"), "str")
_USUAL_OWNER |= {"decode": "bytes", "to_bytes": "int"}
_NEVER = ("False", "0", "TYPE_CHECKING", "typing.TYPE_CHECKING")
_NO_STEP = ("None", "1")
_CATCH_ALL = {"Exception", "BaseException"}


def faults(pack: Pack) -> list[Fault]:
    """Its files must be ones that this computer's Python can parse."""
    return faults_in({module_at(name): path for name, path in pack.code().items()})


def faults_in(files: dict[str, Path]) -> list[Fault]:
    """`files` are by the module that each is imported as."""
    codes = {module: Code(path.read_bytes()) for module, path in files.items()}
    kinds, found = Kinds([*codes.values(), *_built_from()]), set()
    for module, file in files.items():
        home, code = home_of(module), codes[module]
        assert home
        lacks = list(_Reader(code, kinds, home, module).lacks())
        rejected = syntax.rejected(file.read_text("utf-8-sig"), " and ".join(home.names))
        lacks += [rejected] if rejected else []
        found |= {Fault(file, line, str(lack)) for line, lack in lacks}
        if "boards" in home.names:
            found |= set(call_faults(file, code, compiles=not rejected))
    return sorted(found)


@functools.cache
def _built_from() -> list[Code]:
    return [Code(path.read_bytes()) for path in _BUILT_FROM]


def _is_carried(module: str) -> bool:
    stem, laid = module.replace(".", "/"), set(map(module_at, overlay_in_use()))
    places = [root / stem for root in (DRIVE, DRIVE / "lib", _DESCRIBE.parents[1])]
    return module in laid or any(p.is_dir() or p.with_suffix(".py").is_file() for p in places)


class _Reader:
    def __init__(self, code: Code, kinds: Kinds, home: Home, module: str) -> None:
        self._code, self._kinds, self._home, self._module = code, kinds, home, module
        self._pythons = home.pythons
        self._modules = home.modules_named(code.nodes)

    def lacks(self) -> Iterator[tuple[int, Lack]]:
        dropped = in_annotations(self._code.nodes)
        for node in self._code.nodes:
            for lack in () if node in dropped else filter(None, self._lacks_at(node)):
                if not self._is_provided_for(node, lack):
                    line = "end_lineno" if isinstance(node, ast.Attribute) else "lineno"
                    yield getattr(node, line), lack

    def _type(self, node: ast.AST) -> type | None:
        kind = self._kinds.of(self._code, node)
        return kind.type if kind else None

    def _kind(self, node: ast.AST) -> str:
        return KINDS.get(self._type(node) or object, "")

    def _class(self, node: ast.AST) -> type | None:
        """If it names a built-in type."""
        if isinstance(node, ast.Name) and self._kinds.is_builtin(self._code, node):
            return next((kind for kind, name in KINDS.items() if name == node.id), None)
        return None

    def _lacks_at(self, node: ast.AST) -> Iterator[Lack | None]:
        match node:
            case ast.Import() | ast.ImportFrom():
                yield from self._home.lacks_in_import(node)
                yield from self._not_carried(node)
            case ast.Name(name, ast.Load()) if self._kinds.is_builtin(self._code, node):
                yield self._pythons.builtin(name)
            case ast.Attribute(_, _, ast.Load()):
                yield self._attribute(node)
            case ast.Call():
                yield next(filter(None, map(self._pythons.trait, self._call(node))), None)
            case ast.Subscript():
                yield from map(self._pythons.trait, self._subscript(node))
            case ast.AsyncFunctionDef() if "boards" in self._home.names:
                yield Lack("async functions", "bundles", "")

    def _not_carried(self, node: ast.Import | ast.ImportFrom) -> Iterator[Lack]:
        """A file of the author's own, as if it were beside rules.py on the drive."""
        package = ""
        if isinstance(node, ast.ImportFrom):
            above = self._module.rsplit(".", node.level)[:1] if node.level else []
            package = ".".join(filter(None, [*above, node.module]))
        for alias in node.names:
            among_games = package.endswith((".modes", ".screens")) and alias.name != "*"
            module = f"{package}.{alias.name}" if among_games else package or alias.name
            if module.startswith(("engine.", "handheld.", "buzzdeck.describe.")):
                if not _is_carried(module):
                    yield Lack(
                        f"the module {module}", " and ".join(self._home.names), "ImportError"
                    )

    def _attribute(self, node: ast.Attribute) -> Lack | None:
        owner, name = node.value, node.attr
        if isinstance(owner, ast.Name) and owner.id in self._modules:
            if {*map(type, self._code.binders(owner))} == {ast.alias}:
                return self._pythons.module_member(self._modules[owner.id], name)
        if kind := self._class(owner) or self._type(owner):
            return self._pythons.member(kind, name)
        # With no type to go on, it is certain only if nothing could have such a method.
        lacks = [self._pythons.member(kind, name) for kind in KINDS if hasattr(kind, name)]
        return lacks[0] if lacks and all(lacks) and self._is_a_builtins(node) else None

    def _is_a_builtins(self, method: ast.Attribute) -> bool:
        is_called = getattr(self._code.parent[method], "func", None) is method
        may_be_own = any(
            isinstance(node, ast.FunctionDef) or code not in _built_from()
            for code, node in self._kinds.members(method.attr)
        )
        return is_called and not may_be_own and getattr(method.value, "id", "") != "self"

    def _call(self, node: ast.Call) -> Iterator[str]:
        callee = ""
        match node.func:
            case ast.Name(name):
                imported = name == "deque" and {*map(type, self._code.binders(node.func))}
                if imported == {ast.alias} or self._kinds.is_builtin(self._code, node.func):
                    callee = name
            case ast.Attribute(owner, "from_bytes") if self._class(owner):
                callee = "int.from_bytes"
            case ast.Attribute(owner, name) if kind := self._kind(owner):
                callee = f"{kind}.{name}"
            case ast.Attribute(_, name) if name in _USUAL_OWNER and not self._kinds.members(name):
                callee = f"{_USUAL_OWNER[name]}.{name}"
        if not any(isinstance(each, ast.Starred) for each in node.args):
            keywords = [each.arg or "" for each in node.keywords]
            yield from traits.of_call(callee, [*map(self._kind, node.args)], keywords)

    def _subscript(self, node: ast.Subscript) -> list[str]:
        kind, step = self._kind(node.value), getattr(node.slice, "step", None)
        # A step that is worked out may be 1.
        has_step = (
            isinstance(step, ast.UnaryOp | ast.Constant) and ast.unparse(step) not in _NO_STEP
        )
        match node.ctx, self._code.parent[node]:
            case ast.Load(), _ if generic := self._class(node.value):
                return [traits.generic(KINDS[generic])]
            case ast.Load(), _ if has_step:
                return [traits.stepped(kind)]
            case ast.Del(), _:
                return traits.of_deletion(kind, has_step)
            case ast.Store(), ast.Assign(_, value) if isinstance(node.slice, ast.Slice):
                return traits.of_store(kind, has_step, self._kind(value))
        return []

    def _is_provided_for(self, node: ast.AST, lack: Lack) -> bool:
        """Whether it never runs, or the author has allowed for its failing."""
        error = lack.complaint.partition(":")[0]
        inner = node
        for outer in self._code.around(node):
            match outer:
                case ast.If(test, body) if inner in body and ast.unparse(test) in _NEVER:
                    return True
                case ast.If(test) | ast.IfExp(test) if isinstance(node, ast.Attribute):
                    if "hasattr(" in ast.unparse(test) and repr(node.attr) in ast.unparse(test):
                        return True
                case ast.Try(body, handlers) if inner in body:
                    if any(_catches(handler, error) for handler in handlers):
                        return True
            inner = outer
        return False


def _catches(handler: ast.ExceptHandler, error: str) -> bool:
    caught = {getattr(each, "id", "") for each in ast.walk(handler.type)} if handler.type else None
    return caught is None or bool(caught & {error, *_CATCH_ALL})
