"""Finds what a board would import in place of our modules.

It looks in the drive's root before lib/, and takes a folder before a file of the same name.
"""

from collections.abc import Iterable

from buzzdeck.maker.volume import Volume

# The built-in modules that we import, and that a file may stand in for.
_REPLACEABLE = ("binascii", "os", "struct", "time")


def shadows(volume: Volume, ours: Iterable[str]) -> dict[str, str]:
    """Each file or folder that is in the way, with the module that it hides."""
    modules = {path.rpartition(".")[0] for path in ours if path.endswith((".py", ".mpy"))}
    suspects = {f"{place}{name}": name for name in _REPLACEABLE for place in ("", "lib/")}
    for module in modules:
        if module.startswith("lib/"):
            suspects[module.split("/")[1]] = module.split("/")[1]
    found = {}
    for stem, name in suspects.items():
        for path in (stem, stem + ".py", stem + ".mpy"):
            entry = volume.stat(path)
            if entry and entry.is_folder == (path == stem):
                found[path] = name
    for module in sorted(modules):
        if "/" in module and (entry := volume.stat(module)) and entry.is_folder:
            found[module] = module.removeprefix("lib/").replace("/", ".")
    return dict(sorted(found.items()))
