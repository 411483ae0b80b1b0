"""A fingerprint of each mode's rules, so that a table offers only games that all play alike.

It is taken from the source. A compiled drive has none, so its bundle carries the fingerprints.
"""

from binascii import crc32

from engine.catalog import MOST_MODES, mode_rows

if False:  # for annotations only
    from collections.abc import Callable

KEPT = "engine/prints.bin"
_IMPORT = b"\nfrom engine.modes"


def fingerprints(read: "Callable[[str], bytes]") -> bytes:
    """Two bytes for each row of the table of modes, which are 0 where there is no mode.

    `read` gives a file on the drive, or nothing if it is missing.
    """
    prints = bytearray((read(KEPT) + bytes(2 * MOST_MODES))[: 2 * MOST_MODES])
    sums: dict[str, tuple[int, list[str]]] = {}
    for number, row in enumerate(mode_rows()):
        modules = ["modes/" + row[0].replace("-", "_"), "game", "dice", "newgame", "options"]
        total = 0
        for module in modules:  # which grows as imports are found
            if module not in sums:
                sums[module] = _sum_and_imports(read("engine/%s.py" % module))
            total = crc32(sums[module][0].to_bytes(4, "big"), total)
            modules.extend([each for each in sums[module][1] if each not in modules])
        if sums[modules[0]][0]:
            prints[2 * number : 2 * number + 2] = (total % 0xFFFF + 1).to_bytes(2, "big")
    return bytes(prints)


def _sum_and_imports(source: bytes) -> tuple[int, list[str]]:
    source = source.replace(b"\r", b"")
    names = []
    start = source.find(_IMPORT)
    while start >= 0:
        line = source[start + len(_IMPORT) : source.find(b"\n", start + 1)].decode()
        package, _, imported = line.partition(" import ")
        names += [package[1:]] if package else [each.split()[0] for each in imported.split(",")]
        start = source.find(_IMPORT, start + 1)
    return crc32(source), ["modes/" + name for name in names]
