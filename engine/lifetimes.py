"""How long each module stays in RAM. Nothing else lets one go.

A module is loaded by its first import, and belongs to one of the sets below until that set is
released. A bundle joins into one file only modules of the same set. The sets leave out
`handheld.`, and a name that ends in a dot stands for whatever else its package holds. A module
that no set names stays always.
"""

import sys

if False:  # for annotations only
    from typing import Any

ALWAYS = " pages.page art.font art.marks engine.modes.reflex "
# Until the first page opens.
BOOT = " boot boot. boards boards. adafruit_display_text adafruit_display_text. "
# Until the page changes.
PAGE = " pages. screens. art. help records crc16 link.extra. engine.autoplay "
# Until a match's page opens.
MENUS = " pages.menu link.extra.orders engine.newgame engine.options "
# Until another mode is loaded.
MATCH = " engine.modes. link.host.referee link.host.patient "
# Until a page opens on a handheld that is not the host.
HOSTING = " link.host. "


def load(name: str) -> "Any":
    """For a module that is chosen by name. Import any other, so that its types are checked."""
    # With a from-list this returns the module itself. A board keeps built-ins out of sys.modules.
    return __import__(name, None, None, ("__name__",))


def set_of(module: str) -> str:
    module = module.replace("handheld.", "")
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
