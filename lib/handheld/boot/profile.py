"""Decides every setting: the maker's value, else the board's profile, else the default."""

from engine.lifetimes import load


def resolve(board_id: str, values: dict) -> dict:
    """Return all settings for this board. One with no profile has no pins and no link."""
    config: dict = {
        "link": "none",
        "display": "ssd1306",
        "rotation": 0,
        "led_kind": "plain",
        "led_active": "high",
        "led_count": 1,
        "button_active": "low",
        "more_buttons": "",
        "sweep": 300,
        "sleep": 120,
        "udp_address": "255.255.255.255",
        "udp_port": 47820,
    }
    for key in (
        "name scl sda reset address tx rx button led led_order piezo piezo_enable off battery "
        "battery_reader battery_pin power_hold"
    ).split():
        config[key] = None
    # Blinka's ids are upper case and name the model; every model has the same header.
    if board_id.startswith("RASPBERRY_PI_") and "_PI_PICO" not in board_id:
        board_id = "raspberry_pi"
    try:
        profile = load("boards." + board_id)
    except ImportError:
        profile = None
    own = {name.lower(): getattr(profile, name) for name in dir(profile)}
    # What a profile says of a part does not hold for another that the settings put in its place.
    moved = [part for part in values if part in own and values[part] != own[part]]
    for key in config:
        part = {"reset": "scl", "more_buttons": "button"}.get(key, key.split("_")[0])
        if key in own and part not in moved:
            config[key] = own[key]
    config.update(values)
    return config
