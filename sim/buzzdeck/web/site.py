"""Every file that a phone loads, in memory."""

import gzip
import json
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.maker import bundle, libraries, selection
from buzzdeck.packs.in_use import overlay_in_use
from buzzdeck.web import art, npm, runtime, spellings

_WEB = Path(__file__).resolve().parent
_BIG_SCREEN = ("screen", "invitation")  # how its files' names start
HOSTS = "host"  # and how those start that only a quiz's host is given
_FOR_BOARDS = ("boards/", "lib/adafruit_display")


def page_files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted((_WEB / "page").iterdir())}


def site_files(linked: bool) -> dict[str, bytes]:
    """By name. A `linked` page looks for a relay beside itself, and has a big screen."""
    try:
        vm, pictures = runtime.files(), art.files()
    except npm.Missing as error:
        raise UsageError(str(error)) from None
    files = {name: data for name, data in page_files().items() if not name.startswith(HOSTS)}
    if linked:
        files["index.html"] = files["index.html"].replace(b"<body>", b"<body data-linked>")
    else:
        files = {name: data for name, data in files.items() if not name.startswith(_BIG_SCREEN)}
    # The page unpacks these itself, so that they are small from any web host.
    files["micropython.bin"] = gzip.compress(vm["wasm"], mtime=0)
    files["drive.bin"] = gzip.compress(_drive(), mtime=0)
    files |= pictures
    files["spellings.bin"] = spellings.table()
    files["micropython.js"] = vm["mjs"]
    files["licences.txt"] = _licences()
    return files


def _drive() -> bytes:
    """A line of JSON with each file's path and size, and then their bytes."""
    paths = {
        n: path for n, path in selection.source_files().items() if not n.startswith(_FOR_BOARDS)
    }
    for folder in (_WEB / "phone", _WEB.parent / "describe"):
        for path in sorted(folder.rglob("*.py")):
            paths[f"buzzdeck/{path.relative_to(_WEB.parent).as_posix()}"] = path
    paths |= overlay_in_use()
    # A phone has memory to spare, so its tracebacks stay readable.
    files = bundle.for_micropython(bundle.compiled_apart(paths))
    sizes = {name: len(data) for name, data in files.items()}
    return json.dumps(sizes).encode() + b"\n" + b"".join(files.values())


def _licences() -> bytes:
    texts = libraries.licences(["lib/adafruit_ticks.py"])
    terms = texts["Buzzdeck"][texts["Buzzdeck"].index(b"Permission") :]
    texts["MicroPython"] = b"MIT License\n\nCopyright (c) 2013-2025 Damien P. George\n\n" + terms
    texts["Fluent Emoji"] = b"MIT License\n\nCopyright (c) Microsoft Corporation.\n\n" + terms
    texts["AnyAscii"] = spellings.licence()
    return libraries.in_one_text(texts)
