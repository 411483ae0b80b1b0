"""A latecomer's view of a match: its public news, and the scores in between."""

from engine.catalog import mode_row
from engine.game import NOBODY
from engine.lifetimes import load
from handheld.pages import page
from handheld.pages.page import heading
from handheld.pages.standings import standings

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas
    from handheld.screens.screen import Screen


class Page(page.Page):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.screen: Screen | None = None
        self.news_until = 0
        self._told = -1

    def refresh(self) -> None:
        app, roster, view = self.app, self.session.roster, self.session.view()
        if roster.at_result():
            app.open("ceremony" if view and self.screen else "result", 0, True)
        elif view:
            if not self.screen:
                module = load("handheld.screens." + mode_row(roster.mode)[3])
                self.screen = module.Screen(app.canvas, NOBODY)
            self.screen.take_view(view, app.names.seats, self.session.times())
            if self._told >= 0 and view.news != self._told:
                shown = self.screen.PUBLIC_NEWS and view.pause_ms()
                self.news_until = app.now + shown if shown else 0
                self.screen.motion.begin(app.now)
            self._told = view.news
        app.redraw()

    def tick(self, now: int) -> None:
        if now < self.news_until:
            self.app.wake_at(self.news_until)
        elif self.news_until:
            self.news_until = 0
            self.app.redraw()

    def tap(self, time: int) -> None:
        self.app.canvas.motion.skip()

    def hold(self) -> None:
        self.app.open("options")

    def draw(self, canvas: "Canvas") -> None:
        screen = self.screen
        if not screen:
            canvas.paragraph(
                "They are playing a game that this handheld lacks. You are in the next.", 12
            )
        elif self.news_until:
            screen.news()
        else:
            view = screen.view
            heading(canvas, "Watching " + mode_row(self.session.roster.mode)[1])
            top = standings(canvas, screen.names, view.scores(), view)
            canvas.text("The race is on" if view.racing() else screen.status(), 64, top, 1)
        canvas.text("You play next", 0, 56)
        canvas.hint("", "menu")
