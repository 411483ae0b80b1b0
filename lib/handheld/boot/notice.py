"""Messages for when the app cannot run. They use the firmware's font, and none of our drawing."""

import sys
import time

import displayio
import terminalio

from engine import const
from engine.catalog import load

if False:  # for annotations only
    from typing import Any

    from handheld.drivers.light import Light

_READING_SECONDS = const(5)


def show(display: "Any", message: str) -> None:
    from adafruit_display_text import label, wrap_text_to_lines

    plain = "".join([char if " " <= char <= "~" else "?" for char in message[:120]])
    lines = wrap_text_to_lines(plain, 21)[:5]
    group = displayio.Group()
    for row, line in enumerate(lines):
        group.append(label.Label(terminalio.FONT, text=line[:21], y=6 + 12 * row))
    display.root_group = group
    display.refresh()


def show_problems(display: "Any", problems: list[str]) -> None:
    for problem in problems:
        print("Buzzdeck:", problem)
    more = " (%d more)" % (len(problems) - 1) if problems[1:] else ""
    show(display, problems[0] + more)
    time.sleep(_READING_SECONDS)
    for name in list(sys.modules):  # the text library is too big to keep
        if name.startswith("adafruit_display_text"):
            del sys.modules[name]


def crash(error: Exception, display: "Any") -> None:
    """Say what went wrong, then start again. A display that is open cannot be opened twice."""
    load("traceback").print_exception(error)
    try:
        if not display:
            devices = load("handheld.boot.devices")
            display = devices.open_display(devices.read_config()[0])
        display.bus.send(0xAF, b"")  # it may be asleep
        show(display, "Sorry! Restarting. %s: %s" % (type(error).__name__, error))
    except Exception as second:  # the restart matters more than the message
        print("Buzzdeck: could not show the error:", second)
    time.sleep(_READING_SECONDS)
    try:
        load("supervisor").reload()
    except ImportError:
        load("os").execv(sys.executable, [sys.executable] + sys.argv)


class Blinker:
    """Takes the app's place, and repeats a blink code."""

    def __init__(self, light: "Light", blinks: int, message: str) -> None:
        print("Buzzdeck:", message)
        self.light = light
        self.blinks = blinks

    def step(self, ticks: int) -> int:
        beat = ticks >> 8 & 15
        self.light.steady = beat < 2 * self.blinks and not beat & 1
        self.light.step(0)
        return 256 - (ticks & 255)
