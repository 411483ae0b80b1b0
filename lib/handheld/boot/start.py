"""Builds the app from the board's profile and settings.toml."""

import os
from binascii import crc32

from handheld.boot import devices
from handheld.saved import Saved

if False:  # for annotations only
    from handheld.app import App
    from handheld.boot.notice import Blinker
    from handheld.drivers.interfaces import Link, Panel
    from handheld.light import Light
    from handheld.link.node import Node
    from handheld.link.session import Session


def start() -> "App | Blinker":
    """Returns something to `step`: the app, or a blink code if it cannot run."""
    config, problems = devices.read_config()
    light = devices.open_light(config, problems)
    try:
        panel = devices.open_panel(config)
    except devices.BadPin as error:
        return _blinker(light, 2, str(error))
    except (OSError, RuntimeError, ValueError) as error:
        return _blinker(light, 3, "no display: %s" % error)
    try:
        return _assemble(config, problems, light, panel)
    except Exception:
        panel.close()  # so that the crash notice can open it
        raise


def _blinker(light: "Light", blinks: int, message: str) -> "Blinker":
    from handheld.boot.notice import Blinker

    return Blinker(light, blinks, message)


def _assemble(config: dict, problems: list[str], light: "Light", panel: "Panel") -> "App | Blinker":
    try:
        button = devices.open_button(config)
    except ValueError as error:
        from handheld.boot.notice import show

        show(panel, " ".join(problems + [str(error)]))
        return _blinker(light, 2, str(error))
    saved = Saved(devices.open_storage())  # early, while the heap has long free stretches
    link = devices.open_link(config, problems)
    if problems:
        from handheld.boot.notice import show_problems

        show_problems(panel, problems)
    node, session = connect(link)
    from handheld.app import App
    from handheld.owner import Owner

    owner = Owner(saved, session, light, config["name"] or "", config["sweep"])
    return App(button, light, panel, link, node, session, owner, config["sleep"] * 1000)


def connect(link: "Link") -> "tuple[Node, Session]":
    """The two faces of the protocol: the link's, and the pages'."""
    from handheld.boot.prints import fingerprints

    prints = fingerprints(devices.read_file)
    from handheld.link.node import Node
    from handheld.link.packet import Status
    from handheld.link.session import Session

    mine = Status(bytearray(Status.SIZE))
    seed = crc32(devices.hardware_id() + os.urandom(4)) >> 3
    node = Node(mine, prints, seed, link.GAP_MS, link.RETRY_MS)
    return node, Session(node, mine)
