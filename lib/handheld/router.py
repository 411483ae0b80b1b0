"""Which page is open: the one that the table calls for, or one that was opened from it."""

import gc

from engine import const
from engine.lifetimes import between_pages, load
from handheld.link.session import BRIEFED, LOOKING, PAUSED, PLAYING, WATCHING

if False:  # for annotations only
    from handheld.app import App
    from handheld.link.session import Session
    from handheld.pages.page import Page

NEW_MATCH = const(1)  # the play page's topic when there is a deal to announce

_PAGE_FOR_PHASE = "title lobby briefing play watch paused leaving"


class Router:
    """A page is a module in handheld.pages. Its topic is one number, such as a mode."""

    def __init__(self) -> None:
        self.page: Page | None = None
        self.name = ""
        self.pending = False
        self._scene = (-1, 0, 0, 0)
        self._trail: list[tuple[str, int]] = []

    def follow(self, session: "Session") -> None:
        phase, roster = session.phase, session.roster
        match = roster.match if phase in (PLAYING, WATCHING) else 0
        scene = phase, session.table, match, roster.mode * (phase == BRIEFED)
        if scene != self._scene:
            # After a reboot, a pause or a merge, the hand matters more than old news.
            before, table = self._scene[:2]
            dealt = phase == PLAYING and LOOKING < before != PAUSED and table == session.table
            self._scene = scene
            self._trail = [(_PAGE_FOR_PHASE.split()[phase], NEW_MATCH * dealt)]
            self.pending = True

    def open(self, name: str, topic: int, instead: bool) -> None:
        if instead:
            self._trail.pop()
        self._trail.append((name, topic))
        self.pending = True

    def go_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
        name = self._trail[-1][0]
        if name == "play":  # whose topic is for when it first opens
            self._trail[-1] = name, 0
        self.pending = True

    def at_a_deal(self) -> bool:
        return self._trail[-1] == ("play", NEW_MATCH)

    def close(self, hosting: bool) -> None:
        """Free the page's RAM, and whatever else the next one can do without."""
        if self.page:
            self.page.close()
        self.page = None
        between_pages(self._trail[-1][0] == "play", hosting)
        gc.collect()

    def load(self, app: "App") -> "Page":
        self.name, topic = self._trail[-1]
        self.pending = False
        kind: type[Page] = load("handheld.pages." + self.name).Page
        self.page = kind(app, topic)
        return self.page
