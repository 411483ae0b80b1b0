"""Compiles device code to .mpy files.

PyPI's mpy-cross is MicroPython's. At the pinned version, CircuitPython's output differs only in
the first byte and in how `async` is compiled.
"""

import ast
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from buzzdeck.errors import UsageError

MPY_VERSION = 6  # the second byte of a file that CircuitPython 9 and 10 load


def compile_mpy(source: Path, name: str) -> bytes:
    """MicroPython's bytecode, starting with `M`. Tracebacks call the file `name`."""
    mpy_cross.fix_perms()
    return _run(mpy_cross.mpy_cross, source, name)


def compile_for_circuitpython(source: Path, name: str, own_compiler: Path | None = None) -> bytes:
    """Bytecode that CircuitPython accepts, from the pinned compiler or the maker's own."""
    if own_compiler:
        compiled = _run(str(own_compiler), source, name)
        if fault := header_fault(compiled):
            raise UsageError(f"--mpy-cross {own_compiler}: its output {fault}")
        return compiled
    check_source(source, None)
    return b"C" + compile_mpy(source, name)[1:]


def compile_text(text: str, name: str, own_compiler: Path | None = None) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "welded.py")
        source.write_text(text, "utf-8")
        if own_compiler:
            return compile_for_circuitpython(source, name, own_compiler)
        return b"C" + compile_mpy(source, name)[1:]


def check_source(source: Path, own_compiler: Path | None) -> None:
    """Raises UsageError for what is no Python, or what the pinned compiler would get wrong."""
    line = _line_with_async(source, read_source(source))
    if line and not own_compiler:
        raise UsageError(
            f"{source} line {line} uses async, which only CircuitPython's own compiler "
            "gets right; pass --mpy-cross PATH or --source"
        )


@cache
def _line_with_async(source: Path, text: bytes) -> int | None:
    tree = parse_source(source, text)
    nodes = ast.walk(tree) if b"async" in text else ()
    return next((node.lineno for node in nodes if isinstance(node, ast.AsyncFunctionDef)), None)


def header_fault(compiled: bytes) -> str | None:
    """Why CircuitPython 9 and 10 would refuse this file, as the end of a sentence."""
    if len(compiled) < 4 or compiled[:1] not in (b"C", b"M"):
        return "is not a compiled module"
    if compiled[:1] == b"M":
        return "is compiled for MicroPython, not CircuitPython"
    if compiled[1] != MPY_VERSION:
        return f"is .mpy format {compiled[1]}, but CircuitPython 9 and 10 load format {MPY_VERSION}"
    return None


def read_source(source: Path) -> bytes:
    try:
        return source.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {source}: {error.strerror}") from None


def parse_source(source: Path, text: bytes) -> ast.Module:
    try:
        return ast.parse(text)
    except SyntaxError as error:
        raise UsageError(f"{source} line {error.lineno}: {error.msg}") from None


def _run(compiler: str, source: Path, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "out.mpy"
        # -O3 leaves out line numbers, which cost RAM; --source keeps them.
        command = [compiler, "-s", name, "-o", str(output), "-O3", str(source)]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
            )
        except OSError as error:
            raise UsageError(
                f"cannot run {compiler}: {error.strerror}; --source needs no compiler"
            ) from None
        if result.returncode or not output.exists():
            reason = " ".join(result.stderr.split()) or "it wrote no file"
            reason = re.sub(r'^Traceback .* File ".*", (line \d+)', r"\1:", reason)
            raise UsageError(f"{Path(compiler).name} failed on {source}: {reason}")
        return output.read_bytes()
