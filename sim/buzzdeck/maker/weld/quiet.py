"""Which modules are *quiet*: loading one gives the same result at any time, and does nothing else.

Only a quiet module may be loaded sooner than it was, in another order, or not at all.
"""

import ast
import builtins
from collections.abc import Collection, Iterator

from buzzdeck.maker.weld.program import Foreign, Module, Program, imported_module
from buzzdeck.maker.weld.scopes import Import, Symbol

_IMMUTABLE = {f"builtins.{name}" for name in "abs bool bytes chr int len ord range str".split()}
_IMMUTABLE |= {"struct.calcsize", "micropython.const"}
_PURE = _IMMUTABLE | {
    f"builtins.{name}"
    for name in (
        "all any bytearray classmethod dict divmod enumerate frozenset list max min property "
        "reversed set sorted staticmethod sum tuple zip"
    ).split()
}
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.Pass)
_STEPS = (ast.Assign, ast.AugAssign, ast.Return, ast.If, ast.While, ast.For, ast.Pass)
_STEPS += (ast.Break, ast.Continue)  # type: ignore[assignment]
_MUTABLE = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.Call)


def quiet_modules(program: Program, unsure: set[Module], firmware: Collection[str]) -> set[Module]:
    """`firmware` has the foreign modules that are sure to be there, and are quiet themselves."""
    stored = {
        node.attr
        for node in program.nodes
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
    }
    needs: dict[Module, set[Module]] = {}
    for module in set(program.modules.values()) - unsure:
        imports = [each for each in module.tree.body if isinstance(each, Import)]
        foreign = {imported_module(each) for each in imports} - program.modules.keys()
        if all(name in firmware for name in foreign) and _is_plain(program, module):
            if _Loading(program, module, stored).is_harmless():
                needs[module] = {loaded for each in imports for loaded in program.loaded_by(each)}
                needs[module] |= set(program.packages_of(module.name))
    quiet: set[Module] = set()  # from the bottom up, which leaves out a circle of imports
    while ready := {module for module in needs.keys() - quiet if needs[module] <= quiet}:
        quiet |= ready
    return quiet


def _is_plain(program: Program, module: Module) -> bool:
    """Whether each global gets one value, from one statement, and every name is accounted for."""
    scopes = program.scopes
    for own in module.symbols.values():
        if not own.binding or hasattr(builtins, own.name) or own.name.startswith("__"):
            return False
    for node in module.nodes:
        symbol = scopes.symbol.get(node)
        match node:
            case ast.Name(name) if not symbol:
                if name.startswith("__") and name != "__import__" or not hasattr(builtins, name):
                    return False
            case ast.ImportFrom() if not program.imported(node) or not symbol:
                return False
            case ast.Import([ast.alias(name, None)]) if "." in name:
                return False
        if symbol and symbol.scope.is_class and scopes.hides_another(symbol):
            return False
    return all(
        isinstance(each, (*_DEFINITIONS, ast.Import, ast.ImportFrom)) for each in module.tree.body
    )


class _Loading:
    """Follows what runs as one module loads. Whatever it does not know, it takes for harmful."""

    def __init__(self, program: Program, module: Module, stored: set[str]) -> None:
        self._program, self._module, self._stored = program, module, stored
        self._checked: set[ast.AST] = set()

    def is_harmless(self) -> bool:
        body = self._module.tree.body
        return all(self._defines(each) for each in body if not isinstance(each, Import))

    def _defines(self, statement: ast.stmt) -> bool:
        program = self._program
        match statement:
            case ast.ClassDef(bases=bases, keywords=[], body=body, decorator_list=[]):
                known = all(program.class_meant(base) or program.builtin(base) for base in bases)
                hooked = any(s.name == "__init_subclass__" for s in program.attributes(statement))
                return known and not hooked and all(map(self._defines, body))
            case ast.FunctionDef(args=arguments, decorator_list=decorators):
                plain = all(
                    Foreign(f"builtins.{program.builtin(d)}").name in _PURE for d in decorators
                )
                return plain and self._runs(arguments)
        return isinstance(statement, ast.Assign | ast.Pass) and self._runs(statement)

    def _runs(self, code: ast.AST) -> bool:
        return all(map(self._may_run, ast.walk(code)))

    def _may_run(self, node: ast.AST) -> bool:
        program = self._program
        match node:
            case ast.stmt():
                return isinstance(node, _STEPS)
            case ast.Attribute(owner, _, ast.Store()):
                return bool(program.class_of_self(owner))
            case ast.Subscript(ctx=ast.Store()) | ast.NamedExpr() | ast.Yield() | ast.YieldFrom():
                return False
            case ast.Call(callee):
                return self._may_call(callee)
            case ast.Attribute(owner, name) if kind := program.class_meant(owner):
                values = [program.assigned(s) for s in program.attributes(kind) if s.name == name]
                return name not in self._stored and bool(values) and all(map(_is_settled, values))
            case ast.Name() | ast.Attribute():
                return self._may_read(node)
        return True

    def _may_read(self, node: ast.expr) -> bool:
        meant = self._program.meaning(node)
        if isinstance(meant, Foreign):  # a module is read only on the way to what it holds
            return meant.name in _PURE or isinstance(
                self._program.scopes.parent[node], ast.Attribute
            )
        if not isinstance(meant, Symbol):
            return True
        if isinstance(meant.binding, ast.FunctionDef):  # whoever gets it may call it
            return self._may_enter(meant.binding)
        if isinstance(meant.binding, ast.ClassDef):
            parent = self._program.scopes.parent[node]
            return isinstance(parent, ast.Attribute) or self._may_make(meant.binding)
        return (
            not meant.is_global or meant.scope.module == self._module.name or self._is_frozen(node)
        )

    def _is_frozen(self, node: ast.AST | None, within: tuple = ()) -> bool:
        """Whether nothing can change its value."""
        program = self._program
        match node:
            case ast.Constant():
                return True
            case ast.Subscript(whole):
                return self._is_frozen(whole, within)
            case ast.Tuple() | ast.BinOp() | ast.UnaryOp():
                parts = [n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]
                return all(self._is_frozen(each, within) for each in parts)
            case ast.Call(callee, arguments):
                meant = program.meaning(callee)
                if isinstance(meant, Foreign):
                    return meant.name in _IMMUTABLE
                return is_identity(meant) and all(
                    self._is_frozen(each, within) for each in arguments
                )
            case ast.Name() | ast.Attribute() if isinstance(meant := program.meaning(node), Symbol):
                return meant not in within and self._is_frozen(
                    program.assigned(meant), (meant, *within)
                )
        return False

    def _may_call(self, callee: ast.expr) -> bool:
        """What is called is also read, and its body is looked at then."""
        meant = self._program.meaning(callee)
        if isinstance(meant, Foreign):
            return meant.name in _PURE
        if isinstance(meant, Symbol):
            return isinstance(meant.binding, ast.FunctionDef | ast.ClassDef)
        if not isinstance(callee, ast.Attribute):
            return False
        methods = list(self._methods(callee))
        return self._is_frozen(callee.value) or bool(methods) and all(map(self._may_enter, methods))

    def _methods(self, callee: ast.Attribute) -> Iterator[ast.AST | None]:
        """What it can be, if its owner is an object that this module has just made."""
        program, owner = self._program, self._program.scopes.symbol.get(callee.value)
        made = owner and owner.scope.module == self._module.name and program.assigned(owner)
        if isinstance(made, ast.Call) and (kind := program.class_meant(made.func)):
            yield from (s.binding for s in program.attributes(kind) if s.name == callee.attr)

    def _may_make(self, kind: ast.ClassDef) -> bool:
        """An object of it. Any operator may then run its special methods."""
        program = self._program
        for symbol in program.attributes(kind):
            binding = symbol.binding
            if not isinstance(binding, ast.FunctionDef):
                if not _is_settled(program.assigned(symbol)):  # it may be a descriptor, or shared
                    return False
            elif symbol.name.startswith("__") and symbol.name not in ("__get__", "__set__"):
                if not self._may_enter(binding):
                    return False
            elif binding.decorator_list:
                return False
        return True

    def _may_enter(self, function: ast.AST | None) -> bool:
        if not isinstance(function, ast.FunctionDef) or function.decorator_list:
            return False
        if function in self._checked:
            return True
        self._checked.add(function)
        return all(map(_is_settled, function.args.defaults)) and all(map(self._runs, function.body))


def _is_settled(value: ast.expr | None) -> bool:
    """Whether it makes no container or object, which a later reader could find changed."""
    return bool(value and not any(isinstance(node, _MUTABLE) for node in ast.walk(value)))


def is_identity(meant: object) -> bool:
    """Whether it is `const`, or any other function that only returns its argument."""
    match meant:
        case Symbol(
            binding=ast.FunctionDef(
                args=given, body=[ast.Return(ast.Name(name))], decorator_list=[]
            )
        ):
            return ast.unparse(given) == name
    return meant == Foreign("micropython.const")
