"""Checks settings.toml against what one board really has."""

import difflib
import re

from buzzdeck.maker.profiles import PIN_ROLES, Board
from buzzdeck.maker.wifi_check import SSID, wifi_faults
from handheld.boot.profile import resolve
from handheld.boot.settings import names_a_network, parse

MOST_BYTES = 16 << 10  # a board reads the file whole


def settings_faults(board: Board, data: bytes) -> list[str]:
    """One sentence for each thing in the file that is wrong, or missing, for this board."""
    if len(data) > MOST_BYTES:
        return [f"It is too large for a board: the limit is {MOST_BYTES >> 10} KiB."]
    values, problems = parse(data)
    config = resolve(board.id, values)
    roles = [
        role
        for role in (*PIN_ROLES, "piezo", "reset")
        if role not in ("tx", "rx") or config["link"] == "uart"
    ]
    pins = {role: config[role] for role in roles if config[role]}
    if board.own_display and pins.get("scl") != board.pins["scl"] and "sda" not in values:
        config["sda"] = None  # a second display cannot share half of the first one's bus
    sentences = _missing_pins(board, config) | _bad_pins(board, pins, values)
    if link_fault := _link_fault(board, config["link"], data):
        sentences["link"] = link_fault
    if config["link"] == "udp" and not board.runs_blinka:
        problems += wifi_faults(data)
    elif config["link"] == "espnow" and names_a_network(data):
        problems.append(
            f"{SSID} moves the radio to the router's channel, where espnow hears nobody: remove it."
        )
    return problems + [
        f"{_line_of(key, data) if key in values else ''}BUZZDECK_{key.upper()} {sentence}."
        for key, sentence in sentences.items()
    ]


def _line_of(key: str, data: bytes) -> str:
    """`Line N: ` for the line that set `key`. The parser decides, as only it knows every form."""
    numbered = enumerate(data.splitlines(), 1)
    return next((f"Line {n}: " for n, line in numbered if key in parse(line)[0]), "")


def _missing_pins(board: Board, config: dict) -> dict[str, str]:
    needed = {"button": f"must be set, as {board.id} has no profile"}
    if board.id.startswith("raspberry_pi_pico") and not (config["scl"] or config["sda"]):
        needed |= dict.fromkeys(("scl", "sda"), needed["button"])
    elif config["scl"] or config["sda"]:
        needed |= dict.fromkeys(("scl", "sda"), "must be set too: a display needs SCL and SDA")
    if config["link"] == "uart":
        needed |= dict.fromkeys(("tx", "rx"), "must be set for the uart link")
    return {role: sentence for role, sentence in needed.items() if not config[role]}


def _bad_pins(board: Board, pins: dict[str, str], values: dict) -> dict[str, str]:
    faults = {}
    chip = board.chip_pins or {name: name for name in pins.values()}
    users: dict[str, str] = {}
    # The profile's pins go first, so that a clash is blamed on the line the maker wrote.
    for role in sorted(pins, key=lambda role: role in values):
        name = pins[role]
        if name not in chip:
            close = difflib.get_close_matches(name, chip, n=1)
            hint = f" (the nearest name is {close[0]})" if close else ""
            faults[role] = f"is {name}, but the {board.title} has no such pin{hint}"
        elif users.setdefault(chip[name], role) != role:
            faults[role] = f"is {name}, the pin that BUZZDECK_{users[chip[name]].upper()} uses"
        elif role == "button" and chip[name] == _boot_pin(board):
            faults[role] = f"is {name}, the boot button: held at power-on, it stops the board"
    if board.id.startswith("raspberry_pi_pico") and not faults.keys() & {"scl", "sda"}:
        scl, sda = (
            re.fullmatch(r"GPIO(\d+)", chip.get(pins.get(r, ""), "")) for r in ("scl", "sda")
        )
        if scl and sda and (int(sda[1]) % 4, int(scl[1]) % 4) not in ((0, 1), (2, 3)):
            faults["scl" if "scl" in values else "sda"] = (
                f"makes SCL {pins['scl']} and SDA {pins['sda']}, which is not one of a Pico's "
                "I2C pairs, such as SCL GP5 and SDA GP4"
            )
    return faults


def _boot_pin(board: Board) -> str | None:
    return (
        "GPIO9"
        if "esp32c3" in board.id
        else "GPIO0"
        if "esp32s" in board.id.replace("_", "")
        else None
    )


def _link_fault(board: Board, link: str, data: bytes) -> str | None:
    if board.runs_blinka:
        return None if link in ("udp", "none") else f"is {link}, but Blinka can only use udp"
    if link in ("espnow", "udp") and board.modules is not None and link not in board.links:
        return f"is {link}, but the {board.title} can only use {' or '.join(board.links)}"
    if link == "udp" and not (names_a_network(data) or wifi_faults(data)):
        return "is udp, which needs CIRCUITPY_WIFI_SSID and CIRCUITPY_WIFI_PASSWORD in quotes"
    return None
