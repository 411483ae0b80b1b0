"""Welds and compiles Buzzdeck itself, for one board."""

from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.maker import landmarks
from buzzdeck.maker.compiler import check_source, compile_for_circuitpython, compile_text
from buzzdeck.maker.mpy import Compiled
from buzzdeck.maker.profiles import Board
from buzzdeck.maker.selection import ENTRY_POINTS, LIBRARY, files_for
from buzzdeck.maker.weld import Setting, Welded, weld
from engine.lifetimes import BOOT, MENUS, PAGE, set_of

# Any board that Buzzdeck can run on has these, and importing one does nothing else.
_FIRMWARE = (
    "adafruit_ticks binascii bitmaptools board busdisplay busio digitalio displayio gc io "
    "microcontroller micropython os struct supervisor sys terminalio time traceback"
).split()
# Start-up loads these for good, so each line becomes one file, with what it imports. The crash
# notice needs only the first two.
_ENGINE = ("engine.game", "engine.catalog", "engine.modes.reflex")
_PARTS = ("handheld.light", "handheld.power", "handheld.drivers.lamp", "handheld.drivers.panel")
_SAVED = ("handheld.saved",)
_LINK = ("handheld.link.node", "handheld.link.session", "handheld.link.added")
_APP = (
    "handheld.app",
    "handheld.canvas",
    "handheld.owner",
    "handheld.art.marks",
    "handheld.wording",
)
_HOST = ("handheld.link.host.host", "handheld.link.host.listing")
# A menu at a table asks for its orders as it opens.
_MENUS = ("handheld.pages.menu", "handheld.link.extra.orders")
# These add little to the first of each line, and are gone in a match.
_DOOR = tuple(f"handheld.link.extra.{name}" for name in ("door", "founding", "probe"))
_DEVICES = ("handheld.boot.devices", "handheld.boot.ssd1309")
_BOARDS_OWN = ("keys", "chip", "journal", "nvm", "battery", "divider", "gated", "gauge", "halved")
_READS_SOURCE = "lib/handheld/boot/prints.py"  # of which a welded drive has none
_IN_A_MATCH = (
    "handheld.screens.",
    "handheld.pages.play",
    "handheld.pages.race",
    "handheld.pages.turn",
)


def _is_gone_in_a_match(module: str) -> bool:
    return set_of(module) in (BOOT, MENUS, PAGE) and not module.startswith(_IN_A_MATCH)


def _setting_for(
    board: Board, libraries: list[str], entries: dict[str, tuple[str, ...]]
) -> Setting:
    own = [f"handheld.drivers.{name}" for name in _BOARDS_OWN if board.modules is not None]
    return Setting(
        verbatim=ENTRY_POINTS,
        entries=entries,
        loader="engine.lifetimes.load",
        firmware=_FIRMWARE + (board.modules or []),
        libraries=libraries,
        lifetime=set_of,
        passing=_is_gone_in_a_match,
        together=(_ENGINE, (*_PARTS, *own), _SAVED, _LINK, _APP, _HOST, _MENUS, _DOOR, _DEVICES),
    )


def welded_text(
    paths: dict[str, Path], board: Board, entries: dict[str, tuple[str, ...]] | None = None
) -> tuple[str, dict[str, Welded]]:
    """Our modules as they go to the compiler, and their label."""
    texts = {name: path.read_text("utf-8-sig") for name, path in paths.items()}
    texts.pop(_READS_SOURCE, None)
    libraries = [texts.pop(name) for name in paths if name.startswith(LIBRARY)]
    welded = weld(texts, _setting_for(board, libraries, entries or {}))
    return landmarks.label_for(board.id, welded), welded


def landmarks_for(board: Board) -> landmarks.Landmarks:
    """Of the bundle that it would get now. The same source always gives the same bundle."""
    return marked_units(files_for(board), board, None, None)[1]


def marked_units(
    paths: dict[str, Path],
    board: Board,
    own_compiler: Path | None,
    entries: dict[str, tuple[str, ...]] | None,
) -> tuple[dict[str, bytes], landmarks.Landmarks]:
    for path in paths.values():
        check_source(path, own_compiler)
    label, texts = welded_text(paths, board, entries)
    try:
        units = {name: compile_text(each.text, label, own_compiler) for name, each in texts.items()}
    except UsageError:
        for name, path in paths.items():  # so that the error names the maker's own file and line
            compile_for_circuitpython(path, name, own_compiler)
        raise
    return landmarks.mark(label, {name: _lean(data) for name, data in units.items()}, texts)


def _lean(data: bytes) -> bytes:
    compiled = Compiled(data)
    compiled.drop_unused_class_labels()
    compiled.drop_opening_mention()
    return compiled.encode()
