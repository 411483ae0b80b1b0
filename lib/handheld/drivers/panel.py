"""Shows a canvas through displayio, sending only the columns that changed.

The screen is a grid of 1x8 tiles over a bitmap of all 256 column patterns. One native call then
sets eight pixels, and the grid remembers what the display holds.
"""

import displayio

if False:  # for annotations only
    from typing import Any

    from handheld.canvas import Canvas


class Panel:
    def __init__(self, display: "Any", whole_pages: bool) -> None:
        patterns = displayio.Bitmap(256, 8, 2)
        for index in range(2048):
            if (index & 255) >> (index >> 8) & 1:
                patterns[index] = 1
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0, 0xFFFFFF
        self.grid = displayio.TileGrid(
            patterns, pixel_shader=palette, width=128, height=8, tile_width=1, tile_height=8
        )
        group = displayio.Group()
        group.append(self.grid)
        display.root_group = group
        display.refresh()
        self.display = display
        self.whole_pages = whole_pages  # Blinka sends an SH1106 a wrong start column past 15
        self.asleep = False

    def show(self, canvas: "Canvas") -> None:
        frame, grid = canvas.frame, self.grid
        for start in range(0, 1024, 128):
            if not canvas.touched >> (start >> 7) & 1:
                continue
            changed = False
            for index in range(start, start + 128):
                if grid[index] != frame[index]:
                    grid[index] = frame[index]
                    changed = True
            if changed:
                if self.whole_pages:
                    grid[start], grid[start + 127] = frame[start], frame[start + 127]
                self.display.refresh()  # by page, or displayio sends one box around them all
        canvas.touched = 0

    def sleep(self, asleep: bool) -> None:
        if asleep != self.asleep:
            self.asleep = asleep
            self.display.bus.send(0xAE if asleep else 0xAF, b"")
