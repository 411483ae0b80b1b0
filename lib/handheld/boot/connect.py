"""Builds the two faces of the protocol: the link's, and the pages'."""

from binascii import crc32

from engine.catalog import BUILT_IN, mode_rows

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.drivers.interfaces import Link
    from handheld.link.node import Node
    from handheld.link.session import Session

KEPT = "engine/prints.bin"  # a compiled drive's fingerprints


def connect(link: "Link", read: "Callable[[str], bytes]", chance: bytes) -> "tuple[Node, Session]":
    """`read` gives a file on the drive, and `chance` differs for each handheld and each boot."""
    prints = read(KEPT)
    try:
        from handheld.boot.prints import fingerprints
    except ImportError:
        pass  # a welded drive can have no source
    else:
        prints = fingerprints(read, prints)  # first, since it needs room for whole files
    from handheld.link.node import Node
    from handheld.link.packet import Status
    from handheld.link.session import Session

    mine = Status(bytearray(Status.SIZE))
    node = Node(mine, prints, crc32(chance) >> 3, link.GAP_MS, link.RETRY_MS)
    if len(mode_rows()) > BUILT_IN:
        from handheld.link.added import TranslatingSession

        return node, TranslatingSession(node, mine)
    return node, Session(node, mine)
