"""Adds the guard's checks to a module, at just those places that might need one.

`text.title()` becomes `__guard__.owner(text, "title").title()`. Every line keeps its number.
"""

import ast
import functools
import re
from pathlib import Path
from types import ModuleType
from typing import Any

from buzzdeck.portable import syntax, traits
from buzzdeck.portable.facts import KINDS
from buzzdeck.portable.guard import Guard
from buzzdeck.portable.homes import Home, home_of

_GUARD = "__guard__"
_BY_TYPE = re.compile(r"(\w+)\([a-z]+\)")
_ANNOTATED = {ast.arg: "annotation", ast.AnnAssign: "annotation", ast.FunctionDef: "returns"}


@functools.cache
def _guard(home: Home) -> Guard:
    return Guard(home.pythons)


def give_guard(module: ModuleType, home: Home | None) -> None:
    """Before guarded code runs in it."""
    if home:
        vars(module)[_GUARD] = _guard(home)


def parsed(path: Path, module: str) -> ast.Module:
    """Raises SyntaxError for a game's file that its boards or phones could not compile."""
    source, home = path.read_bytes(), home_of(module)
    tree = ast.parse(source, str(path))
    if home and home.is_a_games:
        text = source.decode("utf-8-sig")
        if found := syntax.rejected(text, " and ".join(home.names)):
            error: Any = found[1].error()
            error.filename, error.lineno = str(path), found[0]
            error.text = "".join(text.splitlines()[found[0] - 1 : found[0]])
            raise error
    return tree


def run_guarded(path: Path, module: ModuleType) -> None:
    """For a pack's file that this computer's own Python imports."""
    tree, home = parsed(path, module.__name__), home_of(module.__name__)
    add_guards(tree, list(ast.walk(tree)), home)
    give_guard(module, home)
    exec(compile(tree, str(path), "exec", dont_inherit=True), vars(module))


def _annotations(nodes: list[ast.AST]) -> list[ast.AST]:
    notes = [getattr(node, _ANNOTATED[type(node)]) for node in nodes if type(node) in _ANNOTATED]
    return list(filter(None, notes))


def in_annotations(nodes: list[ast.AST]) -> set[ast.AST]:
    """Their compiler drops these."""
    return {node for note in _annotations(nodes) for node in ast.walk(note)}


def add_guards(tree: ast.Module, nodes: list[ast.AST], home: Home | None) -> None:
    """`nodes` are the tree's as it was written, so what has been added since is left alone."""
    if not home:
        return
    guard, dropped, modules = _guard(home), in_annotations(nodes), home.modules_named(nodes)
    swaps: dict[ast.AST, ast.AST] = {}
    for node in nodes:
        if type(node) is ast.Name:
            if node.id in guard.lacked_builtins and _is_read(node) and node not in dropped:
                swaps[node] = _asking("builtin", node, node, node.id)
        elif type(node) is ast.Attribute and _is_read(node) and node not in dropped:
            module = modules.get(getattr(node.value, "id", ""))
            if module and (lack := home.pythons.module_member(module, node.attr)):
                node.value = _asking("module", node, node.value, *lack)
            elif node.attr in guard.lacked_by:
                node.value = _asking("owner", node, node.value, node.attr)
        elif type(node) is ast.Call and _may_be_refused(node, home):
            node.func = _asking("callee", node, node.func)
        elif type(node) is ast.Subscript and _is_unusual(node, home) and node not in dropped:
            node.value = _asking("container", node, node.value)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            if lack := next(home.lacks_in_import(node), None):
                swaps[node] = ast.copy_location(ast.Expr(_asking("refuse", node, *lack)), node)
    if swaps and _is_tried(nodes, swaps):
        swaps |= {node: ast.copy_location(ast.Constant(None), node) for node in _annotations(nodes)}
    if swaps:
        _Swapper(swaps).visit(tree)


def _is_tried(nodes: list[ast.AST], imports: dict[ast.AST, ast.AST]) -> bool:
    """After `try: import typing`, annotations may use its names on any Python that reads them."""
    return any(each in imports for node in nodes if type(node) is ast.Try for each in node.body)


def _is_read(node: ast.Name | ast.Attribute | ast.Subscript) -> bool:
    return type(node.ctx) is ast.Load


def _is_unusual(node: ast.Subscript, home: Home) -> bool:
    if isinstance(node.slice, ast.Slice):
        return bool(node.slice.step) or home.is_a_games and not _is_read(node)
    is_generic = _is_read(node) and getattr(node.value, "id", "") in KINDS.values()
    return is_generic or type(node.ctx) is ast.Del


@functools.cache
def _shapes(home: Home) -> set[str]:
    """The calls that are refused, without their owners, and with no particular type."""
    shape = r"\1(any)" if home.is_a_games else ""
    return {_BY_TYPE.sub(shape, trait.rpartition(".")[2]) for trait in home.pythons.refused}


def _may_be_refused(call: ast.Call, home: Home) -> bool:
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    keywords = [each.arg or "" for each in call.keywords]
    return not _shapes(home).isdisjoint(traits.of_call(name, ["any"] * len(call.args), keywords))


def _asking(method: str, where: ast.AST, *arguments: ast.expr | str) -> ast.Call:
    def placed(node: Any) -> Any:
        return ast.copy_location(node, where)

    function = placed(ast.Attribute(placed(ast.Name(_GUARD, ast.Load())), method, ast.Load()))
    given = [placed(ast.Constant(each)) if isinstance(each, str) else each for each in arguments]
    call: ast.Call = placed(ast.Call(function, given, []))
    return call


class _Swapper(ast.NodeTransformer):
    def __init__(self, swaps: dict[ast.AST, ast.AST]) -> None:
        self._swaps = swaps

    def visit(self, node: ast.AST) -> ast.AST:
        return self._swaps.get(node) or self.generic_visit(node)
