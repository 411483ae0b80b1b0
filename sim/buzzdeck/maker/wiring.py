"""Draws a board's wiring from its profile."""

from pathlib import Path
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from buzzdeck.maker.profiles import Board

_COLOURS = {"3V3": "#c62828", "GND": "#212121"}
_SIGNAL = "#1565c0"
_BOARD_EDGE, _PART_EDGE, _WIDTH = 3.4, 6.4, 12.0
_GAP = 0.7  # between parts, in rows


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
        found["LED"] = [Wire(pins["led"], "long leg (+)", "330 Ω"), Wire("GND", "short leg")]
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
    rows = sum(len(wires) + _GAP for wires in connected.values()) - _GAP
    figure = Figure(figsize=(8, 0.34 * (rows + 3)))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.3, _WIDTH + 0.3), ylim=(rows + 1, -2))
    axes.axis("off")
    axes.text(0, -1.3, board.title, size=14, weight="bold", va="center")
    axes.text(0, rows + 0.4, _footnote(board), size=9, color="#555555", va="center")
    _box(axes, 0, _BOARD_EDGE, 0, rows, "#dcedc8")
    built_in = {
        "screen": board.own_display or not board.pins["scl"],
        "LED": board.pins["led"] == "LED",
    }
    label = "Board" + "".join(f"\nwith its {name}" for name in built_in if built_in[name])
    axes.text(0.2, (rows - 1) / 2, label, va="center", weight="bold", size=9)

    top = 0.0
    for name, wires in connected.items():
        _box(axes, _PART_EDGE, _WIDTH, top, len(wires), "#eceff1")
        middle = top + (len(wires) - 1) / 2
        axes.text(_WIDTH - 0.2, middle, name, ha="right", va="center", weight="bold")
        for row, wire in enumerate(wires):
            _wire(axes, top + row, wire)
        top += len(wires) + _GAP
    figure.savefig(path, dpi=100, metadata={"Description": description(board), "Software": None})


def _footnote(board: Board) -> str:
    names = "D17 is GPIO 17. " if board.runs_blinka else ""
    return f"{names}Pins are not drawn in header order. Any GND pin will do."


def _box(axes: Axes, left: float, right: float, top: float, rows: float, colour: str) -> None:
    style = "round,pad=0,rounding_size=0.12"
    axes.add_patch(
        FancyBboxPatch((left, top - 0.5), right - left, rows, style, fc=colour, ec="0.4")
    )


def _wire(axes: Axes, row: float, wire: Wire) -> None:
    colour = _COLOURS.get(wire.pin, _SIGNAL)
    axes.plot([_BOARD_EDGE, _PART_EDGE], [row, row], "o-", color=colour, linewidth=2)
    axes.text(_BOARD_EDGE - 0.2, row, wire.pin, ha="right", va="center", family="monospace")
    axes.text(_PART_EDGE + 0.2, row, wire.terminal, va="center")
    if wire.through:
        resistor = {"boxstyle": "square,pad=0.25", "fc": "#ffe0b2", "ec": colour}
        middle = (_BOARD_EDGE + _PART_EDGE) / 2
        axes.text(middle, row, wire.through, ha="center", va="center", size=9, bbox=resistor)
