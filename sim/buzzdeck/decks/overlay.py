"""The modules that a deck replaces. Its names enter them only as quoted literals."""

from binascii import crc32

from buzzdeck.decks.deck import read_deck
from buzzdeck.decks.sheet import EASY_COUNT, SIDE, packed
from buzzdeck.packs.pack import Pack


def deck_overlay(pack: Pack) -> dict[str, bytes]:
    """Source, by its path on a drive or on a phone's. Raises UsageError."""
    pictures = read_deck(pack)
    sheet = packed(SIDE, SIDE, [picture.sprite for picture in pictures])
    spellings = ",".join(picture.oled for picture in pictures)
    whole_names = [picture.name for picture in pictures]
    art = f"SHEET = {sheet!a}\nNAMES = {spellings!a}\n"
    total = crc32(art.encode()) >> 2 or 1  # a board's small integers have 30 bits
    sources = {
        "lib/handheld/art/pictures.py": art,
        "engine/modes/picture_deck.py": "from engine import const\n\n"
        f"CUSTOM = const({total})\nEASY_ONLY = const({int(len(pictures) == EASY_COUNT)})\n",
        "buzzdeck/describe/picture_names.py": f"NAMES = {whole_names!a}\nARTICLE = ''\n",
    }
    return {path: source.encode() for path, source in sources.items()}
