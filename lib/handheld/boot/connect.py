"""Builds the two faces of the protocol: the link's, and the pages'."""

from binascii import crc32

from handheld.boot.prints import fingerprints

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.drivers.interfaces import Link
    from handheld.link.node import Node
    from handheld.link.session import Session


def connect(link: "Link", read: "Callable[[str], bytes]", chance: bytes) -> "tuple[Node, Session]":
    """`read` gives a file on the drive, and `chance` differs for each handheld and each boot."""
    prints = fingerprints(read)  # first, since it needs room for whole files
    from handheld.link.node import Node
    from handheld.link.packet import Status
    from handheld.link.session import Session

    mine = Status(bytearray(Status.SIZE))
    node = Node(mine, prints, crc32(chance) >> 3, link.GAP_MS, link.RETRY_MS)
    return node, Session(node, mine)
