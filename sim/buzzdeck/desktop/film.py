"""Saving what handhelds show: as PNG files, and as a GIF."""

from collections import deque
from pathlib import Path

from PIL import Image

from buzzdeck.desktop.shell import BACKGROUND, Face, Layout
from buzzdeck.hardware.unit import Unit

_OPENING_MS = 45_000
_ENDING_FRAMES = 24
_SHORTEST_MS = 80
_LONGEST_MS = 2500


def pixels(unit: Unit) -> bytes:
    return unit.oled.image().tobytes() if unit.oled else bytes(1024)


class Stills:
    """Writes each distinct frame once."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self.folder, self.prefix = folder, prefix
        self.frames: dict[int, int] = {}
        self.seen: set[bytes] = set()

    def watch(self, unit: Unit) -> None:
        if self.frames.get(unit.index) != unit.frames:
            self.frames[unit.index] = unit.frames
            if (frame := pixels(unit)) not in self.seen:
                self.seen.add(frame)
                name = f"{self.prefix}-{len(self.seen):05}-seat{unit.index}.png"
                Image.frombytes("1", (128, 64), frame).save(self.folder / name)


class Film:
    """The first 45 seconds and the last moments, which keeps the file small enough to share."""

    def __init__(self, count: int) -> None:
        self.faces = [Face(bytes(1024), False, False, f"P{seat + 1}") for seat in range(count)]
        self.signs: dict[int, tuple[int, bool, bool]] = {}
        self.opening: list[tuple[float, list[Face]]] = []
        self.ending: deque[tuple[float, list[Face]]] = deque(maxlen=_ENDING_FRAMES)

    def watch(self, unit: Unit) -> None:
        sign = unit.frames, unit.lamp.lit, unit.button.pressed
        if self.signs.get(unit.index) == sign:
            return
        self.signs[unit.index] = sign
        self.faces[unit.index] = Face(
            pixels(unit), unit.lamp.lit, unit.button.pressed, f"P{unit.index + 1}"
        )
        now = unit.clock.now
        early = not self.opening or now - self.opening[0][0] < _OPENING_MS
        frames = self.opening if early else self.ending
        if frames and now - frames[-1][0] < _SHORTEST_MS:
            now = frames.pop()[0]
        frames.append((now, list(self.faces)))

    def save(self, path: Path) -> None:
        layout = Layout(len(self.faces), 2)
        frames = [*self.opening, *self.ending]
        waits = [min(b[0] - a[0], _LONGEST_MS) for a, b in zip(frames, frames[1:])] + [4000]
        images = []
        for _, faces in frames:
            sheet = Image.new("RGB", layout.size, BACKGROUND)
            for index, face in enumerate(faces):
                sheet.paste(layout.draw(index, face), layout.corner(index))
            images.append(sheet.quantize(32, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
        durations = [round(wait) for wait in waits]
        images[0].save(
            path, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0
        )
