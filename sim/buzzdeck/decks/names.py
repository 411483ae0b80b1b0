"""A picture's whole name, for phones, and its spelling on the OLED."""

import unicodedata

from anyascii import anyascii

from handheld.canvas import fit, text_width

_WIDEST = 62  # pixels: a miss shows two names side by side
_LONGEST = 40  # characters of a whole name
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # Unicode's categories


def tidied(name: str) -> str:
    """A Mac keeps an accent apart from its letter."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def spelling(name: str) -> str:
    """A board keeps all the names in one string, with commas between."""
    return " ".join(anyascii(name).replace(",", " ").split())


def name_fault(name: str) -> str:
    if not name.strip():
        return "the name is empty"
    if any(unicodedata.category(char) in _UNPRINTABLE for char in name):
        return f"the name {name!r} has a character that cannot be shown"
    if len(name) > _LONGEST:
        return f"the name is too long: it has {len(name)} characters, and about 13 fit the OLED"
    return ""


def spelling_fault(spelt: str) -> str:
    if not spelt.strip():
        return "the name has no letter that the OLED can show"
    if not (spelt.isascii() and spelt.isprintable()) or "," in spelt:
        return f"the OLED cannot show {spelt!r}: it takes plain ASCII, with no comma"
    if text_width(spelt) > _WIDEST:
        return f'the name is too long: the OLED has room for "{fit(spelt, _WIDEST)}" of "{spelt}"'
    return ""
