"""What a mode's description provides, with the usual answers."""

from buzzdeck.describe import parts
from buzzdeck.describe.words import Cast, counted, sentences
from engine.catalog import mode_row
from engine.game import MISS, NOBODY

if False:  # for annotations only
    from collections.abc import Sequence
    from typing import Any

    from engine.game import Game

_MOST_NAMED = 3  # more players than this are counted


class Describer:
    """A mode sets GOAL and UNIT, and writes `lay_out`, `ask`, `choice` and `event`."""

    GOAL = ""
    UNIT = ("point", "points")

    def __init__(
        self, view: "Game", seat: int, names: "Sequence[str]", times: "Sequence[int]" = ()
    ) -> None:
        self.view, self.seat, self.names, self.times = view, seat, names, times
        self.seated = seat != NOBODY
        self.cast = Cast(names)
        self.mode, self.title = mode_row(view.state[0])[:2]
        self._piles: list[dict] | None = None

    if False:  # written by each mode

        def lay_out(self) -> list[dict]: ...
        def ask(self) -> str: ...
        def choice(self, action: int) -> dict: ...
        def event(self) -> dict: ...

    def goal(self) -> str:
        return self.GOAL

    def unit(self) -> tuple[str, str]:
        return self.UNIT

    def par(self) -> "int | None":
        return None

    def stars(self) -> "int | None":
        return None

    def round(self) -> "int | None":
        return None

    def progress(self) -> str:
        return ""

    def note(self, seat: int) -> str:
        return ""

    def is_out(self, seat: int) -> bool:
        return False

    def hint(self) -> str:
        return ""

    def listing(self) -> "dict | None":
        """A numbered list to show on the table, from `parts.listing`."""
        return None

    def race(self) -> dict:
        """The fields in which this race differs from a plain slap."""
        return {}

    def judge(self, action: int) -> dict:
        right = self.view.wins_race(self.seat, action)
        return {"right": right, "text": "" if right else "Wrong!", "picture": None}

    def own_match(self) -> "dict | None":
        return None

    def waiting(self) -> str:
        """The prompt for those who have nothing to do."""
        seats = self.view.seats(self.view.waiting)
        if len(seats) > _MOST_NAMED:
            return "Waiting for %d players" % len(seats)
        return "Waiting for " + self.cast.whom(*seats) if seats else "Waiting"

    def outcome(self) -> str:
        view = self.view
        winners, scores = view.winners(), view.scores()
        if not winners:
            return "Nobody wins."
        score = scores[winners[0]]
        result = self.score_text(score) if score else "no " + self.unit()[1]
        deed = "win" if len(winners) == 1 else "share the win"
        text = self.cast.do(winners, "%s with %s." % (deed, result))
        level = [seat for seat in view.seats(~view.unranked_seats) if scores[seat] == score]
        broken = len(level) > len(winners) and view.TIE_BREAK_TEXT
        return sentences(text, view.TIE_BREAK_TEXT + "." if broken else "")

    # The rest puts those answers together.

    def awaited(self, seat: int) -> bool:
        return bool(self.view.waiting >> seat & 1)

    def some(self, seats: list[int], phrase: str) -> str:
        """Names a few players who do something, and counts more."""
        if len(seats) > _MOST_NAMED:
            return "%d players %s" % (len(seats), phrase)
        return self.cast.do(seats, phrase)

    def score_text(self, score: int) -> str:
        return counted(score, *self.unit())

    def trial(self) -> "Any":
        """A copy of the view, on which to try what the rules would do."""
        return type(self.view)(bytearray(self.view.state))

    def piles(self) -> list[dict]:
        if self._piles is None:
            self._piles = self.lay_out()
        return self._piles

    def ids(self, pile: str, *faces: int) -> list[str]:
        """Of the cards in that pile that have these faces."""
        return [i for each in self.piles() if each["id"] == pile for i in parts.ids(each, *faces)]

    def description(self) -> dict:
        view, over = self.view, self.view.over()
        actions = view.choices(self.seat) if self.seated else []
        racing = view.racing() and not view.unranked_seats >> self.seat & 1
        one, many = self.unit()
        return {
            "mode": self.mode,
            "title": self.title,
            "goal": self.goal(),
            "unit": {"one": one, "many": many},
            "lowestWins": view.LOWEST_WINS,
            "team": view.TEAM,
            "par": self.par(),
            "stars": self.stars(),
            "round": self.round(),
            "progress": self.progress(),
            "over": over,
            "winners": view.winners() if over else [],
            "outcome": self.outcome() if over else "",
            "seat": self.seat if self.seated else None,
            "players": [self._player(seat, score) for seat, score in enumerate(view.scores())],
            "piles": self.piles(),
            "listing": self.listing(),
            "prompt": "Game over" if over else self.ask() if actions else self.waiting(),
            "hint": "" if over else self.hint(),
            "choices": [dict(self.choice(action), action=action) for action in actions],
            "race": self._race(actions) if racing else None,
            "event": self._event(),
        }

    def _player(self, seat: int, score: int) -> dict:
        return {
            "seat": seat,
            "name": self.names[seat],
            "score": score,
            "scoreText": self.score_text(score),
            "cards": self.view.size(seat),
            "awaited": self.awaited(seat),
            "out": self.is_out(seat),
            "note": self.note(seat),
        }

    def _race(self, actions: list[int]) -> dict:
        race = {
            "kind": "slap",
            "number": self.view.race,
            "open": bool(actions),
            "touches": [],
            "slap": actions[0] if actions else None,
            "label": "Buzz!",
            "urgent": False,
            "miss": MISS,
            "limitMs": self.view.limit_ms(),
            "wrong": "Wrong!",
        }
        return dict(race, **self.race())

    def ends_race(self) -> bool:
        """Whether the last event is a race's result, to which the press times belong."""
        return self.view.RACES

    def presses(self) -> list[dict]:
        """Those to show with the last event."""
        times = self.times if self.ends_race() else ()
        presses = sorted([(ms < 0, abs(ms), seat) for seat, ms in enumerate(times) if ms])
        return [parts.press(seat, ms, wrong) for wrong, ms, seat in presses]

    def _event(self) -> dict:
        view = self.view
        return dict(self.event(), number=view.news, pauseMs=view.pause_ms(), times=self.presses())
