"""Choosing a move: tap through the choices, hold to take one.

A key is an action, a GROUP of actions that opens a second list, or (below 0) a page to look at.
"""

from engine import const
from handheld.light import TURN
from handheld.screens.screen import GROUP

if False:  # for annotations only
    from handheld.app import App
    from handheld.screens.screen import Screen

_BACK = const(-100)
_NEWS = const(-101)
_MENU = const(-102)


class Turn:
    def __init__(self, app: "App", screen: "Screen") -> None:
        self.app, self.screen = app, screen
        self.actions: list[int] = []
        self.keys: list[int] = []
        self.opened = self.index = 0
        self.prompt = -1

    def refresh(self) -> None:
        app, screen = self.app, self.screen
        screen.note_sent(app.session.asking())
        actions = [] if screen.sent else screen.order(screen.view.choices(screen.seat))
        prompt = app.session.prompt()
        if actions != self.actions or prompt != self.prompt:  # others' moves keep the cursor
            self.actions, self.prompt = actions, prompt
            self.opened = self.index = 0
            app.gestures.cancel(app.now)
        awaited = bool(actions and screen.view.waiting >> screen.seat & 1)
        if awaited and not app.light.steady and screen.view.actor != screen.seat:
            app.light.signal(TURN)
        app.light.hold(awaited)
        self._list()

    def _list(self) -> None:
        screen = self.screen
        keys = []
        for action in self.actions:
            key = screen.group(action)
            if self.opened:
                if key == self.opened:
                    keys.append(action)
            elif key not in keys:
                keys.append(key)
        if self.opened:
            keys.append(_BACK)
        else:
            looks = [-1 - look for look in range(screen.looks())]
            keys = keys + looks[1:] if self.app.light.steady else looks + keys
            keys += [_NEWS, _MENU] if screen.view.pause_ms() else [_MENU]
        self.keys = keys
        self.index %= len(keys)
        self.app.redraw()

    def hold_ms(self) -> int:
        return self.screen.hold_ms(self.keys[self.index])

    def tap(self, time: int) -> None:
        self.index = (self.index + 1) % len(self.keys)
        self.screen.motion.skip()
        self.app.redraw()

    def hold(self) -> None:
        key = self.keys[self.index]
        if key == _BACK or key >= GROUP:
            self.opened, self.index = max(key, 0), 0
            self._list()
        elif key < 0:
            self.app.open("options")
        else:
            self.app.session.move(key)
            self.refresh()

    def draw(self) -> None:
        screen = self.screen
        key = self.keys[self.index]
        if key == _NEWS:
            screen.news()
        elif key == _BACK:
            screen.draw(self.opened)
        else:
            screen.draw(-1 if key == _MENU else key)
        hold = screen.label(key) if key >= 0 else "back" if self.opened else "menu"
        self.app.canvas.hint("next", hold)
