"""A fingerprint of each mode's name and rules, by which handhelds know that they play alike.

It is taken from the source. A compiled drive has none, so its bundle carries the fingerprints.
"""

from binascii import crc32

from engine.catalog import BUILT_IN, MOST_MODES, mode_rows

if False:  # for annotations only
    from collections.abc import Callable

_PACKAGE = b"engine.modes"


def fingerprints(read: "Callable[[str], bytes]", kept: bytes = b"") -> bytes:
    """As a roster has them: see link.packet.print_at.

    `read` gives a file on the drive, or nothing if it is missing. A mode with no source has its
    fingerprint in `kept`.
    """
    room = 3 * MOST_MODES - BUILT_IN
    prints, start = bytearray((kept + bytes(room))[:room]), 0
    sums: dict[str, tuple[int, list[str]]] = {}
    for number, row in enumerate(mode_rows()):
        modules = ["modes/" + row[0].replace("-", "_"), "game", "dice", "newgame", "options"]
        total = crc32(row[0].encode())
        for module in modules:  # which grows as imports are found
            if module not in sums:
                sums[module] = _sum_and_imports(read("engine/%s.py" % module))
            total = crc32(sums[module][0].to_bytes(4, "big"), total)
            modules.extend([each for each in sums[module][1] if each not in modules])
        size = 2 if number < BUILT_IN else 3
        if sums[modules[0]][0]:
            prints[start : start + size] = (total % (256**size - 1) + 1).to_bytes(size, "big")
        start += size
    return bytes(prints[:start]) + bytes(room - start)


def _sum_and_imports(source: bytes) -> tuple[int, list[str]]:
    """However an editor saved it, and in whatever form it imports its fellow modules."""
    source = source.replace(b"\r", b"").replace(b"\xef\xbb\xbf", b"")
    names = []
    for rest in source.replace(b"from .", _PACKAGE + b".").split(_PACKAGE)[1:]:
        text = ""
        for line in rest.decode().split("\n"):
            text += line.split("#")[0] + " "
            if text.count("(") <= text.count(")") and not line.endswith("\\"):
                break
        for mark in ".;()\\":
            text = text.replace(mark, " ")
        module, _, listed = text.partition("import ")
        for each in module.split(",")[:1] if module.strip() else listed.split(","):
            names += each.split()[:1]
    return crc32(source), ["modes/" + name for name in names]
