"""Finds what has happened between one bulletin and the next. It sees only what the TV sees."""

from collections.abc import Iterator
from typing import Any

from handheld.link.packet import BRANCH_BITS, Record

Event = dict[str, Any]


class Reporter:
    def __init__(self) -> None:
        self._people: dict[int, Event] = {}
        self._match: tuple[int, int] | None = None
        self._record: Record | None = None
        self._state: dict[str, Any] = {}
        self._presses = Presses()

    def snapshot(self) -> Event:
        """For a listener who comes late."""
        state = self._state
        return {
            "type": "table",
            "stage": state.get("stage", "empty"),
            "people": list(self._people.values()),
            "mode": state.get("mode") or None,
            "title": state.get("game") or None,
            "scores": _scores(state.get("standings", [])),
        }

    def report(self, state: dict[str, Any], table: int, record: Record | None) -> list[Event]:
        """`state` is the bulletin of this record. With no record, the table has gone."""
        match = (table >> BRANCH_BITS, record.roster.match) if record and record.game else None
        events = list(self._comings_and_goings(state))
        if match != self._match:
            if self._record and self._record.game and not self._record.game.over():
                events.append({"type": "stop", "mode": self._state["mode"]})
            self._record, self._presses = None, Presses()
        if record and record.game:
            events += self._play(state, record)
        if _party_points(state) and _party_points(state) != _party_points(self._state):
            party = {key: state["party"][key] for key in ("played", "games", "over")}
            events.append({"type": "party", **party, "scores": _party_points(state)})
        self._match, self._record, self._state = match, record, state
        return events

    def _comings_and_goings(self, state: dict[str, Any]) -> Iterator[Event]:
        before = self._people
        self._people = {p["number"]: _who(p) | {"away": p["away"]} for p in state["people"]}
        for number in sorted(before.keys() - self._people.keys()):
            yield {"type": "leave", "player": number, "name": before[number]["name"]}
        for person in state["people"]:
            known = before.get(person["number"])
            if not known:
                yield {"type": "join", **_who(person)}
            elif known["name"] != person["name"]:
                yield {"type": "rename", **_who(person), "was": known["name"]}
            if person["away"] != bool(known and known["away"]):
                yield {"type": "away" if person["away"] else "back", **_who(person)}

    def _play(self, state: dict[str, Any], record: Record) -> Iterator[Event]:
        game, seats = record.game, state["seats"]
        before = self._record and self._record.game
        quiz = _described_quiz(state)
        assert game
        if not before:
            players = [_who(seat) | {"bot": seat["bot"]} for seat in seats]
            yield {
                "type": "start",
                "mode": state["mode"],
                "title": state["game"],
                "players": players,
            }
        elif quiz:
            yield from _quiz_presses(_described_quiz(self._state) or quiz, quiz, record, seats)
        elif self._record:
            yield from self._presses.since(self._record, record, seats)
        if state["events"] and not (before and before.news == game.news):
            if state["events"] is not self._state.get("events"):  # some news has no words
                yield {"type": "news", "text": state["events"][0]["words"]}
        scores = _scores(state["standings"])
        if not before or _points(scores) != _points(_scores(self._state["standings"])):
            yield {"type": "scores", "scores": scores}
        is_open = game.racing() and not (quiz and quiz["state"] == "reading")
        if is_open and not (before and before.racing() and before.race == game.race):
            pause = 0 if before and before.news == game.news else game.pause_ms()
            yield {"type": "race", "race": game.race, "in_ms": pause}
        if _quiz(state) not in (None, _quiz(self._state) if before else None):
            yield {"type": "quiz", **(_quiz(state) or {})}
        if game.over() and not (before and before.over()):
            winners = [_who(seats[seat]) for seat in game.public_view().winners()]
            yield {"type": "result", "mode": state["mode"], "winners": winners, "scores": scores}


class Presses:
    """A record lists every press of the last race that was ruled on. This tells each once."""

    def __init__(self) -> None:
        self._race = -1
        self._told: set[tuple[int, int]] = set()  # its seat, and its time as the record has it

    def since(self, before: Record, record: Record, seats: list[Event]) -> Iterator[Event]:
        assert before.game
        times = record.press_times()
        ruled = before.game.racing() and record.moves != before.moves
        if not ruled and times == before.press_times():
            return
        if before.game.race != self._race:
            self._race, self._told = before.game.race, set()
        for seat in sorted(range(len(seats)), key=lambda seat: abs(times[seat])):
            ms, who = times[seat], _who(seats[seat]) | {"race": self._race}
            if not ms or (seat, ms) in self._told:
                continue
            if (seat, -ms) not in self._told:
                place = 1 + sum(0 < other < ms for other in times) if ms > 0 else None
                yield {"type": "buzz", **who, "ms": abs(ms), "place": place}
            if ms < 0:
                yield {"type": "miss", **who}
            self._told.add((seat, ms))


def _quiz_presses(
    before: dict[str, Any], quiz: dict[str, Any], record: Record, seats: list[Event]
) -> Iterator[Event]:
    """A quiz keeps its whole line, so none is lost with a record that was not heard."""
    order = before["order"] if before["arming"] == quiz["arming"] else []
    marks = {press["seat"]: press["mark"] for press in order}
    presser = [_who(seat) | {"race": quiz["arming"]} for seat in seats]
    for seat, count in enumerate(quiz["early"]):
        if count != before["early"][seat]:
            ms = abs(record.press_times()[seat]) or None
            yield {"type": "buzz", **presser[seat], "ms": ms, "place": None}
            yield {"type": "miss", **presser[seat]}
    for place, press in enumerate(quiz["order"], 1):
        seat = press["seat"]
        if seat not in marks:
            yield {"type": "buzz", **presser[seat], "ms": press["ms"], "place": place}
        if press["mark"] == "wrong" and marks.get(seat) != "wrong":
            yield {"type": "miss", **presser[seat]}


def _who(player: dict[str, Any]) -> Event:
    return {"player": player["number"], "name": player["name"]}


def _scores(standings: list[dict[str, Any]]) -> list[Event]:
    return [_who(row) | {"score": row["score"]} for row in standings]


def _points(scores: list[Event]) -> dict[int, int]:
    return {row["player"]: row["score"] for row in scores}


def _described_quiz(state: dict[str, Any]) -> dict[str, Any] | None:
    return (state["description"] or {}).get("quiz")


def _quiz(state: dict[str, Any]) -> Event | None:
    """For a game whose description has questions."""
    quiz = _described_quiz(state)
    if not quiz:
        return None
    seats = [_who(seat) for seat in state["seats"]]
    return {
        "state": quiz["state"],
        "question": quiz["question"],
        "text": state["question"]["text"] or None,
        "answering": None if quiz["answering"] is None else seats[quiz["answering"]],
        "order": [seats[p["seat"]] | {"ms": p["ms"], "mark": p["mark"]} for p in quiz["order"]],
    }


def _party_points(state: dict[str, Any]) -> list[Event]:
    return _scores(state["party"]["standings"]) if state.get("party") else []
