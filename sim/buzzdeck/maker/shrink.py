"""Rewrites our device code before it is compiled, so that it needs less RAM.

A board keeps every name that it has ever loaded, at about 18 bytes each. This pass leaves the
source readable and the board with fewer: whole-number constants are inlined across modules, and
names that nothing outside their module or function can reach share a few short ones.
"""

import ast
import itertools
import re
import string
from collections.abc import Iterator


def shrink(sources: dict[str, str]) -> dict[str, str]:
    """From and to source text, by dotted module name. Needs the whole program at once."""
    trees = {name: _WithoutTypes().visit(ast.parse(text)) for name, text in sources.items()}
    _inline_constants(trees)
    _shorten_names(trees)
    return {name: ast.unparse(ast.fix_missing_locations(tree)) for name, tree in trees.items()}


class _WithoutTypes(ast.NodeTransformer):
    """Drops what the compiler would, so that the names in it do not count as uses."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        had_body = bool(getattr(node, "body", None))
        super().generic_visit(node)
        if had_body and not node.body:  # type: ignore[attr-defined]
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        return node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        never = isinstance(node.test, ast.Constant) and node.test.value is False
        return None if never and not node.orelse else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value))


def _constants(tree: ast.Module) -> dict[str, int]:
    found: dict[str, int] = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                found[name] = eval(ast.unparse(value), {"__builtins__": {}}, dict(found))
    return found


def _inline_constants(trees: dict[str, ast.Module]) -> None:
    constants = {name: _constants(tree) for name, tree in trees.items()}

    class Inline(_WithoutTypes):
        def __init__(self, module: str) -> None:
            self.values = dict(constants[module])
            self.modules: dict[str, str] = {}

        def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
            for alias in list(node.names):
                local = alias.asname or alias.name
                if alias.name in constants.get(node.module or "", ()):
                    self.values[local] = constants[node.module or ""][alias.name]
                    node.names.remove(alias)
                elif (node.module, alias.name) == ("engine", "const"):
                    node.names.remove(alias)
                elif f"{node.module}.{alias.name}" in trees:
                    self.modules[local] = f"{node.module}.{alias.name}"
            return node if node.names else None

        def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
            match node:
                case ast.Assign([ast.Name()], ast.Call(ast.Name("const"))):
                    return None
            return self.generic_visit(node)

        def visit_Name(self, node: ast.Name) -> ast.AST:
            return ast.Constant(self.values[node.id]) if node.id in self.values else node

        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            match node.value:
                case ast.Name(name) if node.attr in constants.get(self.modules.get(name, ""), ()):
                    return ast.Constant(constants[self.modules[name]][node.attr])
            return self.generic_visit(node)

    for name, tree in trees.items():
        Inline(name).visit(tree)
    # One that is reached some other way, such as load(...).NAME, has to stay.
    reached = {n.attr for t in trees.values() for n in ast.walk(t) if isinstance(n, ast.Attribute)}
    for name, tree in trees.items():
        for kept in sorted(reached & set(constants[name])):
            tree.body.insert(0, ast.parse(f"{kept} = {constants[name][kept]}").body[0])


def _on_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _exposed_names(trees: dict[str, ast.Module]) -> tuple[set[str], set[str]]:
    """Names that some code looks up from outside, and names passed as keywords."""
    exposed, keywords = set(), set()
    for node in itertools.chain.from_iterable(map(ast.walk, trees.values())):
        if isinstance(node, ast.Attribute) and not _on_self(node):
            exposed.add(node.attr)
        elif isinstance(node, ast.alias):
            exposed.add(node.name)
        elif isinstance(node, ast.Constant) and re.fullmatch(r"\w+", str(node.value)):
            exposed.add(str(node.value))  # it may be on its way to getattr
        elif isinstance(node, ast.keyword) and node.arg:
            keywords.add(node.arg)
    return exposed, keywords


def _bound_in(body: list[ast.stmt]) -> Iterator[tuple[ast.AST, str]]:
    """The nodes that bind a name directly in a module or class, with their field for it."""
    for statement in body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            yield statement, "name"
        elif isinstance(statement, ast.Assign):
            for target in statement.targets:
                yield from ((n, "id") for n in ast.walk(target) if isinstance(n, ast.Name))


def _members(tree: ast.Module) -> list[tuple[ast.AST, str]]:
    """Every node that names a member of one of the module's own objects."""
    nodes: list[tuple[ast.AST, str]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            nodes += _bound_in(node.body)
        elif _on_self(node):
            nodes.append((node, "attr"))
    return nodes


def _ancestors(name: str, trees: dict[str, ast.Module]) -> set[str]:
    """The modules whose classes this module's classes derive from."""
    origins = {}
    for node in ast.walk(trees[name]):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                origins[alias.asname or alias.name] = inner if inner in trees else node.module
    bases = [b for n in ast.walk(trees[name]) if isinstance(n, ast.ClassDef) for b in n.bases]
    parents = {origins.get(ast.unparse(base).split(".")[0]) or "" for base in bases} & set(trees)
    return parents.union(*(_ancestors(parent, trees) for parent in parents))


def _short_names() -> Iterator[str]:
    for size in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=size))


def _shorten_names(trees: dict[str, ast.Module]) -> None:
    exposed, keywords = _exposed_names(trees)
    ancestors = {name: _ancestors(name, trees) for name in trees}
    members = {name: _members(tree) for name, tree in trees.items()}
    used = {name: {getattr(*node) for node in nodes} for name, nodes in members.items()}
    given: dict[str, dict[str, str]] = {}
    for name in sorted(trees, key=lambda name: len(ancestors[name])):
        # An ancestor shares objects with this module: follow its renames, and avoid its names.
        renames = {old: new for up in ancestors[name] for old, new in given[up].items()}
        fresh = (short for short in _short_names() if short not in set(renames.values()))
        for old in sorted(used[name] - exposed - set(renames)):
            if not old.startswith("__"):
                renames[old] = next(fresh)
        given[name] = renames
        for node, field in members[name]:
            setattr(node, field, renames.get(getattr(node, field), getattr(node, field)))
        _shorten_globals_and_arguments(trees[name], exposed, keywords)


def _shorten_globals_and_arguments(tree: ast.Module, exposed: set[str], keywords: set[str]) -> None:
    definitions = list(_bound_in(tree.body))
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    shadowed = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    private = {getattr(*node) for node in definitions} & read - exposed - shadowed
    renames = dict(zip(sorted(private), ("_" + short for short in _short_names())))
    for node, field in definitions + [(node, "id") for node in names]:
        setattr(node, field, renames.get(getattr(node, field), getattr(node, field)))

    bodies = [tree.body] + [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
    for function in (node for body in bodies for node in body if isinstance(node, ast.FunctionDef)):
        own = [arg.arg for arg in function.args.args if arg.arg not in keywords | {"self"}]
        renames = dict(zip(own, ("_" + short.lower() for short in _short_names())))
        for node in ast.walk(function):
            field = "arg" if isinstance(node, ast.arg) else "id"
            if isinstance(node, (ast.arg, ast.Name)):
                setattr(node, field, renames.get(getattr(node, field), getattr(node, field)))
