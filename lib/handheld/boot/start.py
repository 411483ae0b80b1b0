"""Builds the app from the board's profile and settings.toml."""

import os

import microcontroller

from engine.catalog import load
from handheld.boot import devices
from handheld.link.wire import crc16

if False:  # for annotations only
    from typing import Any


def start() -> "Any":
    """Returns something to `step`: the app, or a blink code if it cannot run."""
    config, problems = devices.read_config()
    light = devices.open_light(config, problems)
    try:
        display = devices.open_display(config)
    except devices.BadPin as error:
        return load("handheld.boot.notice").Blinker(light, 2, str(error))
    except (OSError, RuntimeError, ValueError) as error:
        return load("handheld.boot.notice").Blinker(light, 3, "no display: %s" % error)
    try:
        button = devices.open_button(config)
    except ValueError as error:
        notice = load("handheld.boot.notice")
        notice.show(display, " ".join(problems + [str(error)]))
        return notice.Blinker(light, 2, str(error))
    identity = _identity()
    link = devices.open_link(config, identity, problems)
    if problems:
        load("handheld.boot.notice").show_problems(display, problems)

    panel = load("handheld.drivers.panel").Panel(display, config["display"] == "sh1106")
    seed = int.from_bytes(os.urandom(4), "big") >> 3
    node = load("handheld.link.replica").Replica(identity, seed)
    app = load("handheld.app").App(button, light, panel, link, node)
    app.defaults = (config["name"] or "", config["sweep"])
    app.sleep_ms = config["sleep"] * 1000
    return app


def _identity() -> bytes:
    """Three bytes that stay the same across reboots, so that a seat can be found again."""
    try:
        unique = bytes(microcontroller.cpu.uid)
    except (AttributeError, NotImplementedError):
        with open("/etc/machine-id", "rb") as file:  # Blinka has no uid
            unique = file.read()
    total = 0
    for byte in unique:
        total = (total * 31 + byte) % 251
    return crc16(unique, len(unique)).to_bytes(2, "big") + bytes((total,))
