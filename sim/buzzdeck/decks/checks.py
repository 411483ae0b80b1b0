"""`buzzdeck check` on a deck."""

from PIL import Image

from buzzdeck.check.fault import Fault
from buzzdeck.decks.deck import DeckError, colour_picture, read_deck
from buzzdeck.decks.preview import preview, warnings
from buzzdeck.packs.pack import Pack


def check_deck(pack: Pack) -> tuple[list[Fault], list[str], Image.Image | None]:
    """Its faults; or else notes, and its preview."""
    try:
        pictures = read_deck(pack)
    except DeckError as error:
        return [Fault(error.file, *fault) for fault in error.faults], [], None
    tiles = {picture: colour_picture(pack, picture) for picture in pictures}
    notes = warnings(tiles) or [f"No two of its {len(pictures)} pictures look alike on the OLED"]
    return [], notes, preview(tiles)
