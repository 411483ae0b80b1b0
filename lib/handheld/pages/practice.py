"""A buzz that does not count, on cards that only this handheld has."""

from engine import const
from engine.autoplay import Autoplay
from engine.catalog import load, mode_row
from engine.newgame import new_game
from handheld.pages import page
from handheld.pages.race import Race

if False:  # for annotations only
    from engine.game import Game
    from handheld.app import App
    from handheld.canvas import Canvas
    from handheld.screens.racing import RaceScreen

_MOST_MOVES = const(200)


class Page(page.Page):
    """It stands in for the session, and so hears the race's result."""

    def __init__(self, app: "App", mode: int) -> None:
        super().__init__(app, mode)
        name, _, fewest, screen = mode_row(mode)
        game = _at_a_race(new_game(name, fewest, app.now), app.now)
        self.screen: RaceScreen = load("handheld.screens." + screen).Screen(app.canvas, 0)
        names = ["You"] + ["Bot%d" % seat for seat in range(2, 9)]
        self.screen.take_view(game.view(0), names, [0] * 8)
        self.screen.update()
        self.race = Race(app, self, self.screen)
        self.ms = 0
        self.verdict = "" if game.racing() else "There is no race to try yet."

    def watched(self, ms: int) -> None:
        pass

    def pressed(self, ms: int) -> None:
        self.ms = ms

    def withdraw(self) -> None:
        pass

    def asking(self) -> bool:
        return bool(self.verdict)

    def move(self, action: int) -> None:
        if self.screen.view.wins_race(0, action):
            self.verdict = "Right, in %d.%03d s!\n\nThe press is your time." % divmod(self.ms, 1000)
        else:
            self.verdict = "%s\n\nIn a game, that is a miss." % self.race.fault
        self.app.redraw()

    def refresh(self) -> None:
        self.race.refresh()

    def hold_ms(self) -> int:
        return 500 if self.verdict else 0

    def tick(self, now: int) -> None:
        self.race.tick(now)

    def press(self, time: int) -> None:
        if not self.verdict:
            self.race.press(time)
            if self.verdict:  # a race with no ring, whose release must not dismiss this
                self.app.gestures.cancel(time)

    def tap(self, time: int) -> None:
        if self.verdict:
            self.app.open("practice", self.topic, True)
        else:
            self.race.tap(time)

    def hold(self) -> None:
        self.app.owner.learn(self.topic)
        self.app.go_back()

    def draw(self, canvas: "Canvas") -> None:
        if self.verdict:
            canvas.paragraph(self.verdict, 12)
            canvas.hint("try again", "ready")
        else:
            self.race.draw()

    def drawn(self, time: int) -> None:
        self.race.drawn(time)


def _at_a_race(game: "Game", seed: int) -> "Game":
    """Bots play on until seat 0 has a race that it can win."""
    bots = Autoplay(game, [1] * game.players, seed)
    for _ in range(_MOST_MOVES):
        if game.over() or game.racing() and any(game.wins_race(0, a) for a in game.choices(0)):
            break
        bots.step()
    return game
