"""A match: shows each piece of news, then hands the button to a turn or a race."""

import gc

from engine import const
from engine.catalog import mode_row
from engine.lifetimes import load
from handheld.light import WON
from handheld.pages import page
from handheld.router import NEW_MATCH

if False:  # for annotations only
    from engine.game import Game
    from handheld.app import App
    from handheld.canvas import Canvas
    from handheld.pages.buzzer import Buzzer
    from handheld.pages.race import Race
    from handheld.pages.turn import Turn
    from handheld.screens.racing import RaceScreen

_LEAST_NEWS_MS = const(400)  # a tap that was meant for the screen before must not skip it
_CLEAR_MS = const(60)


class Page(page.Page):
    IN_MENU = False
    buzzer: "Buzzer | None" = None  # a PATIENT game's race

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        gc.collect()  # so that small things fill small gaps, and a large one is left for the art
        module = load("handheld.screens." + mode_row(self.session.roster.mode)[3])
        self.screen: RaceScreen = module.Screen(app.canvas, self.session.seat)
        self.sweeps = self.screen.ALWAYS_SWEEPS
        if self.session.patient:
            from handheld.pages.buzzer import Buzzer

            self.buzzer = Buzzer(app, self.session, self.screen)
        self.race: Race | None = None
        self.turn: Turn | None = None
        self.news_until = self._news_from = 0
        self._told = -1
        self._over = self._played = False

    def refresh(self) -> None:
        app, screen, view = self.app, self.screen, self.session.view()
        if not view:
            return
        screen.take_view(view, app.names.seats, self.session.times())
        screen.update()
        self._over = view.over()
        self._played |= not self._over
        if view.news != self._told and (self._told >= 0 or self.topic == NEW_MATCH):
            self._begin_news(view)
        self._told = view.news
        if not self._over:
            self._hand_over_button(self.buzzer.follow(self.topic) if self.buzzer else view.racing())
        self.tick(app.now)

    def _begin_news(self, view: "Game") -> None:
        app, screen = self.app, self.screen
        if tune := screen.tune():
            app.light.tunes.play(tune)
        if view.event in screen.WINS and view.actor == screen.seat:
            app.light.signal(WON)
            if screen.sets_records():
                app.owner.note_buzz(view.state[0], max(screen.press_times[screen.seat], 0))
        if self.news_until:
            self._end_news(app.now)
        if view.pause_ms():
            self._news_from, self.news_until = app.now, app.changed_at + view.pause_ms()
            screen.motion.begin(app.now)
            app.gestures.cancel(app.now)
            app.redraw()

    def _end_news(self, now: int) -> None:
        """A turn may have an animation of its own, and a race never has."""
        self.news_until = 0
        if self.screen.view.racing():
            self.screen.motion.skip()
        else:
            self.screen.motion.begin(now)
        self.app.gestures.cancel(now)
        self.app.redraw()

    def _hand_over_button(self, racing: bool) -> None:
        if racing:
            if not self.race:
                from handheld.pages.race import Race

                self.race = self.buzzer or Race(self.app, self.session, self.screen)
                self.turn = None
                if not self.news_until:
                    self.screen.motion.skip()
            self.race.refresh()
        else:
            if not self.turn:
                from handheld.pages.turn import Turn

                self.race, self.turn = None, Turn(self.app, self.screen)
            self.turn.refresh()

    def tick(self, now: int) -> None:
        app = self.app
        if self.news_until and now >= self.news_until:
            self._end_news(now)
        if self.news_until:
            app.wake_at(self.news_until)
        elif self._over:
            if self.session.roster.at_result():
                app.open("ceremony" if self._played else "result", 0, True)
        elif self.race:
            self.race.tick(now)

    def _control(self) -> "Race | Turn | None":
        return None if self.news_until or self._over else self.race or self.turn

    def expects_a_verdict(self) -> bool:
        """Except when the cards are about to appear."""
        return bool(self.race) and not 0 < self.news_until < self.app.now + _CLEAR_MS

    def hold_ms(self) -> int:
        control = self._control()
        return control.hold_ms() if control else 1000

    def press(self, time: int) -> None:
        if self.race and self._control():
            self.race.press(time)
        elif self.turn:
            super().press(time)

    def tap(self, time: int) -> None:
        control = self._control()
        if control:
            control.tap(time)
        elif self.news_until and time - self._news_from > _LEAST_NEWS_MS:
            if self.screen.motion.running() and self.screen.view.event:  # but not a countdown
                self.screen.motion.skip()
            elif not self.race:
                self.news_until = 1

    def hold(self) -> None:
        control = self._control()
        if control:
            control.hold()
        else:
            self.app.open("options")

    def close(self) -> None:
        # Not `del`, which leaves the value where a board's collector still finds it.
        self.screen = self.race = self.turn = self.buzzer = None  # type: ignore[assignment]

    def draw(self, canvas: "Canvas") -> None:
        control = self._control()
        if control:
            control.draw()
            return
        if self.news_until:
            self.screen.news()
        else:
            canvas.text("Game over", 64, 22, 1)
        canvas.hint("skip" if self.news_until and not self.race else "", "menu")

    def drawn(self, time: int) -> None:
        if self.race and self._control():
            self.race.drawn(time)
