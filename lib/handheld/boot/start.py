"""Builds the app from the board's profile and settings.toml."""

import os

from handheld.boot import devices, supply
from handheld.boot.connect import connect
from handheld.boot.recall import recall

if False:  # for annotations only
    from handheld.app import App
    from handheld.boot.notice import Blinker
    from handheld.drivers.interfaces import BoardPanel
    from handheld.light import Light


def start() -> "App | Blinker":
    """Returns something to `step`: the app, or a blink code if it cannot run."""
    config, problems = devices.read_config()
    light = devices.open_light(config, problems)
    try:
        panel = devices.open_panel(config)
    except devices.BadPin as error:
        return _blinker(light, 2, str(error))
    except Exception as error:  # a restart would only meet it again, with nothing to show it on
        return _blinker(light, 3, "no display: %s" % error)
    try:
        return _assemble(config, problems, light, panel)
    except Exception:
        panel.close()  # so that the crash notice can open them
        light.close()
        raise


def _blinker(light: "Light", blinks: int, message: str) -> "Blinker":
    from handheld.boot.notice import Blinker

    return Blinker(light, blinks, message)


def _assemble(
    config: dict, problems: list[str], light: "Light", panel: "BoardPanel"
) -> "App | Blinker":
    try:
        button = devices.open_button(config)
    except ValueError as error:
        from handheld.boot.notice import show

        show(panel, " ".join(problems + [str(error)]))
        return _blinker(light, 2, str(error))
    saved = recall(devices.open_storage())  # early, while the heap has long free stretches
    link = devices.open_link(config, problems)
    if problems:
        from handheld.boot.notice import show_problems

        show_problems(panel, problems)
    elif supply.after_a_freeze():
        from handheld.boot.notice import show_problems

        show_problems(panel, ["It froze, and was restarted."], 1)
    node, session = connect(link, devices.read_file, devices.hardware_id() + os.urandom(4))
    from handheld.app import App
    from handheld.boot.heap import canvas_in_a_grown_heap
    from handheld.owner import Owner

    owner = Owner(saved, session, light, config["name"] or "", config["sweep"])
    canvas, power = canvas_in_a_grown_heap(), supply.open_power(config, panel, button)
    return App(button, light, panel, link, node, session, owner, canvas, power)
