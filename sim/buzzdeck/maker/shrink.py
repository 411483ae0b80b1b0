"""Rewrites our device code before it is compiled, so that it needs less RAM.

A board keeps every name that it has ever loaded, at about 18 bytes each. So whole-number
constants are inlined across modules, which a board's compiler does only within one.
"""

import ast


def shrink(sources: dict[str, str]) -> dict[str, str]:
    """From and to source text, by dotted module name. Needs the whole program at once."""
    trees = {name: _WithoutTypes().visit(ast.parse(text)) for name, text in sources.items()}
    _inline_constants(trees)
    return {name: _source(tree) for name, tree in trees.items()}


def _source(tree: ast.Module) -> str:
    # unparse writes `a, b = (c, d)`, and with those brackets a board allocates a tuple.
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_]) as value):
                node.value = ast.Name(ast.unparse(value)[1:-1])
    return ast.unparse(ast.fix_missing_locations(tree))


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


def _add_imported(tree: ast.Module, own: dict[str, int], all_: dict[str, dict[str, int]]) -> bool:
    """A constant that a module imports can be imported from it in turn. Returns if any is new."""
    before = len(own)
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            theirs = all_.get(statement.module or "", {})
            own |= {a.asname or a.name: theirs[a.name] for a in statement.names if a.name in theirs}
    return len(own) > before


def _inline_constants(trees: dict[str, ast.Module]) -> None:
    constants = {name: _constants(tree) for name, tree in trees.items()}
    while any(_add_imported(tree, constants[name], constants) for name, tree in trees.items()):
        pass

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
