"""Tells an expression's built-in type from the source, where that is certain.

A variable has a type if all that binds it agrees. An attribute or a method is known by its name
alone, and has one if all that have that name agree, in the pack and in what it is built from.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from buzzdeck.portable.facts import KINDS


class Kind(NamedTuple):
    type: type
    item: "Kind | None" = None


_TYPES = {name: kind for kind, name in KINDS.items()}
_INT, _STR = Kind(int), Kind(str)
_OWN_ITEMS: dict[type, Kind] = dict.fromkeys((bytes, bytearray, memoryview, range), _INT)
_OWN_ITEMS[str] = _STR
_DISPLAYS: dict[type, type] = {ast.JoinedStr: str, ast.Dict: dict, ast.DictComp: dict}
_DISPLAYS |= {ast.Set: set, ast.SetComp: set}
_RESULTS = dict.fromkeys(("len", "ord", "Field", "const"), _INT) | {"Row": Kind(memoryview)}
_RESULTS |= dict.fromkeys(("repr", "chr", "hex", "bin"), _STR)
_TEXT_GIVERS = "lower upper strip lstrip rstrip replace join format center capitalize title".split()
_HOLDERS_OF_METHODS = ("self", "view", "self.view")  # which are no modules
_SCOPES = (ast.Module, ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.GeneratorExp)
_SCOPES += (ast.ListComp, ast.SetComp, ast.DictComp)  # type: ignore[assignment]


class Code:
    """One file, and what binds each of its names."""

    def __init__(self, source: bytes) -> None:
        self.tree = ast.parse(source)
        self.nodes = list(ast.walk(self.tree))
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.members: dict[str, list[ast.AST]] = defaultdict(list)  # of classes, objects or itself
        self._bound: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        self._shared = {name for node in self.nodes for name in _declared(node)}
        for node in self.nodes:
            if name := _bound_name(node):
                scope = next(self._scopes(node))
                self._bound[scope, name].append(node)
                if isinstance(scope, ast.Module | ast.ClassDef):
                    self.members[name].append(node)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self.members[node.attr].append(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def _scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        """Those whose names it sees, from the nearest. A method does not see its class's."""
        scopes = [each for each in self.around(node) if isinstance(each, _SCOPES)]
        yield scopes[0]
        yield from (each for each in scopes[1:] if not isinstance(each, ast.ClassDef))

    def binders(self, name: ast.Name) -> list[ast.AST]:
        """Nothing for a built-in, or for what `import *` brought."""
        if name.id in self._shared:
            return [self.tree]  # which stands for anything
        found = (self._bound.get((scope, name.id)) for scope in self._scopes(name))
        return next(filter(None, found), [])

    def exports(self, name: str) -> bool:
        return (self.tree, name) in self._bound

    def function_around(self, node: ast.AST) -> ast.FunctionDef | None:
        found = (n for n in self.around(node) if isinstance(n, ast.FunctionDef | ast.Lambda))
        nearest = next(found, None)
        return nearest if isinstance(nearest, ast.FunctionDef) else None

    def function_meant(self, callee: ast.expr) -> ast.FunctionDef | None:
        binders: list[ast.AST] = []
        match callee:
            case ast.Name():
                binders = self.binders(callee)
            case ast.Attribute(ast.Name("self"), name):
                owner = next(
                    (n for n in self.around(callee) if isinstance(n, ast.ClassDef)), callee
                )
                binders = self._bound.get((owner, name), [])
        return binders[0] if [*map(type, binders)] == [ast.FunctionDef] else None  # type: ignore[return-value]


def _declared(node: ast.AST) -> list[str]:
    return node.names if isinstance(node, ast.Global | ast.Nonlocal) else []


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name) | ast.ExceptHandler(name=name):
            return name
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.alias(name, asname):
            return asname or name.partition(".")[0]
    return None


def _agreed(kinds: Iterable[Kind | None]) -> Kind | None:
    found = set(kinds)
    if len(found) == 1:
        return found.pop()
    types = {kind and kind.type for kind in found}
    return Kind(kind) if len(types) == 1 and (kind := types.pop()) else None


def _item_of(kind: Kind | None) -> Kind | None:
    return kind and (_OWN_ITEMS.get(kind.type) or kind.item)


def _annotated(note: ast.expr | None) -> Kind | None:
    match note:
        case ast.Name(name) if name in _TYPES:
            return Kind(_TYPES[name])
        case ast.Subscript(ast.Name("list"), item):
            return Kind(list, _annotated(item))
        case ast.Subscript(ast.Name(name)) if name in _TYPES:
            return Kind(_TYPES[name])
    return None


class Kinds:
    def __init__(self, files: list[Code]) -> None:
        self._files = files
        self._known: dict[ast.AST, Kind | None] = {}

    def members(self, name: str) -> list[tuple[Code, ast.AST]]:
        """Whatever defines one with this name."""
        found = [(code, node) for code in self._files for node in code.members.get(name, ())]
        return [each for each in found if not isinstance(each[1], ast.alias)]

    def is_builtin(self, code: Code, name: ast.Name) -> bool:
        starred = [file for file in self._files if "*" in code.members and file is not code]
        brought = any(file.exports(name.id) for file in starred)
        return not code.binders(name) and not brought

    def of(self, code: Code, node: ast.AST) -> Kind | None:
        if node not in self._known:
            self._known[node] = None  # if it depends on itself
            self._known[node] = self._work_out(code, node)
        return self._known[node]

    def _work_out(self, code: Code, node: ast.AST) -> Kind | None:
        match node:
            case ast.Constant(value) if type(value) in KINDS:
                return Kind(type(value))
            case ast.List(items) | ast.Tuple(items):
                item = _agreed(self.of(code, each) for each in items)
                return Kind(list if isinstance(node, ast.List) else tuple, item)
            case ast.ListComp(item):
                return Kind(list, self.of(code, item))
            case ast.IfExp(_, one, other):
                return _agreed((self.of(code, one), self.of(code, other)))
            case ast.BinOp(left, operator, right):
                return self._operation(self.of(code, left), operator, self.of(code, right))
            case ast.Subscript(whole, ast.Slice()):
                return self.of(code, whole)
            case ast.Subscript(whole):
                return _item_of(self.of(code, whole))
            case ast.Name() if binders := code.binders(node):
                return _agreed(self._given_by(code, each) for each in binders)
            case ast.Name(name) if not self.is_builtin(code, node):
                return self._member(name)
            case ast.Attribute(_, name):
                return self._member(name)
            case ast.Call():
                return self._result(code, node)
        return Kind(_DISPLAYS[type(node)]) if type(node) in _DISPLAYS else None

    def _operation(self, left: Kind | None, how: ast.operator, right: Kind | None) -> Kind | None:
        if left == right == _INT:
            return None if isinstance(how, ast.Div | ast.Pow) else _INT
        if left == _STR or right == _STR and isinstance(how, ast.Add):
            return _STR
        if left and left.type in (bytes, bytearray, list, tuple):
            return left if isinstance(how, ast.Mult) else Kind(left.type)
        return None

    def _member(self, name: str) -> Kind | None:
        return _agreed(self._given_by(*each) for each in self.members(name))

    def _given_by(self, code: Code, binder: ast.AST) -> Kind | None:
        match binder, code.parent.get(binder):
            case ast.arg(_, note), ast.arguments(vararg=rest, kwarg=more):
                return None if binder in (rest, more) else _annotated(note)
            case ast.alias(name), ast.ImportFrom():
                return self._member(name)
            case _, ast.AnnAssign(_, note):
                return _annotated(note)
            case _, ast.Assign(_, value):
                return self.of(code, value)
            case _, ast.For(iter=items) | ast.comprehension(iter=items):
                return _item_of(self.of(code, items))
            case _, ast.Tuple(targets) as unpacking:
                match code.parent[unpacking]:
                    case ast.Assign(_, ast.Tuple(values)) if len(values) == len(targets):
                        return self.of(code, values[targets.index(binder)])  # type: ignore[arg-type]
        return None

    def _result(self, code: Code, call: ast.Call) -> Kind | None:
        match call.func:
            case ast.Name("list" | "sorted") if call.args and self.is_builtin(code, call.func):
                return Kind(list, _item_of(self.of(code, call.args[0])))
            case ast.Name(name) if name in _TYPES and self.is_builtin(code, call.func):
                return Kind(_TYPES[name])
            case ast.Name(name) if name in _RESULTS:
                ours = all(isinstance(each, ast.alias) for each in code.binders(call.func))
                return _RESULTS[name] if ours else None
            case ast.Attribute(owner, name) if kind := self.of(code, owner):
                if kind.type in (str, bytes) and name in _TEXT_GIVERS:
                    return kind
                gives = {"encode": Kind(bytes), "decode": _STR, "split": Kind(list, kind)}
                return gives.get(name)
            case ast.Attribute(owner, name) if not any(hasattr(kind, name) for kind in KINDS):
                is_a_method = ast.unparse(owner) in _HOLDERS_OF_METHODS
                members = [
                    node
                    for file, node in self.members(name)
                    if not (is_a_method and file.parent[node] is file.tree)
                ]
                return self._returned_by(members)
            case ast.Name(name):
                binders = code.binders(call.func)
                imported = [*map(type, binders)] == [ast.alias] and not binders[0].asname  # type: ignore[attr-defined]
                return self._returned_by(
                    [n for _, n in self.members(name)] if imported else binders
                )
        return None

    def _returned_by(self, binders: Iterable[ast.AST]) -> Kind | None:
        return _agreed(_annotated(getattr(each, "returns", None)) for each in binders)
