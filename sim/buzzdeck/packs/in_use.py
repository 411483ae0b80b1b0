"""The packs that this program has loaded. Python has one `engine`, so it has one set of them."""

import contextlib
import importlib.util
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from typing import Any

from buzzdeck.drive import DRIVE
from buzzdeck.packs.overlay import Overlay, overlay_for
from buzzdeck.packs.pack import Pack


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> Any:
        """Always from the source: cached bytecode would miss two saves in one second."""
        return self.source_to_code(self.get_data(self.path), self.path)


class _Finder:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs, self.overlay = tuple(packs), overlay_for(packs)
        self.modules = {
            name.removeprefix("lib/").removesuffix(".py").replace("/", "."): path
            for name, path in self.overlay.items()
            if name.endswith(".py")
        }

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = str(self.modules[name])
        return importlib.util.spec_from_file_location(name, file, loader=_Loader(name, file))


def _finder() -> _Finder:
    return next((each for each in sys.meta_path if isinstance(each, _Finder)), _Finder(()))


def packs_in_use() -> tuple[Pack, ...]:
    return _finder().packs


def overlay_in_use() -> Overlay:
    return dict(_finder().overlay)


def file_on_drive(name: str) -> Path:
    return _finder().overlay.get(name, DRIVE / name)


@contextlib.contextmanager
def using(packs: Sequence[Pack]) -> Iterator[None]:
    """Meanwhile this program's imports, new simulated handhelds and bundles all have them."""
    finder = _Finder(packs)
    sys.meta_path.insert(0, finder)
    try:
        _refresh(finder)
        yield
    finally:
        sys.meta_path.remove(finder)
        _refresh(finder)


def _refresh(finder: _Finder) -> None:
    """One of our own modules is run again in place, since others hold its functions."""
    for name in finder.modules.keys() & sys.modules.keys():
        stem = name.replace(".", "/") + ".py"
        if (DRIVE / stem).is_file() or (DRIVE / "lib" / stem).is_file():
            importlib.reload(sys.modules[name])
        else:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            vars(sys.modules[package]).pop(child, None)
