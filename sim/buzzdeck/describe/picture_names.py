"""The pictures' whole names. A pack that holds a deck replaces this file."""

from handheld.art import pictures

NAMES = pictures.NAMES.split(",")
ARTICLE = "the "  # a pack's have none, as they may be people or verbs
