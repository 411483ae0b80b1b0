"""Exchanges the names that our device code defines for names that cost a board less.

Names in the firmware are free, so ours borrow those that the program does not use. Names that
cannot meet, such as two functions' arguments, share one. A name stays if a string or keyword
spells it, or if it might belong to something that is not ours.
"""

import ast
import builtins
import itertools
import string
from collections.abc import Iterator

Trees = dict[str, ast.Module]
Site = tuple[ast.AST, str]  # a node, and its field that holds a name

# Only these touch the firmware's objects and Adafruit's, or are not compiled with the rest.
_FOREIGN = ("code", "safemode", "handheld.boot", "handheld.drivers")
_BUILT_IN = {name for kind in (builtins, str, bytes, list, dict, set, int) for name in dir(kind)}

_GLOBALS = 16  # spare names set aside for a module's private globals

# Any unused name is correct here. One that a firmware lacks only saves nothing. Names of
# errors are left out, since they would mislead in a traceback.
_IN_FIRMWARE = """
errno errorcode math acos asin atan atan2 ceil copysign cos degrees exp fabs floor fmod frexp
isfinite isinf isnan ldexp log modf pi radians sin sqrt tan trunc acosh asinh atanh cosh sinh tanh
erf erfc expm1 gamma lgamma log10 log2 callable classmethod compile complex dir eval exec filter
float frozenset globals hash id input issubclass iter locals oct pow property repr reversed round
slice tuple center copy decode endswith extend find format fromkeys intersection isdisjoint
islower isspace issubset issuperset isupper partition popitem rfind rindex rpartition rsplit sort
splitlines union difference difference_update intersection_update symmetric_difference discard
symmetric_difference_update throw close flush readline readlines seek tell getvalue StringIO
BytesIO collections OrderedDict namedtuple deque popleft appendleft array struct calcsize pack
pack_into unpack_from binascii hexlify unhexlify a2b_base64 b2a_base64 json dump dumps loads
random getrandbits randint randrange uniform choice disable enable isenabled mem_alloc byteorder
exit implementation maxsize platform stderr stdin stdout version version_info getcwd listdir mkdir
rmdir stat statvfs unlink sep args builtins function generator iterator module closure bound_method
getter setter deleter real imag fromhex io re compile match search group sub span localtime mktime
bytecode mem_info opt_level stack_use micropython select poll register unregister modify ipoll
chdir sync umount mount ilistdir getenv uname sleep_ms time_ns argv exc_info heapq crc32 isalpha
""".split()


def _sites(node: ast.AST) -> Iterator[Site]:
    for each in ast.walk(node):
        if isinstance(each, ast.Name):
            yield each, "id"
        elif isinstance(each, ast.Attribute):
            yield each, "attr"
        elif isinstance(each, ast.arg):
            yield each, "arg"
        elif isinstance(each, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler, ast.alias)):
            yield each, "name"
            if getattr(each, "asname", None):
                yield each, "asname"


def _names(sites: Iterator[Site] | list[Site]) -> set[str]:
    return {getattr(*site) for site in sites}


def _apply(sites: Iterator[Site] | list[Site], renames: dict[str, str]) -> None:
    for node, field in list(sites):
        setattr(node, field, renames.get(getattr(node, field), getattr(node, field)))


def _bound_in(body: list[ast.stmt]) -> Iterator[Site]:
    for statement in body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            yield statement, "name"
        elif isinstance(statement, ast.Assign):
            for target in statement.targets:
                yield from (site for site in _sites(target) if site[1] == "id")


def _on_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _members(tree: ast.Module) -> Iterator[Site]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            yield from _bound_in(node.body)
        elif _on_self(node):
            yield node, "attr"


def _reached_from_outside(tree: ast.Module) -> set[str]:
    return _names([s for s in _sites(tree) if s[1] == "attr" and not _on_self(s[0])]) | {
        node.name for node in ast.walk(tree) if isinstance(node, ast.alias)
    }


def _ancestors(name: str, trees: Trees) -> set[str]:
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


class _Renamer:
    def __init__(self, trees: Trees) -> None:
        self.trees = trees
        nodes = [node for tree in trees.values() for node in ast.walk(tree)]
        self.fixed = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self"}
        self.fixed |= {str(node.value) for node in nodes if isinstance(node, ast.Constant)}
        taken = self.fixed.union(*(_names(_sites(tree)) for tree in trees.values()))
        self.fixed |= {name for name in taken if name and name.startswith("__")}
        self.exposed = set().union(*map(_reached_from_outside, trees.values()))
        short = itertools.product(string.ascii_uppercase, string.ascii_letters)
        spare = dict.fromkeys([*_IN_FIRMWARE, *map("".join, short)])
        self.spare = [name for name in spare if name not in taken]
        self.shared = 0  # how many spare names the local renames have used

    def _give(self, names: set[str], avoid: set[str]) -> dict[str, str]:
        free = (name for name in self.spare if name not in avoid)
        renames = dict(zip(sorted(names - self.fixed), free))
        self.shared = max([self.shared] + [self.spare.index(new) + 1 for new in renames.values()])
        return renames

    def members(self) -> None:
        """Those that are only ever reached through `self`."""
        ancestors = {name: _ancestors(name, self.trees) for name in self.trees}
        given: dict[str, dict[str, str]] = {}
        for name in sorted(self.trees, key=lambda name: len(ancestors[name])):
            sites = list(_members(self.trees[name]))
            renames = {old: new for up in ancestors[name] for old, new in given[up].items()}
            # A class body also reads the module's globals, which take the first few spare names.
            avoid = {*renames.values(), *self.spare[:_GLOBALS]}
            renames |= self._give(_names(sites) - self.exposed - set(renames), avoid)
            given[name] = renames
            _apply(sites, renames)

    def globals_and_arguments(self, tree: ast.Module) -> None:
        variables = [site for site in _sites(tree) if site[1] in ("id", "arg")]
        read = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Load}
        definitions = list(_bound_in(tree.body))
        private = sorted(_names(definitions) & read - self.exposed - self.fixed)[:_GLOBALS]
        _apply(definitions + variables, self._give(set(private), set()))
        bodies = [tree.body] + [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
        for function in (n for body in bodies for n in body if isinstance(n, ast.FunctionDef)):
            sites = [site for site in _sites(function) if site[1] in ("id", "arg")]
            arguments = _names([site for site in sites if site[1] == "arg"])
            _apply(sites, self._give(arguments, _names(sites)))

    def everything_else(self) -> None:
        """One new name throughout, for each that several modules use. The engine's come first."""
        foreign = _BUILT_IN | {part for name in self.trees for part in name.split(".")}
        defined: dict[str, None] = {}
        for name, tree in sorted(self.trees.items(), key=lambda pair: _priority(pair[0])):
            if name.startswith(_FOREIGN):
                foreign |= _reached_from_outside(tree) | _names(_members(tree))
                foreign |= _names(_bound_in(tree.body))
            defined |= dict.fromkeys(sorted(_names([*_bound_in(tree.body), *_members(tree)])))
        ours = [name for name in defined if name in self.exposed - foreign - self.fixed]
        renames = dict(zip(ours, self.spare[self.shared :]))
        for tree in self.trees.values():
            _apply(_sites(tree), renames)


def _priority(module: str) -> tuple[int, str]:
    """Modules that are always in RAM get the free names first."""
    return (not module.startswith("engine")) + module.count("."), module


def rename(trees: Trees) -> None:
    renamer = _Renamer(trees)
    renamer.members()
    for tree in trees.values():
        renamer.globals_and_arguments(tree)
    renamer.everything_else()
