"""The buzz: the press is timed from this handheld's own frame, and the release names the match.

WATCHING -- a press --> SWEEPING -- a release, or the end of the ring --> SENT
SWEEPING -- a tap --> WATCHING, with the next target
SENT -- a miss that costs nothing --> WATCHING
any state -- the seat is out of the race --> OUT
"""

from engine import const
from engine.game import MISS
from handheld.light import MISSED
from handheld.link.buzz import FALSE_START_MS, LONGEST_MS, NEVER

if False:  # for annotations only
    from typing import Protocol

    from handheld.app import App
    from handheld.screens.racing import RaceScreen

    class Judge(Protocol):
        """The part of the session that a race uses."""

        def watched(self, ms: int) -> None: ...
        def pressed(self, ms: int) -> None: ...
        def withdraw(self) -> None: ...
        def move(self, action: int) -> None: ...
        def asking(self) -> bool: ...


WATCHING = const(0)
SWEEPING = const(1)
SENT = const(2)
OUT = const(3)

NOT_YET = const(-1)
_READING_MS = const(1000)  # for a miss that costs nothing


class Race:
    def __init__(self, app: "App", judge: "Judge", screen: "RaceScreen") -> None:
        self.app, self.judge, self.screen = app, judge, screen
        self.number = self.cursor = self.frame_at = self._buzzed_at = NOT_YET
        self.state = WATCHING
        self.target = self.pressed_at = self._reading_until = 0
        self.ring: list[int] = []
        self.fault = ""

    def refresh(self) -> None:
        app, view = self.app, self.screen.view
        app.light.hold(False)
        before = self.state, self.number
        if view.race != self.number:
            self.number, self.frame_at = view.race, NOT_YET
            self.state, self.target, self.fault = WATCHING, 0, ""
            self._reading_until = 0
            app.gestures.cancel(app.now)
        if not view.waiting >> self.screen.seat & 1:
            self.state = OUT
        elif self.state in (SENT, OUT) and not (self.judge.asking() or self._reading_until):
            self.state = WATCHING
        # Another seat's miss must not redraw the cards under a player who is racing.
        if (self.state, self.number) != before:
            app.redraw()

    def drawn(self, time: int) -> None:
        if self.frame_at == NOT_YET:
            self.frame_at = time
            self.app.gestures.cancel(time)  # a buzz needs a fresh edge

    def hold_ms(self) -> int:
        return 1000 if self.state >= SENT else 0

    def tick(self, now: int) -> None:
        app = self.app
        if self.state == WATCHING:
            self.judge.watched(0 if self.frame_at == NOT_YET else min(now - self.frame_at, NEVER))
        elif self.state == SWEEPING and app.gestures.released_at < 0:
            step = self._step_at(now)
            app.wake_at(self._sweep_from() + (step + 1) * app.owner.sweep_ms)
            soon = self.pressed_at - self.frame_at < FALSE_START_MS
            if step >= len(self.ring) or step >= 0 and soon:
                self._claim(MISS, "Too soon!" if soon else "Too long!")
                app.gestures.hold_again(now)  # holding on from here opens the menu
            elif step != self.cursor and app.can_touch_up():
                self._toggle_cursor()
                self.cursor = step
                self._toggle_cursor()
            elif step != self.cursor:
                self.cursor = step
                app.redraw()
        elif self.state == SENT and self._buzzed_at != NOT_YET and now > self._buzzed_at:
            # Once the claim has gone, and on one line, to keep the handheld free for the verdict.
            self._buzzed_at = NOT_YET
            if app.can_touch_up():
                app.canvas.bottom_line("buzzed!")
        elif now < self._reading_until:
            app.wake_at(self._reading_until)
        elif self._reading_until:
            self._reading_until = 0
            self.refresh()

    def _toggle_cursor(self) -> None:
        if self.cursor != NOT_YET:
            self.screen.cursor(self.cursor)

    def _step_at(self, time: int) -> int:
        return max((time - self._sweep_from()) // self.app.owner.sweep_ms, NOT_YET)

    def _sweep_from(self) -> int:
        return self.pressed_at + self.screen.CURSOR_AFTER_MS

    def press(self, time: int) -> None:
        if self.state != WATCHING or self.frame_at == NOT_YET:
            return
        screen, reaction = self.screen, time - self.frame_at
        self.judge.pressed(min(reaction, LONGEST_MS))
        self.ring = screen.ring(self.target)
        if self.ring:
            self.state, self.pressed_at, self.cursor = SWEEPING, time, NOT_YET
            self.app.redraw()
        elif reaction < FALSE_START_MS:
            self._claim(MISS, "Too soon!")
        else:
            self._claim(screen.view.choices(screen.seat)[0], "")

    def tap(self, time: int) -> None:
        if self.state != SWEEPING:
            return
        step = self._step_at(time)
        if step == NOT_YET:
            self.abandon()
            self.target += 1
        elif step < len(self.ring):
            self._claim(self.ring[step], "")
        else:
            self._claim(MISS, "Too long!")

    def abandon(self) -> None:
        if self.state == SWEEPING:
            self.judge.withdraw()
            self.state = WATCHING
            self.app.redraw()

    def hold(self) -> None:
        self.app.open("options")

    def _claim(self, action: int, fault: str) -> None:
        app = self.app
        self.state, self.fault = SENT, fault
        if not self.screen.view.wins_race(self.screen.seat, action):
            self.fault = fault or "Wrong!"
            self._reading_until = app.now + _READING_MS
            self.screen.note_miss(self.target, action)
            app.light.signal(MISSED)
        self.judge.move(action)
        if self.ring and not self.fault:
            self._buzzed_at = app.now
            app.wake_at(app.now)
        else:
            app.redraw()

    def draw(self) -> None:
        screen, canvas = self.screen, self.app.canvas
        if self.state == WATCHING:
            if self.frame_at == NOT_YET:
                self.app.panel.show_next_at_once()
            screen.draw_race(self.target)
            canvas.text(screen.prompt(), 64, 56, 1)
        elif self.state == SWEEPING or self.state == SENT and self.ring and not self.fault:
            screen.draw_sweep(self.target)
            self._toggle_cursor()
            canvas.text("buzzed!" if self.state == SENT else "let go on the match", 64, 56, 1)
        else:
            screen.draw_out(self.fault)
            canvas.hint("", "menu")
