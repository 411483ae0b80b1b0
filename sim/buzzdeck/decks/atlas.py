"""A deck's colour pictures as one download, and the SVG symbols that show its parts."""

import io

from PIL import Image

from buzzdeck.decks.deck import colour_picture, read_deck
from buzzdeck.decks.subject import TILE, squared
from buzzdeck.packs.pack import Pack

FILE = "deck.webp"
_COLUMNS = 8
_PITCH = TILE + 16  # so that no picture bleeds into the next as it is scaled


def atlas(pack: Pack) -> tuple[bytes, str]:
    """The file, which is always encoded afresh, and a symbol for each picture."""
    pictures = read_deck(pack)
    width, height = _COLUMNS * _PITCH, -(-len(pictures) // _COLUMNS) * _PITCH
    whole = Image.new("RGBA", (width, height))
    symbols = f'<image id="deck" href="{FILE}" width="{width}" height="{height}"/>'
    for number, picture in enumerate(pictures):
        x, y = number % _COLUMNS * _PITCH, number // _COLUMNS * _PITCH
        whole.paste(squared(colour_picture(pack, picture)), (x, y))
        symbols += (
            f'<symbol id="art-deck-{number}" viewBox="0 0 {TILE} {TILE}">'
            f'<svg width="{TILE}" height="{TILE}"><use href="#deck" x="{-x}" y="{-y}"/></svg>'
            "</symbol>"
        )
    file = io.BytesIO()
    whole.save(file, "WEBP", quality=75, alpha_quality=70, method=3)
    return file.getvalue(), symbols
