"""Decides every setting: the maker's value, else the board's profile, else the default."""

from engine.lifetimes import load


def resolve(board_id: str, values: dict) -> dict:
    """Return all settings for this board. One with no profile has no pins and no link."""
    config: dict = {
        "name": None,
        "piezo": None,
        "link": "none",
        "display": "ssd1306",
        "address": None,
        "rotation": 0,
        "led_kind": "plain",
        "led_active": "high",
        "sweep": 300,
        "sleep": 120,
        "off": None,
        "battery": None,
        "udp_address": "255.255.255.255",
        "udp_port": 47820,
    }
    # Blinka's ids are upper case and name the model; every model has the same header.
    if board_id.startswith("RASPBERRY_PI_") and "_PI_PICO" not in board_id:
        board_id = "raspberry_pi"
    try:
        profile = load("boards." + board_id)
    except ImportError:
        profile = None
    for key in "scl sda reset tx rx button led led_active link battery_reader".split():
        config[key] = getattr(profile, key.upper(), config.get(key))
    if values.get("led", config["led"]) != config["led"]:  # not the board's own LED
        config["led_active"] = "high"
    if values.get("scl", config["scl"]) != config["scl"]:  # not the board's own panel
        config["reset"] = None
    config.update(values)
    return config
