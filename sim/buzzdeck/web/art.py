"""The cards' art as one sheet of SVG symbols: the drawings, and the emoji that they use."""

import gzip
import re

from buzzdeck.decks import atlas
from buzzdeck.decks.sheet import FULL_COUNT
from buzzdeck.packs.in_use import packs_in_use
from buzzdeck.web import emoji

# Some browsers paint no pattern from a sheet that is `display: none`, so it has no size instead.
_SHEET = (
    '<svg xmlns="http://www.w3.org/2000/svg" class="card-sheet" width="0" height="0" '
    'aria-hidden="true"><defs>{}</defs></svg>'
)
_OUR_DECK = "".join(
    f'<symbol id="art-deck-{number}"><use href="#art-picture-{number}"/></symbol>'
    for number in range(FULL_COUNT)
)
_WRAPPING_AND_COMMENTS = re.compile(r"</?svg\b[^>]*>|<!--.*?-->", re.DOTALL)


def files() -> dict[str, bytes]:
    """By name: the sheet, and the pictures of a deck that is in use. Raises npm.Missing."""
    found, symbols = {}, ""
    for pack in packs_in_use():
        if pack.kind == "deck":
            found[atlas.FILE], symbols = atlas.atlas(pack)
    return found | {"art.bin": gzip.compress(sheet(symbols), mtime=0)}


def sheet(deck: str = "") -> bytes:
    """`deck` is symbols for the picture games, in place of our own. Raises npm.Missing."""
    parts = [f'<g id="emoji-{name}">{shape}</g>' for name, shape in emoji.shapes().items()]
    for path in sorted(emoji.DRAWINGS.glob("*.svg")):
        parts += _WRAPPING_AND_COMMENTS.sub("", path.read_text(encoding="utf-8")).split()
    return _SHEET.format(" ".join(parts) + (deck or _OUR_DECK)).encode()
