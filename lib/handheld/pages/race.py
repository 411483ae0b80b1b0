"""The buzz: the press is timed from this handheld's own frame, and the release names the match."""

from engine import const
from engine.game import MISS
from handheld.drivers.light import MISSED
from handheld.link.wire import FALSE_START_MS, HOLDING, MOVE, NEVER

if False:  # for annotations only
    from handheld.pages.play import Page

_WATCHING = const(0)
_SWEEPING = const(1)
_SENT = const(2)
_OUT = const(3)

_CURSOR_AFTER_MS = const(200)
_LONGEST_MS = const(60000)  # later presses tie, since a time has 16 bits


class Control:
    def __init__(self, page: "Page") -> None:
        self.page, self.app, self.screen = page, page.app, page.screen
        self.race = self.cursor = self.frame_at = self.absent = -1
        self.state = self.target = self.pressed_at = 0
        self.ring: list[int] = []
        self.fault = ""

    def refresh(self) -> None:
        app, screen = self.app, self.screen
        app.light.steady = False
        before = self.state
        if screen.record.race() != self.race:
            self.race = screen.record.race()
            self.frame_at = before = -1
            self.state = self.target = app.node.mine.request = 0
            self.fault = ""
            app.gestures.cancel(app.now)
        if not screen.view.waiting >> screen.seat & 1:
            self.state = _OUT
        elif self.state == _SENT and not app.node.asking():  # a miss, with fines off
            self.state = _WATCHING
        # Another seat's miss must not redraw the cards under a player who is racing.
        app.dirty |= self.state != before or app.absent != self.absent
        self.absent = app.absent

    def drawn(self, time: int) -> None:
        if self.frame_at < 0:
            self.frame_at = time
            self.app.gestures.cancel(time)  # a buzz needs a fresh edge

    def tick(self, now: int) -> None:
        app, mine = self.app, self.app.node.mine
        mine.race = self.race
        if not self.page.news_until:
            self.page.hold_ms = 1000 if self.state >= _SENT else 0
        if self.state == _WATCHING:
            mine.time = 0 if self.frame_at < 0 else min(now - self.frame_at, NEVER)
        elif self.state == _SWEEPING and app.gestures.released_at < 0:
            step = self._step_at(now)
            app.wake_at(self.pressed_at + _CURSOR_AFTER_MS + (step + 1) * app.sweep_ms)
            if step >= len(self.ring) or step >= 0 and mine.time < FALSE_START_MS:
                self._claim(MISS, "Too soon!" if mine.time < FALSE_START_MS else "Too long!")
                app.gestures.pressed_at = now  # holding on from here opens the menu
            elif step != self.cursor and not app.dirty:
                self._toggle_cursor()
                self.cursor = step
                self._toggle_cursor()

    def _toggle_cursor(self) -> None:
        if self.cursor >= 0:
            self.screen.cursor(self.cursor)

    def _step_at(self, time: int) -> int:
        return max((time - self.pressed_at - _CURSOR_AFTER_MS) // self.app.sweep_ms, -1)

    def press(self, time: int) -> None:
        if self.state != _WATCHING or self.frame_at < 0:
            return
        app, screen = self.app, self.screen
        app.node.mine.time = min(time - self.frame_at, _LONGEST_MS)
        self.ring = screen.ring(self.target)
        if self.ring:
            self.state, self.pressed_at, self.cursor = _SWEEPING, time, -1
            app.node.request(HOLDING, app.now)
            app.dirty = True
        else:
            soon = time - self.frame_at < FALSE_START_MS
            self._claim(MISS if soon else screen.view.choices(screen.seat)[0], "Too soon!" * soon)

    def tap(self, time: int) -> None:
        if self.state != _SWEEPING:
            return
        step = self._step_at(time)
        if step < 0:
            self.state = self.app.node.mine.request = 0
            self.target += 1
            self.app.dirty = True
        elif step < len(self.ring):
            self._claim(self.ring[step], "")
        else:
            self._claim(MISS, "Too long!")

    def hold(self) -> None:
        self.app.open("options")

    def _claim(self, action: int, fault: str) -> None:
        app = self.app
        self.state, self.fault = _SENT, fault
        if not self.screen.view.wins_race(self.screen.seat, action):
            self.fault = fault or "Wrong!"
            app.light.signal(MISSED)
        app.node.mine.action = action
        app.node.request(MOVE, app.now)
        app.dirty = True

    def draw(self) -> None:
        screen, canvas = self.screen, self.app.canvas
        if self.state == _SWEEPING:
            screen.draw_sweep(self.target)
            self._toggle_cursor()
            canvas.text("let go on the match", 64, 56, 1)
        elif self.state == _WATCHING:
            screen.draw_race(self.target)
            canvas.text(self.page.link_trouble() or screen.prompt(), 64, 56, 1)
        elif self.state == _SENT and self.ring and not self.fault:
            # Only the bottom line changes, so the screen is free when the verdict comes.
            screen.draw_sweep(self.target)
            self._toggle_cursor()
            canvas.text(self.page.link_trouble() or "buzzed!", 64, 56, 1)
        else:
            screen.draw_out(self.fault)
            self.page.hint("", "menu")
