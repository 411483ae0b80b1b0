"""A page with races on cards that only this handheld has. It stands in for the session."""

from engine.catalog import mode_row
from engine.lifetimes import load
from handheld.names import bot_names
from handheld.pages import page
from handheld.pages.race import Race

if False:  # for annotations only
    from engine.game import Game
    from handheld.app import App
    from handheld.screens.racing import RaceScreen


class SoloPage(page.Page):
    """A page writes `move`, which hears the race's result. While `between`, no race is on."""

    def __init__(self, app: "App", topic: int, mode: int) -> None:
        super().__init__(app, topic)
        module = load("handheld.screens." + mode_row(mode)[3])
        self.screen: RaceScreen = module.Screen(app.canvas, 0)
        self.between = True
        self.ms = 0

    def begin_race(self, game: "Game") -> None:
        self.screen.take_view(game.view(0), ["You"] + bot_names()[1:], [0] * 8)
        self.screen.update()
        self.race = Race(self.app, self, self.screen)
        self.between = False
        self.race.refresh()

    def watched(self, ms: int) -> None:
        pass

    def pressed(self, ms: int) -> None:
        self.ms = ms

    def withdraw(self) -> None:
        pass

    def asking(self) -> bool:
        return self.between

    def move(self, action: int) -> None:
        self.between = True
        self.app.gestures.cancel(self.app.now)  # what is left of the buzz is no tap or hold
        self.app.redraw()

    def hold_ms(self) -> int:
        return 500 if self.between else 0

    def tick(self, now: int) -> None:
        if not self.between:
            self.race.tick(now)

    def press(self, time: int) -> None:
        if not self.between:
            self.race.press(time)

    def drawn(self, time: int) -> None:
        if not self.between:
            self.race.drawn(time)
