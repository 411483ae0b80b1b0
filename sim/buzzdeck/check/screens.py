"""Draws a game's help and positions on a handheld, with the widest names."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from buzzdeck.check import tracing
from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.stage import WIDEST_NAME, Frame, OverTheLine, Stage
from buzzdeck.check.subject import Place
from buzzdeck.hardware.inspector import DrawingError
from engine.game import Game
from handheld.canvas import text_width
from handheld.help import help_for

_METHODS = {
    "news": "news(self), which draws the last event",
    "draw": "draw(self, key), which draws a turn with the cursor on that action",
    "label": "label(self, key), which says what a hold does",
    "draw_race": "draw_race(self, target), which draws a race",
    "prompt": "prompt(self), which is a race's bottom line",
    "draw_sweep": "draw_sweep(self, target), which a race with a ring needs",
    "cursor": "cursor(self, place), which a race with a ring needs",
}
_WATCHER = -1
LABEL_PIXELS = 128 - text_width("tap: next" + "hold: ")


class Screens:
    """Afterwards `texts` has the words of every frame that a seat was shown."""

    def __init__(self, found: Findings) -> None:
        self._found, self._subject = found, found.subject
        self._source = found.subject.screen
        self._stage = Stage(WIDEST_NAME)
        self.texts: set[str] = set()
        self.drawn = self.help_pages = 0
        self.failed: list[Frame] = []  # as far as each got

    def check_file(self) -> bool:
        """Returns whether there is a screen to draw with."""
        found, source, load = self._found, self._source, self._stage.unit.importer.load
        try:
            module = load("handheld.screens." + self._subject.screen_module)
        except CRASHES as error:
            found.crash(error, "as the screen loads", source.place())
            return False
        kind, base = getattr(module, "Screen", None), load("handheld.screens.screen").Screen
        if kind is base or not (isinstance(kind, type) and issubclass(kind, base)):
            message = "a class Screen must derive from handheld.screens.screen.Screen, or from "
            found.add(source.place(), message + "handheld.screens.racing.RaceScreen")
            return False
        self._check_help(help_for(self._subject.name) or getattr(module, "HELP", None))
        self._check_tie_break()
        return True

    def _check_help(self, pages: Any) -> None:
        found, source = self._found, self._source
        if not (isinstance(pages, tuple) and pages and all(isinstance(p, str) for p in pages)):
            place = source.place("HELP") if source.node("HELP") else (source.path, 1)
            what = "there is no HELP" if pages is None else "HELP is not a tuple of texts"
            found.add(place, what + '; tell new players the rules: HELP = ("One page.", "Two.")')
            return
        self.help_pages = len(pages)
        for number, text in enumerate(pages):
            try:
                self._stage.help_page(self._subject.number, number)
            except DrawingError:
                problem = "does not fit; split it, as a page has five lines of about 25 letters"
                if not (text.isascii() and text.replace("\n", "").isprintable()):
                    odd = next(c for c in text if not " " <= c <= "~" and c != "\n")
                    problem = f"has {odd!r}; the font has only ASCII"
                self._blame(source.item("HELP", number), f"help page {number + 1} {problem}")

    def _check_tie_break(self) -> None:
        self._stage.canvas.clear()
        try:
            self._stage.canvas.text(self._subject.kind.TIE_BREAK_TEXT, 0, 0)
        except CRASHES:
            message = "TIE_BREAK_TEXT must be ASCII and fit one line, of about 25 letters"
            self._found.add(self._subject.rules.place("TIE_BREAK_TEXT"), message)

    def _blame(self, place: Place, message: str) -> None:
        known = len(self._found.faults)
        self._found.add(place, message)
        self._keep_if_new(known)

    def _keep_if_new(self, known: int) -> None:
        for fault in self._found.faults[known:]:
            self.failed.append(self._stage.frame(f"{fault.file.name}:{fault.line}"))

    def check(self, game: Game, seats: Iterable[int]) -> None:
        """As those seats see it."""
        for seat in seats:
            try:
                parts = self._stage.parts(game, seat)
                self._check_tune()
            except CRASHES as error:
                self._failed(error, game, seat, lambda: self._stage.parts(game, seat))  # noqa: B023
                continue
            for number, part in enumerate(parts):
                try:
                    if number and game.racing() and game.waiting >> seat & 1:
                        self._check_reach(game, seat)
                    self._note(part)
                except CRASHES as error:
                    self._failed(error, game, seat, self._drawing(game, seat, number))

    def check_watched(self, game: Game) -> None:
        def draw() -> None:
            self.drawn += len(list(self._stage.watched(game)))

        try:
            draw()
        except CRASHES as error:
            self._failed(error, game, _WATCHER, draw)

    def _drawing(self, game: Game, seat: int, part: int) -> Callable[[], object]:
        return lambda: list(self._stage.parts(game, seat)[part])

    def _note(self, frames: Iterator[Frame]) -> None:
        for frame in frames:
            self.drawn += 1
            self.texts.add(frame.text)

    def _check_tune(self) -> None:
        screen = self._stage.screen
        tune = screen.tune()
        if tune and not (isinstance(tune, str) and set(tune) <= set("CDEFGABcdefgab-.")):
            place = tracing.last_line(self._subject, screen.tune) or self._source.place("tune")
            message = f"the tune {tune!r} cannot be played; use only C to B, c to b, - and ."
            self._found.add(place, message)

    def _check_reach(self, race: Game, seat: int) -> None:
        """The button must be able to make a claim that wins."""
        screen, offered = self._stage.screen, race.choices(seat)
        if not hasattr(screen, "ring"):
            message = "this game has races, so Screen must derive from racing.RaceScreen"
            self._found.add(self._source.place(), message, ("lacks", "ring"))
            return
        winning = [a for a in offered if race.wins_race(seat, a)]
        rings = (screen.ring(target) or offered[:1] for target in range(8))
        if winning and not any(action in winning for ring in rings for action in ring):
            place, advice = self._source.place("ring"), "ring() leaves it out"
            if not screen.ring(0):
                place = tracing.last_line(self._subject, lambda: race.choices(seat)) or place
                advice = f"a press plays the first that is offered, {offered[0]}; put it first"
            self._found.add(place, f"no press can win this race: {winning[0]} would, but {advice}")

    def _failed(self, error: BaseException, game: Game, seat: int, again: tracing.Call) -> None:
        subject, source, stage = self._subject, self._source, self._stage
        known = len(self._found.faults)
        names = [frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)]
        what = subject.phase_name(game.phase)
        if "news" in names or "_beats" in names or getattr(error, "method", "") == "news":
            what = subject.event_name(game.event)
        doing = f"drawing {'the result' if game.over() and 'head' in names else what}"
        doing += f" with {game.players} players"
        if seat == _WATCHER:
            doing += " for a watcher, whose seat is NOBODY (PUBLIC_NEWS)"
        lacks = getattr(error, "name", "") if isinstance(error, AttributeError) else ""
        if isinstance(error, OverTheLine):
            place = tracing.culprit(subject, again, lambda: stage.has_ink_from(error.row))
            message = f"this draws over the bottom line, {doing}; stay within rows 0 to 53"
            self._found.add(place or source.place(error.method), message)
        elif lacks in _METHODS and getattr(error, "obj", None) is stage.screen:
            self._found.add(source.place(), "Screen lacks " + _METHODS[lacks], lacks, alone=False)
        elif _inside_own_code(error, self._found):
            self._found.crash(error, doing, source.place())
        elif "hint" in names:
            self._blame_hint(error, again, doing)
        else:
            self._found.crash(error, doing, self._origin(error, "cued" in names, again))
        self._keep_if_new(known)

    def _origin(self, error: BaseException, is_cued: bool, again: tracing.Call) -> Place:
        """Of an exception that our code raised, working on what the screen gave it."""
        cues = [place for place in self._stage.cued_at if self._subject.owns(str(place[0]))]
        if is_cued and cues:
            return cues[0]
        if isinstance(error, TypeError) and "argument" in str(error):
            return self._source.place(tracing.method_in(error))
        return tracing.last_line(self._subject, again) or self._source.place()

    def _blame_hint(self, error: BaseException, again: tracing.Call, doing: str) -> None:
        """The page has drawn the bottom line, with the label that the screen has just given."""
        place = tracing.last_line(self._subject, again) or self._source.place("label")
        if not isinstance(error, DrawingError):
            self._found.add(place, f"label() must return a text, {doing}")
        elif "ASCII" in str(error) or not str(error).startswith(("'hold: ", '"hold: ')):
            self._found.crash(error, doing, place)
        else:
            label = str(error).partition(" at ")[0].partition(" overlaps ")[0]
            self._found.add(
                place,
                f"{label} does not fit the bottom line; a label has {LABEL_PIXELS} pixels after "
                f'"hold: ", which is about {(LABEL_PIXELS + 1) // 5} letters',
            )


def _inside_own_code(error: BaseException, found: Findings) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(found.subject.owns(frame.f_code.co_filename) for frame, _ in frames)


def seats_of_interest(game: Game) -> list[int]:
    """One that is awaited, one that is not, the news's actor, and the last."""
    awaited, others = game.seats(game.waiting), game.seats(~game.waiting)
    return list(dict.fromkeys([*awaited[:1], *others[:1], game.actor, game.players - 1]))
