"""A scene's `play`: the mode's description, less what this player may not yet see or do."""

from buzzdeck.describe import describe, judge, own_match
from buzzdeck.describe.picture_race import picture, spoken_of
from engine.game import NOBODY
from handheld.pages.race import OUT, SWEEPING, WATCHING

if False:  # for annotations only
    from typing import Any

    from buzzdeck.web.phone.scene import Scene
    from buzzdeck.web.phone.touch_race import TouchRace
    from engine.game import Game
    from handheld.pages.buzzer import Buzzer
    from handheld.screens.screen import Screen


def _pick(action: int) -> dict:
    return {"action": action, "picture": action & 255, "label": picture(action & 255)["name"]}


class Playing:
    """It starts as `waiting`, with the whole table. Its methods then say what else holds."""

    def __init__(self, scene: "Scene", screen: "Screen") -> None:
        self._scene, self._screen = scene, screen
        seat = -1 if screen.seat == NOBODY else screen.seat
        table: Any = describe(screen.view, screen.seat, screen.names, screen.press_times)
        self._table = table
        counts_down = screen.view.RACES and not screen.view.event  # "Get ready!" is only news
        self.fields: dict[str, Any] = {
            "state": "waiting",
            "moment": scene.moment,
            "seat": seat,
            "table": table,
            "event": "" if counts_down else table["event"]["text"],
            "reveals": [],
            "news": screen.view.news,
            "standings": [],
            "times": [],
            "match": None,
            "missed": None,
            "prompt": table["prompt"],
            "fault": "",
            "ms": 0,
            "countdown": False,
            "buzzers": [],
            "picks": [],
            "rule": "",
        }
        scene.show(heading=table["title"], mode=table["mode"], unit=table["unit"]["many"])
        scene.show(play=self.fields)

    def show(self, **fields: object) -> None:
        self.fields.update(fields)

    def without_choices(self, state: str, prompt: str = "") -> None:
        self._table.update(choices=[], prompt=prompt, hint="")
        if self._table["race"]:
            self._table["race"].update(open=False, touches=[], slap=None)
        self.show(state=state, prompt=prompt)

    def news(self, ms: int) -> None:
        """The view already has the cards of the race that follows, so they are held back."""
        screen, event = self._screen, self._table["event"]
        self.without_choices("news")
        self.show(ms=ms, event=event["text"], reveals=event["reveals"])
        for press in event["times"]:
            seat = press["seat"]
            time = {"name": screen.names[seat], "you": seat == screen.seat}
            self.fields["times"].append(dict(time, ms=press["ms"], wrong=press["wrong"]))
        shown = [card for lot in event["reveals"] for card in lot["cards"]]
        if len(shown) == 1 and shown[0].get("picture", {}).get("deck"):  # a picture race's answer
            self.show(match=_pick(shown[0]["picture"]["id"]))
        if screen.view.racing():
            self.show(table=None)
            if not screen.view.event:
                self.show(countdown=True, prompt=self._table["goal"])

    def race(self, race: "TouchRace") -> None:
        if race.state == WATCHING:
            self.show(state="race")
            self._offer_buzzers(race)
        elif race.state == SWEEPING:  # a handheld, too, now shows only the ring
            self.show(state="pick", table=None, prompt="Touch the match", ms=race.pick_ms())
            self.show(picks=[_pick(action) for action in race.ring])
        elif race.fault:
            self.fault(race)
        elif race.state == OUT:
            self.without_choices("out", self._table["prompt"])
        else:
            self.without_choices("sent", "Buzzed!" if race.has_ring else "Pressed!")

    def buzzer(self, buzzer: "Buzzer") -> None:
        """A locked-out player keeps the button, so that mashing it prolongs the lockout."""
        if buzzer.state != WATCHING:
            self.without_choices("sent", "Buzzed!")
            return
        race = self._table["race"]
        self.show(state="race")
        if buzzer.fault:
            race.update(label="Locked out", urgent=False)
            self.show(
                fault=buzzer.fault, prompt="You are locked out for a moment. Let go, and wait."
            )
        self.show(
            buzzers=[self._scene.choice(race["label"], buzzer.press, role="main", player=None)]
        )

    def fault(self, race: "TouchRace") -> None:
        """The cards stay hidden while it is read, as on a handheld, if another try follows."""
        self.without_choices("out")
        self.show(fault=race.fault)
        if race.claimed:
            view, action = race.claimed
            verdict: Any = judge(view, self._screen.seat, self._screen.names, action)
            self.show(prompt="" if verdict["text"] == race.fault else verdict["text"])
            if verdict["picture"]:
                self.show(match=_pick(verdict["picture"]["id"]))
            elif race.state != OUT and race.has_ring:
                self.show(table=None)

    def beaten(self, raced: "Game") -> None:
        """`raced` is the view of the race that another has won."""
        match = own_match(raced, self._screen.seat, self._screen.names)
        won_with = self.fields["match"]
        if match and won_with and match["id"] != won_with["picture"]:
            prompt = "Your match was %s." % spoken_of(match["id"])
            self.show(prompt=prompt, missed=_pick(match["id"]))

    def _offer_buzzers(self, race: "TouchRace") -> None:
        labels: list[tuple[str, int | None]] = []
        if not race.has_ring:
            labels = [(self._table["race"]["label"], None)]
        elif race.terms.buzz_first:
            labels = [("Buzz: " + self._screen.names[seat], seat) for seat in race.targets()]
            labels = labels if labels[1:] else [("Buzz!", None)]
            self.show(prompt="See the match? Buzz, then touch it")
        for taps, (label, player) in enumerate(labels):
            buzzer = self._scene.choice(label, _buzz(race, taps), role="main", player=player)
            self.fields["buzzers"].append(buzzer)


def _buzz(race: "TouchRace", taps: int) -> "Any":
    return lambda time: race.buzz(taps, time)
