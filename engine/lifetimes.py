"""How long each module stays in RAM. Nothing else lets one go.

A module is loaded by its first import, and belongs to one of the sets below until that set is
released. A bundle joins into one file only modules of the same set. A name that ends in a dot
stands for whatever else its package holds, and a module that no set names stays always.
"""

import sys

if False:  # for annotations only
    from typing import Any

ALWAYS = " handheld.pages.page handheld.art.font handheld.art.marks "
# Until the first page opens.
BOOT = " handheld.boot handheld.boot. boards boards. adafruit_display_text adafruit_display_text. "
# Until the page changes.
PAGE = (
    " handheld.pages. handheld.screens. handheld.art. handheld.help handheld.records"
    " handheld.crc16 handheld.link.probe handheld.link.host.founding engine.autoplay "
)
# Until a match's page opens.
MENUS = (
    " handheld.pages.menu handheld.link.readiness handheld.link.host.dealer"
    " handheld.link.host.scorer engine.newgame engine.options "
)
# Until another mode is loaded.
MATCH = " engine.modes. handheld.link.host.referee "
# Until a page opens on a handheld that is not the host.
HOSTING = " handheld.link.host. "


def load(name: str) -> "Any":
    """For a module that is chosen by name. Import any other, so that its types are checked."""
    # With a from-list this returns the module itself. A board keeps built-ins out of sys.modules.
    return __import__(name, None, None, ("__name__",))


def set_of(module: str) -> str:
    for name in (" %s " % module, " %s. " % module.rpartition(".")[0]):
        for members in (ALWAYS, BOOT, PAGE, MENUS, MATCH, HOSTING):
            if name in members:
                return members
    return ALWAYS


def _release(sets: list[str]) -> None:
    """Forget their modules, so that each one's RAM is freed once nothing uses it."""
    for name in list(sys.modules):
        if set_of(name) in sets:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], child)


def between_pages(for_a_match: bool, hosting: bool) -> None:
    sets = [BOOT, PAGE]
    if for_a_match:
        sets.append(MENUS)
    if not hosting:
        sets.append(HOSTING)
    _release(sets)


def before_a_mode(module: str) -> None:
    """Only one is loaded at a time."""
    if "engine.modes." + module not in sys.modules:
        _release([MATCH])
