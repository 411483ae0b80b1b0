"""A match: shows each piece of news, then hands the button to a turn or a race."""

from engine import const
from engine.catalog import load, mode_row
from handheld.pages import page

if False:  # for annotations only
    from typing import Any

    from handheld.app import App
    from handheld.canvas import Canvas

_LEAST_NEWS_MS = const(400)  # a tap that was meant for the screen before must not skip it


class Page(page.Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        module = load("handheld.screens." + mode_row(app.game().state[0])[3])
        self.screen = module.Screen(app.canvas, app.node.seat)
        self.control: Any = None
        self.racing = False
        self.news_until = self.news_from = 0

    def refresh(self) -> None:
        app, screen = self.app, self.screen
        record = screen.record = app.record or app.node.held
        view = screen.view = app.game().view(screen.seat)
        screen.names = app.names()
        screen.update()
        news = record.match << 8 | view.news
        fresh = news != app.told >= 0  # after a reboot, the hand matters more than old news
        app.unsaved |= not view.over()
        app.told = news
        if not self.control or view.racing() != self.racing and not view.over():
            self.racing = view.racing()
            self.control = load("handheld.pages." + ("race" if self.racing else "turn")).Control(
                self
            )
        if fresh:
            app.best_ms = screen.celebrate(app.light, app.best_ms)
            self.news_until = 0
            if view.pause_ms():
                self.news_from, self.news_until = app.now, app.now + view.pause_ms()
                app.gestures.cancel(app.now)
                app.dirty = True
        self.control.refresh()
        self.tick(app.now)

    def tick(self, now: int) -> None:
        app = self.app
        if self.news_until and now >= self.news_until:
            self.news_until = 0
            app.gestures.cancel(now)
            app.dirty = True
        if self.news_until:
            self.hold_ms = 1000
            app.wake_at(self.news_until)
        elif self.screen.view.over():
            app.open("result")
        self.control.tick(now)

    def press(self, time: int) -> None:
        if not self.news_until:
            self.control.press(time)

    def tap(self, time: int) -> None:
        if not self.news_until:
            self.control.tap(time)
        elif not self.racing and time - self.news_from > _LEAST_NEWS_MS:
            self.news_until = 1

    def hold(self) -> None:
        if self.news_until:
            self.app.open("options")
        else:
            self.control.hold()

    def draw(self, canvas: "Canvas") -> None:
        if self.news_until:
            self.screen.news()
            self.hint("" if self.racing else "skip", "menu")
        else:
            self.control.draw()

    def hint(self, tap: str, hold: str) -> None:
        trouble = self.link_trouble()
        if trouble:
            self.app.canvas.text(trouble, 0, 56)
        self.app.canvas.hint("" if trouble else tap, hold if hold == "menu" or not trouble else "")

    def drawn(self, time: int) -> None:
        if self.racing and not self.news_until:
            self.control.drawn(time)
