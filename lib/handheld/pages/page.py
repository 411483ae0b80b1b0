"""What the app asks of a page."""

import gc

from handheld.canvas import fit
from handheld.link.session import PICKING_NOTHING

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page:
    IN_MENU = True  # so it sits races out, and pauses a game against bots
    SHOWS_BATTERY = False
    sweeps = False  # every claim here comes at the end of a sweep

    def __init__(self, app: "App", topic: int) -> None:
        self.app, self.session, self.topic = app, app.session, topic

    def hold_ms(self) -> int:
        """How long a hold takes here; 0 if there are none."""
        return 500

    def picking(self) -> int:
        """The game that a leader is looking at, for the guests to see."""
        return PICKING_NOTHING

    def expects_a_verdict(self) -> bool:
        return False

    def refresh(self) -> None:
        """The table changed."""
        self.app.redraw()

    def tick(self, now: int) -> None:
        pass

    def press(self, time: int) -> None:
        gc.collect()  # while the finger is down, so that its tap need not wait for one

    def tap(self, time: int) -> None:
        pass

    def hold(self) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        pass

    def drawn(self, time: int) -> None:
        """The player could see the frame at this time."""

    def close(self) -> None:
        """Let go of what is large. A stale word on a board's stack can keep the page itself."""


def heading(canvas: "Canvas", title: str) -> int:
    canvas.invert(0, 0, 128, 10)
    canvas.text(fit(title, 128), 64, 1, 1)
    return 13
