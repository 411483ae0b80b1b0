"""What a mode's screen file provides, with the usual answers. It draws in rows 0 to 53.

Every screen writes `news()`. One for turns adds `draw(key)` and `label(key)`; one for races adds
`draw_race(target)` and `prompt()`. See docs/reference.md.
"""

from engine import const
from handheld.canvas import fit, text_width

if False:  # for annotations only
    from engine.game import Game
    from handheld.canvas import Canvas

GROUP = const(0x8000)


class Screen:
    view: "Game"  # the seat's view of the game
    names: list[str]
    press_times: list[int]  # in the last race, in ms; 0 for none, and below 0 if wrong
    sent = False  # this seat's move is on its way to the host
    WINS: tuple = ()  # the events whose actor has just won a race
    PUBLIC_NEWS = False  # whether `news` works with no seat, so that a watcher can be shown it
    ALWAYS_SWEEPS = False  # every move is a race with a ring

    def __init__(self, canvas: "Canvas", seat: int) -> None:
        self.canvas, self.motion = canvas, canvas.motion
        self.seat = seat

    if False:  # written by each mode; declared here for the type checker, at no cost in RAM

        def news(self) -> None: ...
        def draw(self, key: int) -> None: ...
        def label(self, key: int) -> str: ...

    def take_view(self, view: "Game", names: list[str], press_times: list[int]) -> None:
        self.view, self.names, self.press_times = view, names, press_times

    def note_sent(self, sent: bool) -> None:
        self.sent = sent

    def update(self) -> None:
        """There is a new view."""

    def tune(self) -> str:
        """To play as the news begins."""
        return ""

    def order(self, actions: list[int]) -> list[int]:
        return actions

    def group(self, action: int) -> int:
        """GROUP plus a number puts the action in a second list."""
        return action

    def looks(self) -> int:
        """How many pages there are to look at; they are drawn as keys -1, -2 and on."""
        return 1

    def hold_ms(self, key: int) -> int:
        return 500

    def who(self, seats: int) -> str:
        """The seats in a mask, in at most 14 characters."""
        names = [self.names[seat] for seat in self.view.seats(seats)]
        return ", ".join(names) if 0 < len(names) < 3 else "%d players" % len(names)

    def column_name(self, seat: int, pitch: int, y: int) -> int:
        """Draw a seat's name over its column, shortened to fit. Returns the column's middle."""
        name, middle = self.names[seat], pitch * seat + pitch // 2
        if text_width(name) >= pitch and name[-1].isdigit():
            name = name[0] + name[-1]
        self.canvas.text(fit(name, pitch - 1), middle, y, 1)
        return middle

    def status(self) -> str:
        """Whom the table is waiting for."""
        if self.view.waiting >> self.seat & 1 and not self.sent:
            return "Your move: tap on"
        others = self.view.waiting & ~(1 << self.seat)
        return "Waiting for " + self.who(others) if others else "Waiting"
