"""Loads a match's code once at boot, and lets it go again.

A board keeps every name that it has met, in tables that each double the last. A first match brings
it to one of 8 KiB, and a heap that has been in use may have no such piece. At boot it has.
"""

import gc

from engine.catalog import load, unload

_MODULES = (
    "pages.lobby pages.games pages.setup pages.play pages.race pages.turn pages.ceremony "
    "screens.rings link.host.host link.host.referee link.host.dealer"
)


def rehearse() -> None:
    for name in _MODULES.split():
        load("handheld." + name)
    for package in ("handheld.pages", "handheld.screens", "handheld.link.host", "engine.modes"):
        unload(package)
    gc.collect()
