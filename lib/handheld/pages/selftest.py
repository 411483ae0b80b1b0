"""A maker's check of the screen, button, LED, link and memory."""

import gc

from handheld.light import WON
from handheld.pages import page
from handheld.pages.menu import heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page(page.Page):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.presses = self.due = 0
        self.pattern = False

    def tick(self, now: int) -> None:
        if now >= self.due:
            self.due = now + 1000
            self.app.light.signal(WON)
            self.app.redraw()

    def tap(self, time: int) -> None:
        self.presses += 1
        self.pattern = not self.pattern
        self.app.redraw()

    def hold(self) -> None:
        self.app.go_back()

    def draw(self, canvas: "Canvas") -> None:
        app = self.app
        if self.pattern:  # a wrong controller setting shifts or cuts the border
            canvas.card(0, 0, 128, 64)
            for square in range(0, 60, 2):
                row, column = divmod(square, 15)
                canvas.invert(4 + column * 8, 4 + row * 8, 8, 8)
            canvas.paragraph("All four edges lit?\ntap: results  hold: back", 42)
            return
        gc.collect()
        free = "%d KiB" % (gc.mem_free() >> 10) if hasattr(gc, "mem_free") else "not counted"
        heading(canvas, "Self-test")
        lines = (
            "Button: %d taps" % self.presses,
            "LED: " + ("should blink" if app.light.has_lamp else "none set"),
            "Link: " + app.link_name,
            "Tables heard: %d, bad: %d"
            % (len(self.session.nearby()), self.session.bad_packets() % 1000),
            "Free memory: " + free,
        )
        for row, line in enumerate(lines):
            canvas.text(line, 0, 12 + 8 * row)
        canvas.hint("screen test", "back")
