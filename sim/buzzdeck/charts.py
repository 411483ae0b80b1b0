"""Bar charts, side by side in one picture."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from buzzdeck.sketch import INK, Sketch

_WIDTH, _HEIGHT = 1100, 340
_TOP, _BOTTOM, _MARGIN = 70, 285, 48
_COLOURS = ("#1565c0", "#ef8a1c")
_MOST_LABELS = 9


class Bars(NamedTuple):
    title: str
    axis: str
    labels: Sequence[str]
    series: Sequence[Sequence[float]]  # one or two, each with a value for each label


def histogram(title: str, axis: str, counts: dict[float, int], bins: int = 20) -> Bars:
    low = min(counts)
    step = _round_step((max(counts) - low) / bins)
    places = {value: math.floor(round(value / step, 6)) for value in counts}
    first = places[low]
    totals = [0] * (max(places.values()) - first + 1)
    for value, count in counts.items():
        totals[places[value] - first] += count
    return Bars(title, axis, [f"{(first + at) * step:g}" for at in range(len(totals))], [totals])


def _round_step(least: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10 ** math.floor(math.log10(least or 1))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= least)


def _draw(sketch: Sketch, bars: Bars, left: float, right: float) -> None:
    highest = max(max(each) for each in bars.series)
    step = _round_step(highest / 5)
    marks = max(math.ceil(highest / step), 1)
    scale = (_BOTTOM - _TOP) / (marks * step)
    for mark in range(marks + 1):
        y = _BOTTOM - mark * step * scale
        sketch.line(left, y, right, y, "#dddddd" if mark else INK)
        sketch.text(left - 6, y, f"{mark * step:g}", "r", 12)
    pitch = (right - left) / len(bars.labels)
    width = 0.84 * pitch / len(bars.series)
    for place, label in enumerate(bars.labels):
        for side, values in enumerate(bars.series):
            x, height = left + (place + 0.08) * pitch + side * width, values[place] * scale
            if height:
                sketch.box(x, _BOTTOM - height, width, height, _COLOURS[side])
        if not place % math.ceil(len(bars.labels) / _MOST_LABELS):
            sketch.text(left + (place + 0.5) * pitch, _BOTTOM + 13, label, "m", 12)
    sketch.text((left + right) / 2, _TOP - 16, bars.title, "m")
    sketch.text((left + right) / 2, _BOTTOM + 35, bars.axis, "m")


def save_charts(path: Path, title: str, charts: Sequence[Bars], key: Sequence[str] = ()) -> None:
    sketch, room = Sketch(_WIDTH, _HEIGHT), _WIDTH / len(charts)
    sketch.text(_MARGIN, 20, title, size=16)
    for side, name in enumerate(key):
        sketch.box(810 + 120 * side, 14, 12, 12, _COLOURS[side])
        sketch.text(828 + 120 * side, 20, name)
    for place, bars in enumerate(charts):
        _draw(sketch, bars, place * room + _MARGIN, (place + 1) * room - 16)
    sketch.save(path, title)
