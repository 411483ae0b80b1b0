"""A time trial: eight finds in a picture game, alone. Only the time until each press counts."""

from engine import const
from engine.catalog import mode_row
from engine.newgame import new_game
from handheld.art.badges import SHEET as BADGES
from handheld.fields import keep_best, word_at
from handheld.light import WON
from handheld.motion import WHOLE, glide
from handheld.pages.medals import EASY, FINDS, MEDALS, in_seconds, limits, medal
from handheld.pages.page import heading
from handheld.pages.solo import SoloPage
from handheld.screens.racing import COUNTDOWN, COUNTDOWN_MS

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas

_MEDAL = const(5)  # in the badges
_AFTER_FIND_MS = const(900)
_AFTER_MISS_MS = const(2200)


class Page(SoloPage):
    def __init__(self, app: "App", trial: int) -> None:
        super().__init__(app, trial, trial % EASY)
        self.name, self.title = mode_row(trial % EASY)[:2]
        self.found = self.time = 0  # in hundredths of a second
        self._missed = self._done = self._is_best = False
        self._fine = limits(trial)[1] // 400 * 100  # so that guessing wins no medal
        self._until = app.now + COUNTDOWN_MS
        self._deal()
        app.canvas.motion.begin(app.now)
        app.light.tunes.play("c..........." + COUNTDOWN)

    def _deal(self) -> None:
        self.game = new_game(self.name, 2, self.app.now, {"easy": self.topic // EASY})

    def move(self, action: int) -> None:
        super().move(action)
        game = self.game
        self._missed = not game.wins_race(0, action)
        self.found += 1
        self.time += self.ms // 10 + self._fine * self._missed
        self._until = self.app.now + (_AFTER_MISS_MS if self._missed else _AFTER_FIND_MS)
        if not self._missed:
            self.app.light.signal(WON)
        game.apply(0, [each for each in game.choices(0) if game.wins_race(0, each)][0])
        if game.over():
            self._deal()

    def tick(self, now: int) -> None:
        if not self.between or self._done:
            super().tick(now)
        elif now < self._until:
            self.app.wake_at(self._until)
        elif self.found < FINDS:
            self.begin_race(self.game)
        else:
            self._finish(now)

    def _finish(self, now: int) -> None:
        app = self.app
        self._done = True
        self._is_best = keep_best(app.owner.saved.trials, self.topic, self.time, True)
        app.owner.keep()
        app.light.tunes.play("CEGceg-.eg-b---" if medal(self.topic, self.time) < 3 else "G-E-G---")
        app.gestures.cancel(now)
        app.canvas.motion.begin(now)
        app.redraw()

    def tap(self, time: int) -> None:
        if not self.between:
            self.race.tap(time)
        elif self._done:
            self.app.open("trial", self.topic, True)

    def hold(self) -> None:
        self.app.go_back()

    def draw(self, canvas: "Canvas") -> None:
        if not self.between:
            self.race.draw()
        elif self._done:
            self._draw_result(canvas)
            canvas.hint("try again", "back")
        else:
            if not self.found:
                heading(canvas, self.title + " time trial")
                goal = "%d finds, as fast as you can.\nA miss adds %d s." % (
                    FINDS,
                    self._fine // 100,
                )
                canvas.paragraph(goal, 14)
                self.screen.countdown()
            elif self._missed:
                self.screen.draw_miss(self.race.fault, "That adds %d s." % (self._fine // 100))
            else:
                heading(canvas, "%d of %d" % (self.found, FINDS))
                times = in_seconds(self.ms // 10), in_seconds(self.time)
                canvas.paragraph("Found in %s\n\n%s so far" % times, 16)
            canvas.hint("", "give up")

    def _draw_result(self, canvas: "Canvas") -> None:
        won, motion = medal(self.topic, self.time), canvas.motion
        best = word_at(self.app.owner.saved.trials, self.topic)
        heading(canvas, self.title + " time trial")
        motion.over(0, 700, self._count_up, canvas)
        if won < 3:
            motion.over(
                700, 400, lambda part: canvas.sprite(BADGES, _MEDAL, glide(part, 0, 24), 14)
            )
        motion.at(700, canvas.text, MEDALS[won] + "!" if won < 3 else "No medal", 48, 23)
        line = "A new best!" if self._is_best else "Your best: " + in_seconds(best)
        motion.at(1100, canvas.text, line, 64, 35, 1)
        if won:
            line = "%s needs %d s" % (MEDALS[won - 1], limits(self.topic)[won - 1] // 100)
            motion.at(1100, canvas.text, line, 64, 44, 1)

    def _count_up(self, part: int, canvas: "Canvas") -> None:
        canvas.text(in_seconds(self.time * part // WHOLE), 48, 14)
