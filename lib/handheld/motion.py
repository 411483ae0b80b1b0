"""The one way to animate. While a screen is drawn, it says what is to appear or move, and when.

Times are in ms from the start of the animation. A later frame redraws only what moves, and a late
one is dropped. Once the animation is over or skipped, the same calls draw a still.
"""

from engine import const

if False:  # for annotations only
    from collections.abc import Callable

    from handheld.canvas import Canvas

WHOLE = const(64)  # a movement's progress, at its end
_FRAME_MS = const(40)
_NEVER = const(0x1FFFFFFF)


def glide(part: int, first: int, last: int) -> int:
    """From one place to another, slowing down."""
    return last - (last - first) * (WHOLE - part) ** 2 // WHOLE**2


class Motion:
    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self._began = -_NEVER
        self._age = self._due = self._next_beat = _NEVER
        self._beat_start = self._moved = 0  # `_moved` has the pages that are to be restored
        self._cues: list[tuple] = []

    # For screens.

    def at(self, ms: int, draw: "Callable", *arguments: object) -> None:
        """Draw this from then on. It may itself say what is to come later."""
        self.over(ms, 0, draw, *arguments)

    def over(self, ms: int, length: int, draw: "Callable", *arguments: object) -> None:
        """From then on call `draw(part, ...)`, with `part` going from 0 to WHOLE for good."""
        cue = self._beat_start + ms, length, draw, arguments
        if cue[0] + length > self._age:
            self._cues.append(cue)
        else:
            _draw(cue, WHOLE)

    def beat(self, length: int, count: int) -> int:
        """Which of several screens in a row is due. Times are then from that one's start."""
        number = min(self._age // length, count - 1)
        self._beat_start = number * length
        if number < count - 1:
            self._next_beat = self._began + self._beat_start + length
        return number

    # For pages.

    def begin(self, now: int) -> None:
        """The page must then be redrawn."""
        self._began = now

    def running(self) -> bool:
        return bool(self._cues) or self._next_beat != _NEVER

    def skip(self) -> None:
        self._began = -_NEVER
        if self.running():
            self._next_beat = 0

    # For the app.

    def needs_redraw(self, now: int) -> bool:
        return now >= self._next_beat

    def before_redraw(self, now: int) -> None:
        self._age, self._due, self._next_beat = now - self._began, now, _NEVER
        self._beat_start = self._moved = 0
        self._cues = []

    def step(self, now: int) -> int:
        """Draw a frame, if one is due. Returns when the next is."""
        if not self._cues:
            return self._next_beat
        if now >= self._due:
            self._age = now - self._began
            self._draw_frame(self._age)
            first = min([cue[0] for cue in self._cues] + [_NEVER])
            self._due = max(now + _FRAME_MS, self._began + first)
        return min(self._due, self._next_beat)

    def _draw_frame(self, age: int) -> None:
        canvas, moving = self._canvas, []
        if self._moved:
            canvas.restore(self._moved)
        cues, self._cues = self._cues, []
        for cue in cues:
            if age >= cue[0] + cue[1]:
                _draw(cue, WHOLE)
            else:
                self._cues.append(cue)
                if age >= cue[0]:
                    moving.append(cue)
        self._moved = 0
        if moving:
            touched = canvas.keep()
            for cue in moving:
                _draw(cue, (age - cue[0]) * WHOLE // cue[1])
            self._moved = canvas.touched | 1
            canvas.touch(touched)


def _draw(cue: tuple, part: int) -> None:
    _, length, draw, arguments = cue
    if length:
        draw(part, *arguments)
    else:
        draw(*arguments)
