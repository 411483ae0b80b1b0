"""Gives each simulated handheld its own modules, and only those that its board has."""

import __future__

import ast
import builtins
import functools
import importlib.util
import marshal
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.hardware.processor import add_meter
from buzzdeck.maker.manifest import MANIFEST, decode
from buzzdeck.portable.guarding import add_guards, give_guard, parsed
from buzzdeck.portable.homes import Home, home_of


@functools.cache
def _compiled(path: Path, saved_at: int, name: str, home: Home | None) -> bytes:
    """Marshalled, for each handheld to load a copy of its own.

    Python tunes code to the classes and globals that it meets, and is slower if they keep changing.
    """
    # Adafruit's libraries count on a board dropping annotations. Ours also run on a Raspberry Pi,
    # which evaluates them.
    flags = __future__.annotations.compiler_flag if name.startswith("adafruit_") else 0
    tree = ast.parse("") if path.is_dir() else parsed(path, name)
    nodes = list(ast.walk(tree))
    add_meter(tree, nodes)
    add_guards(tree, nodes, home)  # after the meter, as a board spends no time on them
    return marshal.dumps(compile(tree, str(path), "exec", flags, dont_inherit=True))


def _is_for_another_board(drive: Path, board: str) -> bool:
    record = drive / MANIFEST
    manifest = decode(record.read_bytes()) if record.is_file() else None
    return bool(manifest and board and manifest.board != board)


@functools.cache
def _locate(
    drive: Path, name: str, installed_libraries: bool, borrows: bool = False
) -> Path | None:
    roots = [drive, drive / "lib"]
    if borrows and name.startswith(("boards.", "handheld.drivers.")):
        roots += [DRIVE, DRIVE / "lib"]
    top = name.partition(".")[0]
    if top == "buzzdeck":  # a phone's own Python
        roots += [drive / "sim", Path(__file__).parents[2]]
    if installed_libraries and top.startswith("adafruit_"):
        spec = importlib.util.find_spec(top)
        if spec and spec.origin:
            roots.append(Path(spec.origin).parents[bool(spec.submodule_search_locations)])
    for root in roots:
        base = root.joinpath(*name.split("."))
        for path in (base / "__init__.py", base.with_suffix(".py")):
            if path.is_file():
                return path
    # A folder with no __init__ is a package too.
    folders = [root.joinpath(*name.split(".")) for root in roots[:2]]
    return next((each for each in folders if each.is_dir()), None)


class Importer:
    """`natives` makes a built-in module by name, or returns None if the board has no such module.

    Each of `loaded` may adjust a module once it has run. A drive that carries Adafruit's
    libraries, as a bundle does, gets none from this computer. A bundle for another `board` borrows
    this one's profile and drivers. The files of `overlay` hide the drive's.
    """

    def __init__(
        self,
        drive: Path,
        natives: Callable[[str], Any],
        overrides: dict[str, Any],
        loaded: Sequence[Callable[[ModuleType], None]] = (),
        platform: str = "",
        board: str = "",
        overlay: Mapping[str, Path] | None = None,
    ) -> None:
        self.drive, self.natives, self.loaded = drive, natives, loaded
        self.installed_libraries = _locate(drive, "adafruit_ticks", False) is None
        self._borrows = _is_for_another_board(drive, board)
        self._overlay = overlay or {}
        self.modules: dict[str, Any] = {}
        self.sys = SimpleNamespace(
            modules=self.modules, path=["", "/lib"], executable="", argv=[], platform=platform
        )
        self.builtins = {**vars(builtins), "__import__": self._import, **overrides}
        self.sys.maxsize, self.sys.byteorder = 2**31 - 1, "little"
        self._own = {"sys": self.sys, "builtins": SimpleNamespace(**self.builtins)}

    def load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        parent, _, child = name.rpartition(".")
        package = self.load(parent) if parent else None
        native = self._own.get(name) or self.natives(name)
        if native is not None:  # which a board leaves out of sys.modules
            return native
        module = self._run(name)
        if package is not None:
            setattr(package, child, module)
        return module

    def _run(self, name: str) -> ModuleType:
        file = name.replace(".", "/") + ".py"
        path = self._overlay.get(file) or self._overlay.get("lib/" + file)
        path = path or _locate(self.drive, name, self.installed_libraries, self._borrows)
        if path is None:
            raise ImportError(f"no module named '{name}'", name=name)
        module = self.modules[name] = ModuleType(name)
        module.__dict__["__builtins__"] = self.builtins
        module.__package__ = name if path.name == "__init__.py" else name.rpartition(".")[0]
        home = home_of(name, on_a_board=self.sys.platform != "linux")
        give_guard(module, home)
        try:
            code = _compiled(path, path.stat().st_mtime_ns, name, home)
            exec(marshal.loads(code), module.__dict__)
        except BaseException:
            del self.modules[name]
            raise
        for adjust in self.loaded:
            adjust(module)
        return module

    def _import(
        self, name: str, scope: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level:
            name = importlib.util.resolve_name("." * level + name, scope["__package__"])
        module = self.load(name)
        for child in names or ():
            if child not in ("__name__", "*") and not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if names else self.load(name.partition(".")[0])
