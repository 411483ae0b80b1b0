"""Assembles, in memory, everything that goes on a drive."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from buzzdeck.drive import DRIVE, device_files
from buzzdeck.maker.compiler import compile_for_circuitpython, parse_source
from buzzdeck.maker.libraries import library_files, licence_files
from buzzdeck.maker.profiles import Board
from buzzdeck.maker.settings_template import settings_template
from buzzdeck.maker.shrink import shrink
from handheld.boot.prints import KEPT, fingerprints

# CircuitPython runs these by name, and only as source.
ENTRY_POINTS = ("boot.py", "code.py", "safemode.py")


@dataclass(frozen=True)
class Bundle:
    board: Board
    files: dict[str, bytes]  # by path on the drive
    settings: bytes  # apart from `files`, because it belongs to the maker once written
    sources: dict[str, bytes]  # each module's .py, to recognise one that was copied by hand


def source_files() -> dict[str, Path]:
    """Our modules and Adafruit's, by the path of their .py on the drive."""
    return {path.relative_to(DRIVE).as_posix(): path for path in device_files()} | library_files()


def make_bundle(board: Board, source: bool = False, own_compiler: Path | None = None) -> Bundle:
    """Compile for `board`. Blinka runs on CPython, so it always gets source."""
    paths = source_files()
    if board.install != "serial":  # only a board with no USB drive starts Bluetooth
        del paths["boot.py"]
    sources = {name: path.read_bytes() for name, path in paths.items()}
    files = dict(sources)
    if not (source or board.runs_blinka):
        files = {name: sources[name] for name in ENTRY_POINTS if name in paths}
        files |= compiled(paths, own_compiler)
    files |= licence_files(paths)
    files["licenses/buzzdeck.txt"] = (DRIVE / "LICENSE").read_bytes()
    return Bundle(board, files, settings_template(board), sources)


def compiled(paths: dict[str, Path], own_compiler: Path | None = None) -> dict[str, bytes]:
    """Ours are shrunk as one program, so files from two bundles must never be mixed."""
    # A profile is read through getattr, so it stays as it is written.
    ours = [name for name in paths if not name.startswith(("lib/adafruit_", "boards/"))]
    for name in ours:
        parse_source(paths[name])  # so that a syntax error names the maker's file and line
    shrunk = shrink({_module_name(name): paths[name].read_text("utf-8") for name in ours})
    files = {KEPT: fingerprints(lambda name: paths[name].read_bytes() if name in paths else b"")}
    with tempfile.TemporaryDirectory() as folder:
        for name, path in paths.items():
            if name in ENTRY_POINTS:
                continue
            if name in ours:
                path = Path(folder, name.replace("/", "."))
                path.write_text(shrunk[_module_name(name)], "utf-8")
            # Tracebacks give this, and a board keeps it in RAM for good.
            shown = name.removeprefix("lib/").removeprefix("handheld/")
            files[twin(name)] = compile_for_circuitpython(path, shown, own_compiler)
    return files


def for_micropython(paths: dict[str, Path]) -> dict[str, bytes]:
    """The same compiled files, with the one byte that MicroPython wants back."""
    files = compiled(paths).items()
    return {name: b"M" + data[1:] if name.endswith(".mpy") else data for name, data in files}


def _module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def twin(path: str) -> str:
    """`x.mpy` for `x.py`, and the reverse. Any other path is its own twin."""
    if path in ENTRY_POINTS:
        return path
    stem, _, suffix = path.rpartition(".")
    return {"py": f"{stem}.mpy", "mpy": f"{stem}.py"}.get(suffix, path)
