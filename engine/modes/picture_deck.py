"""Which pictures the picture games use. A pack that holds a deck replaces this file."""

from engine import const

CUSTOM = const(0)  # a pack's is a sum of its pictures, so its games have other fingerprints
EASY_ONLY = const(0)  # it has 31 pictures, not 57
