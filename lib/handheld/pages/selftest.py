"""A maker's check of each part, on three pages: the parts, the screen and the link."""

import gc

from engine import const
from handheld.canvas import fit
from handheld.light import WON
from handheld.pages import page
from handheld.pages.page import heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_PARTS = const(0)
_SCREEN = const(1)


class Page(page.Page):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.presses = self.due = self._free = 0
        gc.collect()  # only now, as the stall would lose packets
        if hasattr(gc, "mem_free"):
            self._free = gc.mem_free() >> 10
        self.door = app.door()
        self._probe = self.door.start_probe()

    def tick(self, now: int) -> None:
        if now >= self.due:
            self.due = now + 1500
            if self.presses % 3 == _PARTS:
                self.app.light.signal(WON)
            self.app.redraw()

    def tap(self, time: int) -> None:
        self.presses += 1
        self.app.redraw()

    def hold(self) -> None:
        self.door.stop_probe()
        self.app.go_back()

    def draw(self, canvas: "Canvas") -> None:
        if self.presses % 3 == _PARTS:
            self._draw_parts(canvas)
        elif self.presses % 3 == _SCREEN:  # a wrong controller setting shifts or cuts the border
            canvas.card(0, 0, 128, 64)
            for square in range(0, 60, 2):
                row, column = divmod(square, 15)
                canvas.invert(4 + column * 8, 4 + row * 8, 8, 8)
            canvas.paragraph("All four edges lit?\ntap: link test  hold: back", 42)
        else:
            self._draw_link(canvas)

    def _draw_parts(self, canvas: "Canvas") -> None:
        light, percent = self.app.light, self.app.power.percent
        sound = "muted" if self.app.owner.saved.mute else "should chime"
        heading(canvas, "Self-test")
        lines = (
            "Button: %d taps" % self.presses,
            "LED: " + ("should blink" if light.has_lamp else "none set"),
            "Sound: " + (sound if light.has_sound else "none set"),
            "Battery: " + ("%d%%" % percent if percent >= 0 else "none read"),
            "Free memory: " + ("%d KiB" % self._free if self._free else "not counted"),
        )
        for row, line in enumerate(lines):
            canvas.text(line, 0, 12 + 8 * row)
        canvas.hint("screen test", "back")

    def _draw_link(self, canvas: "Canvas") -> None:
        probe, neighbours = self._probe, self._probe.neighbours
        heading(canvas, "Link: %s #%d" % (self.app.link_name, probe.tag))
        if neighbours:
            canvas.text("Lost from each:", 0, 12)
            rows = [neighbours[key] for key in sorted(neighbours)]
            losses = [
                (fit(name, 30), "%d%%" % (100 * lost // (heard + lost)))
                for name, _, heard, lost in rows
            ]
            canvas.pairs(losses, 21, 8)
        else:
            canvas.paragraph("Nobody is heard. Open this test on another handheld.", 26)
        canvas.text("bad: %d" % (self.door.bad_packets() % 1000), 128, 12, 2)
        canvas.hint("parts", "back")
