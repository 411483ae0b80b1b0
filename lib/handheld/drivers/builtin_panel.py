"""Shows frames through displayio, on a board's own display whose pins are not known.

The screen is a grid of 1x8 tiles over a bitmap of all 256 column patterns. One native call then
sets eight pixels, and the grid remembers what the display holds.
"""

import displayio

if False:  # for annotations only
    from typing import Any


class BuiltInPanel:
    WIPES = True

    def __init__(self, display: "Any") -> None:
        patterns = displayio.Bitmap(256, 8, 2)
        for index in range(2048):
            if (index & 255) >> (index >> 8) & 1:
                patterns[index] = 1
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0, 0xFFFFFF
        self.grid = displayio.TileGrid(
            patterns, pixel_shader=palette, width=128, height=8, tile_width=1, tile_height=8
        )
        self.group = displayio.Group()
        self.group.append(self.grid)
        self.display = display
        self.frame = bytearray()
        self.pages: list[int] = []
        self.for_frames()

    def for_frames(self) -> None:
        self.display.root_group = self.group
        self.display.refresh()

    def for_notices(self) -> "Any":
        self.sleep(False)
        return self.display

    def show(self, frame: bytearray, pages: int) -> bool:
        self.frame = frame
        self.pages = [page for page in range(8) if pages >> page & 1]
        return bool(self.pages)

    def send(self) -> bool:
        frame, grid, start = self.frame, self.grid, 128 * self.pages.pop(0)
        for index in range(start, start + 128):
            if grid[index] != frame[index]:
                grid[index] = frame[index]
        self.display.refresh()  # by page, or displayio sends one box around them all
        return bool(self.pages)

    def dim(self, dimmed: bool) -> None:
        for byte in (0x81, 0x01 if dimmed else 0xFF):  # the contrast
            self.display.bus.send(byte, b"")

    def sleep(self, asleep: bool) -> None:
        self.display.bus.send(0xAE if asleep else 0xAF, b"")

    def close(self) -> None:
        """The firmware owns its pins."""
