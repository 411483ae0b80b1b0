"""Rewrites that change nothing that a program does, only how a board stores it."""

import ast
import itertools
from collections import Counter

from buzzdeck.maker.weld.exposure import Exposure
from buzzdeck.maker.weld.program import Program, words_in
from buzzdeck.maker.weld.scopes import Import, bound_name
from buzzdeck.maker.weld.trees import walk

_CLASS_LABELS = ("__module__", "__qualname__")
_ONE_BYTE = 127  # names in a compiled module, after its label
_LONGEST_KEPT = 10  # bytes of a string that the compiler stores as a name


class Thrift:
    """It must be made before anything is renamed. `theirs` are the nodes of the libraries."""

    def __init__(self, program: Program, exposure: Exposure, theirs: list[ast.AST]) -> None:
        self._names = {node.attr for node in program.nodes if isinstance(node, ast.Attribute)}
        self._names |= {name.rpartition(".")[2] for name in program.modules}
        spelt = not (program.words | words_in(theirs)).isdisjoint(_CLASS_LABELS)
        self._labels_are_read = spelt or exposure.any_attribute or bool(exposure.probed_classes)

    def apply(self, tree: ast.Module, passing: bool) -> None:
        """A `passing` module is never loaded for long."""
        _gather_imports(tree)
        if passing:
            _make_strings_passing(tree, self._names)
        nodes = walk(tree)
        if not self._labels_are_read:
            _drop_class_labels([node for node in nodes if isinstance(node, ast.ClassDef)])
        _mention_commonest_first(tree, [n for n in nodes if isinstance(n, ast.FunctionDef)])


def _gather_imports(tree: ast.Module) -> None:
    """One statement for each module that its first lines take names from."""
    first: dict[str | None, ast.ImportFrom] = {}
    for statement in list(itertools.takewhile(lambda each: isinstance(each, Import), tree.body)):
        if isinstance(statement, ast.ImportFrom):
            if first.setdefault(statement.module, statement) is not statement:
                first[statement.module].names += statement.names
                tree.body.remove(statement)


def _mention_commonest_first(tree: ast.Module, functions: list[ast.FunctionDef]) -> None:
    """The compiler numbers a module's names as it meets them, and later ones take two bytes a use.

    So a large module starts with a line that does nothing, but names those that are used most.
    The bundler takes that line out again, once it has been compiled.
    """
    uses: Counter[str] = Counter()
    for function in functions:
        nodes = walk(function)
        own = set(map(bound_name, nodes))
        for node in nodes:
            match node:
                case ast.Name(name) if name not in own:
                    uses[name] += 1
                case ast.Attribute(_, name) | ast.arg(name) | ast.FunctionDef(name):
                    uses[name] += 1
    if len(uses) > _ONE_BYTE:
        names = [name for name, _ in uses.most_common(_ONE_BYTE)]
        tree.body[:0] = ast.parse(f"[] and [].{'.'.join(names)}").body


def _drop_class_labels(classes: list[ast.ClassDef]) -> None:
    """Every class gets two attributes that say where it was written. Others can have their room."""
    for node in classes:
        node.body[:0] = ast.parse(f"del {', '.join(_CLASS_LABELS)}").body


def _make_strings_passing(tree: ast.Module, names: set[str]) -> None:
    """A short string is kept for good, like a name, unless it stands in a tuple.

    `names` are kept in any case.
    """

    class Wrapper(ast.NodeTransformer):
        def visit_Constant(self, node: ast.Constant) -> ast.AST:
            text = node.value
            if not isinstance(text, str) or text in names or not 1 < len(text) <= _LONGEST_KEPT:
                return node
            return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())

        def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
            stored_whole = all(isinstance(each, ast.Constant) for each in node.elts)
            return node if stored_whole else self.generic_visit(node)

        def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
            return node

        def visit_Name(self, node: ast.Name) -> ast.AST:
            return node

    Wrapper().visit(tree)
