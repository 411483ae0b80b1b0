"""A real party with its guests and its big screen, all of which are checked as they change."""

import contextlib
import random
import time
from collections.abc import Callable, Iterator
from typing import Any

from browsers.venue import Party
from playwright.sync_api import Browser

from buzzdeck.web.onlooker import Onlooker
from engine.game import NOBODY
from touching.discretion import Discretion
from touching.inspection import Inspection
from touching.tactics import next_press
from touching.viewers import BigScreen, Guest, Viewer

SMALL, SIDEWAYS = (320, 568), (568, 320)
_SKIP_MS = 600  # well within the time after which a phone counts as away
_REACTION_MS = 300
_PATIENCE_SECONDS = 30
_PLAYING = ("play", "lesson", "ceremony")


class Room:
    """`states` is the true match so far, from the phones' packets. Only the checks may read it."""

    def __init__(self, browser: Browser, inspection: Inspection, *flags: str) -> None:
        self.browser, self.inspection = browser, inspection
        self.party = Party(*flags)
        self.guests: list[Guest] = []
        self.states: list[Any] = []
        self._socket_discretion = Discretion()
        self._onlooker = Onlooker()
        self._chance = random.Random(1)
        self.tv = BigScreen(browser)
        self.tv.page.goto(self.party.url + "screen")

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.guests, self.tv]

    def close(self) -> None:
        for viewer in self.viewers:
            viewer.page.context.close()
        self.party.close()

    def admit(self, guest: Guest) -> Guest:
        guest.page.on("websocket", lambda socket: socket.on("framesent", self._overhear))
        guest.page.goto(self.party.url)
        self.guests.append(guest)
        self.until(lambda: guest.kind == "naming dialog", "the name dialog", hurry=False)
        guest.page.keyboard.type(guest.name)
        self.choose(guest, "Play")
        self.until(lambda: guest.kind.startswith(("lobby", "watch")), "a seat", hurry=False)
        return guest

    def _overhear(self, packet: str | bytes) -> None:
        if isinstance(packet, bytes) and self._onlooker.hear(packet, time.monotonic()):
            record = self._onlooker.shown
            if record and record.game:
                self.states.append(record.game)

    def seat_of(self, viewer: Viewer) -> int:
        """Guests are seated in the order in which they came, before the bots."""
        return NOBODY if viewer is self.tv else self.viewers.index(viewer)

    # Time.

    def _clocks(self, order: str) -> None:
        for viewer in self.viewers:
            viewer.page.evaluate("clock." + order)

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        self._clocks("hold()")
        yield
        self._clocks("release()")

    def until(self, done: Callable[[], Any], what: str, hurry: bool = True) -> Any:
        end = time.monotonic() + _PATIENCE_SECONDS
        self.watch()
        while not (found := done()):
            if time.monotonic() > end:
                raise TimeoutError(f"{what} never came: {[each.kind for each in self.viewers]}")
            time.sleep(0.02 if hurry else 0.1)
            self.watch(_SKIP_MS * hurry)
        return found

    def reach(self, viewer: Viewer, kind: str) -> None:
        self.until(lambda: viewer.kind.startswith(kind), f"{kind!r} on the {viewer.label} page")

    # Looking.

    def watch(self, skip_ms: int = 0) -> None:
        for viewer in self.viewers:
            self._look(viewer, skip_ms)
        if any(map(self.inspection.is_new, self.viewers)):
            with self.held():
                for viewer in self.viewers:
                    self._look(viewer)
                    if self.inspection.is_new(viewer):
                        self.inspection.picture(viewer)
                        self.inspection.audit(viewer)
        if self.tv.bulletins:  # as one, since any of them may be as old as the last look
            self._socket_discretion.note(set().union(*self.tv.bulletins), len(self.states))
            self.tv.bulletins.clear()

    def _look(self, viewer: Viewer, skip_ms: int = 0) -> None:
        changed = viewer.look(skip_ms)
        viewer.discretion.note(viewer.seen["words"], len(self.states))
        for fault in viewer.errors:
            self.inspection.fault(viewer, fault)
        viewer.errors.clear()
        if viewer.says("A bot plays"):
            self.inspection.fault(viewer, "a bot took a guest's seat")
        if changed:
            self.inspection.note_layout(viewer)

    def review_secrets(self) -> int:
        """Returns how many checks there were."""
        noted = [
            (f"the {each.label} page", each.discretion, self.seat_of(each)) for each in self.viewers
        ]
        checks = 0
        for holder, discretion, seat in [*noted, ("a bulletin", self._socket_discretion, NOBODY)]:
            for leaks in discretion.review(self.states, seat):
                checks += 1
                for leak in leaks:
                    self.inspection.fault(None, f"{holder} holds a secret: {leak}")
        return checks

    # Playing.

    def choose(self, guest: Guest, *patterns: str) -> None:
        """Presses the buttons whose names start so, each once it is there."""
        for pattern in patterns:

            def pressed(pattern: str = pattern) -> bool:
                return any(map(guest.press, guest.sight().named(pattern)[:1]))

            self.until(pressed, f"a button named {pattern!r}")

    def play_until(self, done: Callable[[], Any]) -> None:
        while self.until(lambda: done() or self._move(), "a move") and not done():
            time.sleep(0.03)

    def _move(self) -> bool:
        """Returns whether anyone pressed anything."""
        sights = {guest: guest.sight() for guest in self.guests if guest.kind.startswith(_PLAYING)}
        racers = [guest for guest, sight in sights.items() if sight.pictures()]
        if racers:
            self.race(racers[0] if self._chance.random() < 0.8 else racers[-1])
            return True
        presses = {guest: next_press(sight, self._chance) for guest, sight in sights.items()}
        if any(button and button.name in ("Smash!", "Slap!") for button in presses.values()):
            self._clocks(f"skip({_REACTION_MS})")  # or it would be a false start
        return sum(guest.press(button) for guest, button in presses.items() if button) > 0

    def race(self, guest: Guest) -> None:
        """One touch in ten is wrong."""
        self._clocks(f"skip({_REACTION_MS})")
        pictures = guest.sight().pictures()
        if pictures and guest.press(pictures[0 if self._chance.random() < 0.9 else -1]):
            self.until(lambda: not guest.sight().pictures(), "the end of the race")
            self.until(lambda: "play sent" not in guest.kind, "the verdict")
