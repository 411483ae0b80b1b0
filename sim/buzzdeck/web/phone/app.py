"""The app with two faces: a handheld's pixels and button, or scenes and touches."""

import json

from adafruit_ticks import ticks_ms

from buzzdeck.web.phone.directory import Directory, WholeNames
from buzzdeck.web.phone.pages import touch_page
from buzzdeck.web.phone.scene import Scene
from buzzdeck.web.phone.terms import Terms
from handheld.app import App
from handheld.banner import Banner
from handheld.gestures import Gestures
from handheld.link.packet import IDLE
from handheld.names import Names
from handheld.router import Router

if False:  # for annotations only
    from typing import Any

    from buzzdeck.web.phone.parts import PagePanel
    from handheld.link.packet import Roster
    from handheld.pages.page import Page

_BANNERS = {
    "A bot plays for you: press": "A bot plays for you",
    "Press, or a bot will play!": "The others are waiting. A bot will soon play for you.",
}
_FIRST_VISIT = "Nothing saved yet"  # no news to a guest
_MOMENTS = 1 << 12  # on one page
_MOST_PAGES = 1 << 16  # so that a moment stays a small integer


class _PhoneRouter(Router):
    def load(self, app: App) -> "Page":
        name, topic = self._trail[-1]
        kind = touch_page(name)
        if not kind:
            return super().load(app)
        self.name, self.pending = name, False
        page: Page = kind(app, topic)
        self.page = page
        return page


class PhoneApp(App):
    """`by_touch` is the face that it shows, and `wants_touch` the player's wish.

    A page that can be touched has `present(scene)`. It may also have `moment()`, which changes
    when earlier touches no longer apply, `face()`, `make_move(action, time)` and KEEPS_PLACE.
    """

    panel: "PagePanel"
    by_touch = wants_touch = False

    def __init__(self, *parts: "Any") -> None:
        super().__init__(*parts)
        self.directory = Directory()
        self._router = _PhoneRouter()
        self._own_name = "", ""  # short and whole
        self._terms = Terms(())
        self._touches: list[tuple[int, str | int, int]] = []
        self._pages_opened = 0

    # Names. Pages put them in their labels, so the face decides which they get.

    @property
    def names(self) -> "Any":
        return self._names

    @names.setter
    def names(self, short: Names) -> None:
        self._names = self.whole_names(self.session.roster) if self.by_touch else short

    def whole_names(self, roster: "Roster") -> WholeNames:
        return WholeNames(roster, self.session.slot, self.directory, self.whole_name())

    def whole_name(self) -> str:
        """Nothing, once another name has been spelled with the button."""
        short, whole = self._own_name
        return whole if short == self.owner.name else ""

    # For the handset.

    def rename(self, short: str, whole: str) -> None:
        self.owner.rename(short)
        self._own_name = self.owner.name, whole
        self._look_again()

    def set_directory(self, directory: Directory) -> None:
        self.directory = directory
        self._look_again()

    def set_touch(self, wanted: bool) -> None:
        self.wants_touch = wanted
        self.redraw()

    def toggle_sound(self) -> None:
        self.owner.toggle_sound()
        self._look_again()

    def add_touch(self, moment: int, what: "str | int", ticks: int) -> None:
        """`what` is a choice's id, or else an action at that moment. The next step acts on it."""
        self._touches.append((moment, what, ticks))

    def has_touches(self) -> bool:
        return bool(self._touches)

    def abandon_press(self) -> None:
        """The press that is under way was not meant, like a touch that the system took over."""
        self.gestures.cancel(self.now)
        race = getattr(self._router.page, "race", None)
        if race and not self.by_touch:
            race.abandon()

    # For pages.

    def terms_of(self, race: tuple) -> Terms:
        """They outlast the page, which the menu closes."""
        if race != self._terms.race:
            self._terms = Terms(race)
        return self._terms

    def can_touch_up(self) -> bool:
        return not self.by_touch and super().can_touch_up()

    # Its own steps.

    def _look_again(self) -> None:
        self.names = Names(self.session.roster, self.session.slot)
        self._changes = -1

    def _follow_table(self, now: int) -> None:
        super()._follow_table(now)
        self._dirty |= self.by_touch  # a scene holds more than a frame

    def _change_page(self) -> "Page":
        self._pages_opened = (self._pages_opened + 1) % _MOST_PAGES
        return super()._change_page()

    def _read_button(self, page: "Any", now: int) -> None:
        if not self.by_touch:
            self._touches = []
            super()._read_button(page, now)
            return
        while self._button.read():
            pass
        if self._touches and not self._router.pending:
            self._act_on_touch(page, *self._touches.pop(0))

    def _act_on_touch(self, page: "Any", moment: int, what: "str | int", ticks: int) -> None:
        self.power.press(self.now)
        self._dirty = True
        if self.session.touch():  # that only takes the seat back from a bot
            return
        if isinstance(what, str):
            self._scene(page).take(what, self._clock(ticks))
        elif moment == self._moment(page) and hasattr(page, "make_move"):
            page.make_move(what, self._clock(ticks))
        self.session.look_at(page.picking(), page.IN_MENU)

    def _paint(self, page: "Any", now: int) -> None:
        by_touch = page.face() if hasattr(page, "face") else self.wants_touch
        if self.by_touch != (by_touch and hasattr(page, "present")):
            self._change_face(page)
        elif not self.by_touch:
            if self._dirty:
                self.panel.present(json.dumps(Scene(self._router.name, "button", 0).fields))
            super()._paint(page, now)
        elif self._banner.step(now) or self._dirty:
            self._dirty, self._drawn = False, True
            self._sending = self.panel.present(json.dumps(self._scene(page).fields))
            self._sending_from = ticks_ms()
            self._send_frame()

    def _change_face(self, page: "Page") -> None:
        """Whatever holds the other face's names is made anew."""
        self.by_touch = not self.by_touch
        self._banner = Banner(self.session, self.light)
        self.gestures = Gestures(self.now)  # a press that is under way would never be released
        self._look_again()
        if getattr(page, "KEEPS_PLACE", False):
            page.refresh()
        else:
            self.open(self._router.name, page.topic, True)
        self._dirty, self._wake = True, self.now

    def _moment(self, page: "Any") -> int:
        return self._pages_opened * _MOMENTS + (page.moment() if hasattr(page, "moment") else 0)

    def _scene(self, page: "Any") -> Scene:
        scene = Scene(self._router.name, "touch", self._moment(page))
        page.present(scene)
        banner = self._banner.text
        scene.show(banner="" if banner == _FIRST_VISIT else _BANNERS.get(banner, banner))
        if banner in _BANNERS:  # any touch will do
            idle = self.session.mood() == IDLE
            scene.offer("Take my seat back" if idle else "I am still here", self.redraw)
        return scene
