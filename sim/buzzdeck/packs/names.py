"""What a pack may be called: its name is a module's, and a game's title is a row of a menu."""

import keyword
import re
from pathlib import Path

from buzzdeck.drive import DRIVE
from buzzdeck.errors import UsageError
from buzzdeck.packs.catalog_file import read_catalog
from handheld.canvas import text_width

# Where a game's files go on a drive, or on a phone's.
PLACES = {
    "rules.py": "engine/modes",
    "screen.py": "lib/handheld/screens",
    "description.py": "buzzdeck/describe/modes",
}
LONGEST_NAME = 20
WIDEST_TITLE = 103  # pixels, in the party's menu, after its tick box
_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_HOST = Path(__file__).resolve().parents[2]


def module_of(name: str) -> str:
    return name.replace("-", "_")


def check_name(name: str) -> None:
    """Of a game or a deck. Like the others here, it raises UsageError."""
    if not _NAME.fullmatch(name):
        raise UsageError(
            f"the name {name[:40]!r} must be small letters and digits, with - between words and "
            "a letter first, such as my-game"
        )
    if len(name) > LONGEST_NAME:
        raise UsageError(f"the name {name[:40]!r} is over {LONGEST_NAME} characters")


def check_game(name: str, title: str, drive: Path = DRIVE) -> None:
    """Whether a game could be added to this drive under these."""
    check_name(name)
    if keyword.iskeyword(name):
        raise UsageError(f"the name {name!r} is a word of Python's own; choose another")
    file = module_of(name) + ".py"
    places = [root / place for place in PLACES.values() for root in (drive, _HOST)]
    rows = read_catalog(drive).rows
    if name in [row[0] for row in rows] or any((place / file).exists() for place in places):
        raise UsageError(f"the name {name!r} is taken by a game or a part of one; choose another")
    _check_title(title)
    if title.lower() in [row[1].lower() for row in rows] + ["back"]:
        raise UsageError(f"the title {title!r} is in the menu of games already; choose another")


def _check_title(title: str) -> None:
    if not title.strip():
        raise UsageError("the title is empty")
    for char in title:
        if char == "," or not " " <= char <= "~":
            raise UsageError(
                f"the title cannot have {char!r}: a handheld takes ASCII, without commas"
            )
    if (width := text_width(title)) > WIDEST_TITLE:
        raise UsageError(
            f"the title {title[:40]!r} is {width} pixels wide, and a handheld's menus have room "
            f"for {WIDEST_TITLE}; shorten it"
        )
