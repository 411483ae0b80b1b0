"""The race of a PATIENT game: a plain press, which an early one locks out for a while.

It lasts as long as its page, so a lockout runs on into the next race. A bundle has this only if
one of its modes needs it.
"""

from engine import const
from engine.game import MISS
from handheld.light import MISSED
from handheld.link.buzz import FALSE_START_MS, LONGEST_MS, NEVER
from handheld.pages.race import NOT_YET, OUT, SENT, WATCHING, Race
from handheld.router import NEW_MATCH

_LOCKOUT_MS = const(2000)  # from the last press, so that mashing keeps a player out


class Buzzer(Race):
    _late = False  # the race was under way when this page opened, so there is no fair time

    def follow(self, topic: int) -> bool:
        """For each new view, with its page's topic. Returns whether this seat is in a race."""
        app, view = self.app, self.screen.view
        app.session.touch()  # one who was idle before the deal has no bot to take over from
        if view.race != self.number:
            self._late = self.number == NOT_YET and topic != NEW_MATCH
            self.number, self.frame_at = view.race, NOT_YET
        if not (view.racing() and (view.waiting & ~view.unranked_seats) >> self.screen.seat & 1):
            self.state = OUT
        elif self.state == OUT or not self.judge.asking():
            self.state = WATCHING
        return self.state != OUT

    def refresh(self) -> None:
        self.app.light.hold(self.is_live())
        self.app.redraw()

    def is_live(self) -> bool:
        """Whether a press now would count."""
        view, seat = self.screen.view, self.screen.seat
        ready = self.state == WATCHING and not self.fault
        return ready and view.wins_race(seat, view.choices(seat)[0])

    def hold_ms(self) -> int:
        return 1000 if self.fault else 0

    def tick(self, now: int) -> None:
        watched = 0 if self.frame_at == NOT_YET else min(now - self.frame_at, NEVER)
        self.judge.watched(NEVER if self._late else watched)
        if now < self._reading_until:
            self.app.wake_at(self._reading_until)
        elif self.fault:
            self.fault = ""
            self.refresh()

    def press(self, time: int) -> None:
        if self.state != WATCHING:
            return
        app, view = self.app, self.screen.view
        reaction = 0 if self.frame_at == NOT_YET else min(time - self.frame_at, LONGEST_MS)
        if self.fault:
            self._reading_until = time + _LOCKOUT_MS
            return
        action = view.choices(self.screen.seat)[0]
        if self.is_live() and reaction >= FALSE_START_MS:
            self.state = SENT
        else:
            action, self.fault, self._reading_until = MISS, "Too soon!", time + _LOCKOUT_MS
            app.light.signal(MISSED)
        app.gestures.cancel(app.now)  # it takes a second press to open the menu, not a heavy hand
        self.judge.pressed(NEVER if self._late else max(reaction, 0))
        self.judge.move(action)
        self.refresh()

    def draw(self) -> None:
        if self.state == WATCHING and not self.fault:
            super().draw()
        else:
            self.screen.draw_out(self.fault)
            self.app.canvas.hint("", "menu" if self.fault else "")
