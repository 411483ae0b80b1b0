"""Finds the parameters and `_private` attributes that scope proves nothing else can name."""

import ast
import re
from collections import defaultdict

from buzzdeck.maker.weld.exposure import Exposure
from buzzdeck.maker.weld.naming import Naming
from buzzdeck.maker.weld.program import Foreign, Program
from buzzdeck.maker.weld.scopes import Function, Symbol

_PRIVATE = re.compile(r"_[^_]")


def name_locals(
    program: Program, exposure: Exposure, naming: Naming, theirs: list[ast.AST]
) -> None:
    """A board keeps the names of parameters and inner functions, but of no other local.

    `theirs` are the nodes of the libraries, which may call a function that they are given.
    """
    keywords = [node for node in program.nodes + theirs if isinstance(node, ast.keyword)]
    spread = [each for each in keywords if not each.arg and each in program.scopes.parent]
    if exposure.any_parameter or not all(_passes_known_keywords(program, each) for each in spread):
        return
    by_keyword = {each.arg for each in keywords} | {"self"}  # which every firmware has already
    kinds = (ast.arg,) if exposure.function_names else (ast.arg, ast.FunctionDef)
    for scope in program.scopes.inside.values():
        module = program.modules[scope.module]
        if not scope.parent or scope.is_class or module.verbatim or module in exposure.listed:
            continue
        for symbol in scope.symbols.values():
            named = [each for each in symbol.bindings if not isinstance(each, ast.Name)]
            if named and all(isinstance(each, kinds) for each in named):
                if symbol.name not in by_keyword and not symbol.shared:
                    slot = naming.slot()
                    slot.nodes += symbol.bindings + symbol.reads
                    for node in slot.nodes:
                        naming.see_from(slot, program.scopes.around[node], scope)


def _passes_known_keywords(program: Program, spread: ast.keyword) -> bool:
    """A `**` that goes to the firmware, or only passes on what its function was given."""
    scopes = program.scopes
    call, symbol = scopes.parent[spread], scopes.symbol.get(spread.value)
    if isinstance(call, ast.Call) and isinstance(program.meaning(call.func), Foreign):
        return True
    if not (symbol and isinstance(symbol.scope.node, Function | ast.Lambda)):
        return False
    spreads = [scopes.parent[read] for read in symbol.reads]
    untouched = all(isinstance(each, ast.keyword) and not each.arg for each in spreads)
    return untouched and bool(symbol.binding) and symbol.binding is symbol.scope.node.args.kwarg


def name_attributes(
    program: Program, exposure: Exposure, naming: Naming, theirs: list[ast.AST]
) -> None:
    """Each spelling gets one name in the whole program. Two share it if no object can have both."""
    if exposure.any_attribute:
        return
    spelt: dict[str, list[ast.AST]] = defaultdict(list)
    used_by: dict[ast.AST, set[str]] = defaultdict(set)
    pinned = _spelt_elsewhere(program, theirs)
    for node in program.nodes:
        symbol = program.scopes.symbol.get(node)
        if isinstance(node, ast.Attribute) and _PRIVATE.match(node.attr):
            name, kind = node.attr, program.class_of_self(node.value)
        elif symbol and symbol.scope.is_class and _PRIVATE.match(symbol.name):
            name = symbol.name
            kind = symbol.scope.node if _may_respell(program, exposure, symbol) else None  # type: ignore[assignment]
        else:
            continue
        spelt[name].append(node)
        if kind and not program.module_of(node).verbatim:
            used_by[kind].add(name)
        else:
            pinned.add(name)
    classes = [node for node in program.nodes if isinstance(node, ast.ClassDef)]
    loose = (
        set(classes)
        if _mixes_classes(program)
        else _loose_classes(program) | exposure.loose_classes
    )
    rooms: dict[str, list[ast.ClassDef]] = defaultdict(list)
    anywhere = set()
    for kind in classes:
        lineage = program.lineage(kind)
        for name in set().union(*(used_by[each] for each in lineage)):
            rooms[name].append(kind)
            if any(_is_open(program, exposure, each) for each in lineage):
                pinned.add(name)
            elif loose.intersection(lineage):
                anywhere.add(name)
    for name, nodes in spelt.items():
        # One that is never set is a slip of the pen, and its error should say which.
        if name not in pinned and any(
            not isinstance(getattr(n, "ctx", None), ast.Load) for n in nodes
        ):
            slot = naming.slot(*(classes if name in anywhere else rooms[name]))
            slot.nodes += nodes
            slot.rooms += [program.scopes.around[n] for n in nodes if n in program.scopes.symbol]


def _spelt_elsewhere(program: Program, theirs: list[ast.AST]) -> set[str]:
    found = {node.attr for node in theirs if isinstance(node, ast.Attribute)}
    for node in program.nodes + theirs:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.update(re.findall(r"\w+", node.value))
        elif isinstance(node, ast.keyword) and node.arg:
            found.add(node.arg)
    return found


def _may_respell(program: Program, exposure: Exposure, symbol: Symbol) -> bool:
    kinds = (ast.Name,) if exposure.function_names else (ast.Name, ast.FunctionDef)
    listed = program.modules[symbol.scope.module] in exposure.listed
    simple = all(isinstance(each, kinds) for each in symbol.bindings)
    return simple and not (listed or program.scopes.hides_another(symbol))


def _is_open(program: Program, exposure: Exposure, kind: ast.ClassDef) -> bool:
    """Whether code that cannot be seen has a hand in its objects' attributes."""
    ours = all(program.class_meant(base) or program.builtin(base) for base in kind.bases)
    return not ours or bool(kind.keywords or kind.decorator_list) or kind in exposure.probed_classes


def _loose_classes(program: Program) -> set[ast.ClassDef]:
    """Those whose methods might be put to work on an object of another class."""
    found = set()
    for node in program.nodes:
        if isinstance(node, ast.ClassDef) and not program.scopes.symbol[node].binding:
            found.add(node)
        elif (kind := program.class_meant(node)) and not _is_a_plain_use(program, node, kind):
            found.add(kind)
    return found


def _is_a_plain_use(program: Program, node: ast.AST, kind: ast.ClassDef) -> bool:
    parent = program.scopes.parent[node]
    match parent:
        case ast.ClassDef() | ast.ExceptHandler() | ast.Raise():
            return True
        case ast.Call(callee):
            return callee is node or program.builtin(callee) in ("isinstance", "issubclass")
        case ast.Attribute(_, name, ast.Load()):
            bindings = [each.binding for each in program.attributes(kind) if each.name == name]
            if bindings and all(
                isinstance(b, ast.Name) or getattr(b, "decorator_list", 0) for b in bindings
            ):
                return True
            call = program.call_of(parent)
            caller = program.class_of_self(call.args[0]) if call and call.args else None
            return bool(caller and kind in program.lineage(caller))
    return False


def _mixes_classes(program: Program) -> bool:
    """Whether it takes a class from an object, or from anywhere, for more than making another."""
    for node in program.nodes:
        match node:
            case ast.ClassDef(bases=[_, _, *_] as bases) if not all(
                map(program.class_meant, bases)
            ):
                return True
            case ast.Call(callee, [_, *more]) if program.builtin(callee) == "type":
                if more or not _only_makes_or_names(program, node):
                    return True
            case ast.Attribute(_, "__class__" | "__bases__" | "__func__"):
                if not _only_makes_or_names(program, node):
                    return True
    return False


def _only_makes_or_names(program: Program, node: ast.AST) -> bool:
    parent = program.scopes.parent[node]
    named = isinstance(parent, ast.Attribute) and parent.attr == "__name__"
    return named or isinstance(parent, ast.Compare) or bool(program.call_of(node))
