"""Assembles, in memory, everything that goes on a drive."""

from dataclasses import dataclass
from pathlib import Path

from buzzdeck.maker.compiler import compile_for_circuitpython
from buzzdeck.maker.libraries import in_one_text, licences
from buzzdeck.maker.manifest import Installed
from buzzdeck.maker.profiles import Board
from buzzdeck.maker.selection import ENTRY_POINTS, LIBRARY, files_for, source_files
from buzzdeck.maker.settings_template import settings_template
from buzzdeck.maker.welding import marked_units
from handheld.boot.connect import KEPT
from handheld.boot.prints import fingerprints


@dataclass(frozen=True)
class Bundle:
    board: Board
    files: dict[str, bytes]  # by path on the drive
    settings: bytes  # apart from `files`, because it belongs to the maker once written
    sources: dict[str, bytes]  # every module's .py, to recognise one that was copied by hand
    packs: tuple[Installed, ...] = ()


def make_bundle(
    board: Board, source: bool = False, own_compiler: Path | None = None, welded: bool = True
) -> Bundle:
    """Compile for `board`. Blinka runs on CPython, so it always gets source."""
    every = source_files()
    as_source = source or board.runs_blinka
    paths = files_for(board, every, as_source)
    files = {n: path.read_bytes() for n, path in paths.items() if as_source or n in ENTRY_POINTS}
    if not as_source:
        files |= (
            compiled_welded(paths, board, own_compiler)
            if welded
            else compiled_apart(paths, own_compiler)
        )
    files["licenses/all.txt"] = in_one_text(licences(paths))
    sources = {name: path.read_bytes() for name, path in every.items()}
    return Bundle(board, files, settings_template(board), sources)


def compiled_apart(paths: dict[str, Path], own_compiler: Path | None = None) -> dict[str, bytes]:
    """Each module as it was written, in a file of its own."""
    return _prints(paths) | _each_compiled(paths, own_compiler)


def compiled_welded(
    paths: dict[str, Path],
    board: Board,
    own_compiler: Path | None = None,
    entries: dict[str, tuple[str, ...]] | None = None,
) -> dict[str, bytes]:
    """`entries` are modules that something outside will import, with the names that it uses.

    Ours become one program, so files from two bundles must never be mixed.
    """
    units = marked_units(paths, board, own_compiler, entries)[0]
    libraries = {name: path for name, path in paths.items() if name.startswith(LIBRARY)}
    files = {twin(name): data for name, data in units.items()}
    return _prints(paths) | files | _each_compiled(libraries, own_compiler)


def _prints(paths: dict[str, Path]) -> dict[str, bytes]:
    return {KEPT: fingerprints(lambda name: paths[name].read_bytes() if name in paths else b"")}


def _each_compiled(paths: dict[str, Path], own_compiler: Path | None) -> dict[str, bytes]:
    files = {}
    for name in paths.keys() - ENTRY_POINTS:
        # Tracebacks give this, and a board keeps it in RAM for good.
        shown = name.removeprefix("lib/").removeprefix("handheld/")
        files[twin(name)] = compile_for_circuitpython(paths[name], shown, own_compiler)
    return dict(sorted(files.items()))


def for_micropython(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, with the one byte that MicroPython wants back."""
    return {n: b"M" + data[1:] if n.endswith(".mpy") else data for n, data in files.items()}


def twin(path: str) -> str:
    """`x.mpy` for `x.py`, and the reverse. Any other path is its own twin."""
    if path in ENTRY_POINTS:
        return path
    stem, _, suffix = path.rpartition(".")
    return {"py": f"{stem}.mpy", "mpy": f"{stem}.py"}.get(suffix, path)
