"""Draws a board's wiring from its profile."""

from pathlib import Path
from typing import NamedTuple

from buzzdeck.maker.profiles import Board
from buzzdeck.sketch import Sketch

_COLOURS = {"3V3": "#c62828", "GND": "#212121"}
_SIGNAL, _EDGE = "#1565c0", "#666666"
_LEFT, _BOARD_EDGE, _PART_EDGE, _RIGHT = 20, 235, 425, 780
_TOP, _ROW, _GAP = 56, 34, 22


class Wire(NamedTuple):
    pin: str  # on the board
    terminal: str  # on the part
    through: str = ""


def parts(board: Board) -> dict[str, list[Wire]]:
    """Each thing to connect, with its wires."""
    pins = board.pins
    found = {}
    if pins["scl"] and pins["sda"] and not board.own_display:
        found["OLED display\n128x64, I2C"] = [
            Wire("3V3", "VCC"),
            Wire("GND", "GND"),
            Wire(pins["scl"], "SCL"),
            Wire(pins["sda"], "SDA"),
        ]
    if pins["button"]:
        found["Button"] = [Wire(pins["button"], "one leg"), Wire("GND", "opposite leg")]
    if pins["led"] and pins["led"] != "LED":
        found["LED"] = [Wire(pins["led"], "long leg (+)", "330 ohm"), Wire("GND", "short leg")]
    if pins["tx"] and pins["rx"]:
        need = "for two or more" if board.link == "uart" else "optional"
        found[f"Ring cable\n({need})"] = [
            Wire(pins["tx"], "RX of the next unit"),
            Wire(pins["rx"], "TX of the one before"),
            Wire("GND", "GND of both"),
        ]
    return found


def description(board: Board) -> str:
    """The picture in words. It is stored in the PNG, where a test checks that it is current."""
    return "; ".join(
        f"{wire.pin} to {name.splitlines()[0]} {wire.terminal}"
        for name, wires in parts(board).items()
        for wire in wires
    )


def draw_wiring(board: Board, path: Path) -> None:
    connected = parts(board)
    height = sum(len(wires) * _ROW + _GAP for wires in connected.values()) - _GAP
    sketch = Sketch(_RIGHT + _LEFT, _TOP + height + 44)
    sketch.text(_LEFT, 26, board.title, size=20)
    sketch.text(_LEFT, _TOP + height + 22, _footnote(board), size=13)
    sketch.box(_LEFT, _TOP, _BOARD_EDGE - _LEFT, height, "#dcedc8", _EDGE)
    built_in = {
        "screen": board.own_display or not board.pins["scl"],
        "LED": board.pins["led"] == "LED",
    }
    label = "Board" + "".join(f"\nwith its {name}" for name in built_in if built_in[name])
    sketch.text(_LEFT + 12, _TOP + height / 2, label)
    top = _TOP
    for name, wires in connected.items():
        sketch.box(_PART_EDGE, top, _RIGHT - _PART_EDGE, len(wires) * _ROW, "#eceff1", _EDGE)
        sketch.text(_RIGHT - 12, top + len(wires) * _ROW / 2, name, "r", 16)
        for row, wire in enumerate(wires):
            _wire(sketch, top + (row + 0.5) * _ROW, wire)
        top += len(wires) * _ROW + _GAP
    sketch.save(path, description(board))


def _footnote(board: Board) -> str:
    names = "D17 is GPIO 17. " if board.runs_blinka else ""
    return f"{names}Pins are not drawn in header order. Any GND pin will do."


def _wire(sketch: Sketch, y: float, wire: Wire) -> None:
    colour = _COLOURS.get(wire.pin, _SIGNAL)
    sketch.line(_BOARD_EDGE, y, _PART_EDGE, y, colour, 3)
    for x in (_BOARD_EDGE, _PART_EDGE):
        sketch.box(x - 4, y - 4, 8, 8, colour)
    sketch.text(_BOARD_EDGE - 12, y, wire.pin, "r")
    sketch.text(_PART_EDGE + 12, y, wire.terminal)
    if wire.through:
        middle = (_BOARD_EDGE + _PART_EDGE) / 2
        sketch.box(middle - 36, y - 11, 72, 22, "#ffe0b2", colour)
        sketch.text(middle, y, wire.through, "m", 13)
