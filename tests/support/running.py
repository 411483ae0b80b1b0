"""Runs a small program, as it was written or welded, and returns what it printed."""

import importlib
import io
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from drives import put

from buzzdeck.maker.weld import Setting, weld


def welded(files, **setting):
    """The program's package has a module `start`, with a `main`, and may have a `loader`."""
    package = min(files).partition("/")[0]
    usual = {
        "entries": {f"{package}.start": ("main",)},
        "loader": f"{package}.loader.load",
        "firmware": ("gc", "sys"),
        "passing": lambda module: True,
    }
    return {path: each.text for path, each in weld(files, Setting(**usual | setting)).items()}


def printed(files):
    package, out = min(files).partition("/")[0], io.StringIO()
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(out):
        put(Path(folder), {path: text.encode() for path, text in files.items()})
        sys.path.insert(0, folder)
        try:
            importlib.import_module(f"{package}.start").main()
        except Exception as error:
            print(type(error).__name__)
        finally:
            sys.path.remove(folder)
            for name in [name for name in sys.modules if name.partition(".")[0] == package]:
                del sys.modules[name]
    return out.getvalue()
