"""Opens the hardware that the settings name."""

import board
import busio
import digitalio
import displayio

from engine.catalog import load
from handheld.boot.profile import resolve
from handheld.drivers.light import Light

if False:  # for annotations only
    from typing import Any

    from handheld.drivers.interfaces import Button, Link


class BadPin(ValueError):
    pass


def read_config() -> tuple[dict, list[str]]:
    try:
        with open("settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        data = b""
    values, problems = load("handheld.boot.settings").parse(data)
    return resolve(board.board_id, values), problems


def _pin(config: dict, key: str) -> "Any":
    name, setting = config[key], "BUZZDECK_" + key.upper()
    if not name:
        raise BadPin("Set %s in settings.toml." % setting)
    if not hasattr(board, name):
        raise BadPin("%s: this board has no pin %s." % (setting, name))
    return getattr(board, name)


def open_display(config: dict) -> "Any":
    if not config["scl"] and hasattr(board, "DISPLAY"):
        display = board.DISPLAY
        display.auto_refresh = False
        display.rotation = config["rotation"]
        return display
    displayio.release_displays()  # after a soft reload the last run's display holds the pins
    i2c = busio.I2C(_pin(config, "scl"), _pin(config, "sda"), frequency=400000)
    while not i2c.try_lock():
        pass
    found = [each for each in i2c.scan() if each in (0x3C, 0x3D)]
    i2c.unlock()
    address = config["address"] or found and found[0]
    if address not in found:
        i2c.deinit()
        raise OSError("nothing answers at " + (hex(address) if address else "0x3C or 0x3D"))
    bus = load("i2cdisplaybus").I2CDisplayBus(i2c, device_address=address)
    shape = {"width": 128, "height": 64, "rotation": config["rotation"], "auto_refresh": False}
    if config["display"] == "sh1106":
        import adafruit_displayio_sh1106

        # It has 132 columns, with the glass in the middle.
        return adafruit_displayio_sh1106.SH1106(bus, colstart=2, **shape)
    import adafruit_displayio_ssd1306

    return adafruit_displayio_ssd1306.SSD1306(bus, **shape)


def open_button(config: dict) -> "Button":
    pin = _pin(config, "button")
    try:
        import supervisor  # noqa: F401  (keypad's timestamps come from it)

        return load("handheld.drivers.keys").KeypadButton(pin)
    except ImportError:
        return load("handheld.drivers.polled").PolledButton(pin)


def open_light(config: dict, problems: list[str]) -> Light:
    led = piezo = None
    try:
        if config["led"]:
            led = digitalio.DigitalInOut(_pin(config, "led"))
            led.switch_to_output()
        if config["piezo"]:
            piezo = load("pwmio").PWMOut(_pin(config, "piezo"), variable_frequency=True)
    except (ImportError, RuntimeError, ValueError) as error:
        problems.append(str(error))
    pixel = load("neopixel_write") if config["led_kind"] == "neopixel" else None
    return Light(led, config["led_active"] == "low", pixel, piezo)


def open_link(config: dict, identity: bytes, problems: list[str]) -> "Link":
    kind = config["link"]
    try:
        if kind == "espnow":
            return load("handheld.drivers.radio").Radio()
        if kind == "uart":
            pins = _pin(config, "tx"), _pin(config, "rx")
            return load("handheld.drivers.ring").Ring(pins[0], pins[1], identity)
        if kind == "udp":
            udp = load("handheld.drivers.udp")
            return udp.Udp(_socket_pool(), config["udp_address"], config["udp_port"])
    except ImportError:
        problems.append("BUZZDECK_LINK: this board has no %s." % kind)
    except (OSError, RuntimeError, ValueError) as error:
        problems.append("No link: %s" % error)
    return load("handheld.drivers.unlinked").Unlinked()


def _socket_pool() -> "Any":
    try:
        import wifi
    except ImportError:
        return load("socket")
    if not wifi.radio.ipv4_address:
        raise OSError("Wi-Fi is not connected. Check CIRCUITPY_WIFI_SSID.")
    return load("socketpool").SocketPool(wifi.radio)
