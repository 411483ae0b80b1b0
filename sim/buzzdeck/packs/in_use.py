"""The packs that this program has loaded. Python has one `engine`, so it has one set of them."""

import contextlib
import importlib.util
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from buzzdeck import describe
from buzzdeck.drive import DRIVE
from buzzdeck.packs.overlay import Overlay, module_at, overlay_for
from buzzdeck.packs.pack import Pack
from buzzdeck.portable.guarding import run_guarded


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        """Always from the source: cached bytecode would litter a pack, and miss a quick save."""
        run_guarded(Path(self.path), module)


class _Finder:
    def __init__(self, packs: Sequence[Pack], overlay: Overlay) -> None:
        self.packs, self.overlay = tuple(packs), overlay
        self.modules = {module_at(n): path for n, path in overlay.items() if n.endswith(".py")}
        self.packs_own = {module_at(name) for pack in packs for name in pack.code()}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = str(self.modules[name])
        return importlib.util.spec_from_file_location(name, file, loader=_Loader(name, file))


def _finder() -> _Finder:
    return next((each for each in sys.meta_path if isinstance(each, _Finder)), _Finder((), {}))


def packs_in_use() -> tuple[Pack, ...]:
    return _finder().packs


def games_in_use() -> list[Pack]:
    return [pack for pack in packs_in_use() if pack.kind == "game"]


def overlay_in_use() -> Overlay:
    return dict(_finder().overlay)


def file_on_drive(name: str) -> Path:
    return _finder().overlay.get(name, DRIVE / name)


@contextlib.contextmanager
def using(packs: Sequence[Pack]) -> Iterator[None]:
    """Meanwhile this program's imports, new simulated handhelds and bundles have just these."""
    before = _finder()
    try:
        use(packs, overlay_for(packs))
        yield
    finally:
        use(before.packs, before.overlay)


def use(packs: Sequence[Pack], overlay: Overlay) -> None:
    """From now on, in place of those in use. Their files are read afresh."""
    old, new = _finder(), _Finder(packs, overlay)
    others = [each for each in sys.meta_path if each is not old]
    sys.meta_path[:] = [new, *others] if packs else others
    for name in old.modules | new.modules:
        if name not in sys.modules:
            continue
        if name in old.packs_own | new.packs_own:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            vars(sys.modules[package]).pop(child, None)
        else:  # one of ours is run again in place, since others hold its functions
            importlib.reload(sys.modules[name])
    describe.forget()
