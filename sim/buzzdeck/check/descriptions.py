"""What must hold of a description, for pages to be able to show it."""

import functools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from buzzdeck.check import tracing
from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.positions import view_for
from buzzdeck.describe import describe, describer_of, judge
from buzzdeck.describe.describer import Describer
from buzzdeck.describe.words import counted
from engine.game import HIDDEN, MISS, NOBODY, Game

NAMES = ["Bo", "Ada", "Cog", "Łukasz", "100%", "P6", "P7", "P8"]

_TYPES = Path(__file__).parents[1] / "web/page/description.js"
_PLACES = ("hand", "middle", "front", "offer")
_MARKS = ("drawn", "received", "wild", "winning", "chosen", "tied", "misfit")
_CARD_FIELDS = {
    "pictures": "pictures",
    "picture": "picture",
    "creature": "index creature type number depth upright ability",
    "type": "type ability",
    "way": "upright",
    "lizard": "part colour pattern",
    "die": "colour pattern",
    "number": "rank suit points",
    "action": "action text",
    "text": "text",
}
_DRAWN_VALUES: dict[str, Any] = {
    "type": ("shark", "fish", "mammal", "crunchy", "squishy", "bird"),
    "index": range(48),
    "number": range(1, 9),
    "part": ("head", "body", "tail"),
    "colour": ("blue", "purple", "red"),
    "pattern": ("dots", "stripes", "zigzags"),
    "rank": range(1, 13),
    "suit": ("up", "down", "left", "right"),
    "action": ("tax", "collector", "pile-run", "wrecker"),
}
_METHODS = {
    "lay_out": "lay_out(self), which lists the piles",
    "ask": "ask(self), which is the prompt for a seat that has choices",
    "choice": "choice(self, action), which words one action",
    "event": "event(self), which words the news",
}
_TEXTS = {"goal": "GOAL", "progress": "progress", "hint": "hint", "outcome": "outcome"}

Slip = tuple[str, str]  # the method to blame, and what is wrong


def names_for(game: Game, seat: int) -> list[str]:
    return ["You" if each == seat else NAMES[each] for each in game.seats()]


def seen_by(game: Game, seat: int) -> Any:
    return describe(view_for(game, seat), seat, names_for(game, seat))


def check_file(found: Findings, game: Game) -> bool:
    """Returns whether there is a description to check."""
    source = found.subject.description
    if not source.path.is_file():
        return False
    try:
        mode = describer_of(game.view(0), 0, NAMES) if source.node("Description") else None
    except CRASHES as error:
        found.crash(error, "as the description loads", source.place())
        return False
    if not isinstance(mode, Describer):
        message = "a class Description must derive from buzzdeck.describe.describer.Describer"
        found.add(source.place(), message)
    elif missing := [text for name, text in _METHODS.items() if not hasattr(mode, name)]:
        found.add(source.place(), "Description lacks " + "; and ".join(missing))
    else:
        return True
    return False


def check_description(found: Findings, game: Game, seat: int) -> Any:
    """Returns the description, if it is sound."""
    subject, source = found.subject, found.subject.description
    try:
        described = seen_by(game, seat)
        slips = list(_shapes(described)) or [
            slip for test in (_cards, _choices, _words, _race) for slip in test(described, game)
        ]
    except CRASHES as error:
        place = tracing.last_line(subject, lambda: seen_by(game, seat))
        if isinstance(error, TypeError) and "argument" in str(error):
            place = source.place(tracing.method_in(error))
        doing = f"describing {subject.phase_name(game.phase)} with {game.players} players" + (
            " for the TV, whose seat is NOBODY and which has no hand" if seat == NOBODY else ""
        )
        found.crash(error, doing, place or source.place())
        return None
    for method, words in slips:
        found.add(source.place(method), words, ("description", method))
    return None if slips else described


@functools.cache
def typedef(name: str) -> set[str]:
    block = _TYPES.read_text("utf-8").split(f"@typedef {{object}} {name}\n")[1].split("*/")[0]
    return set(re.findall(r"@property \{.*?\}+ (\w+)", block))


def _all_are(name: str, values: Any) -> bool:
    if not isinstance(values, list):
        return False
    return all(isinstance(each, dict) and set(each) == typedef(name) for each in values)


def _is_plain(value: Any) -> bool:
    try:
        return bool(json.loads(json.dumps(value)) == value)
    except (TypeError, ValueError):
        return False


def _shapes(each: dict) -> Iterator[Slip]:
    piles, race = each["piles"], [each["race"]] if each["race"] else []
    if not (_all_are("Pile", piles) and all(_all_are("Group", p["groups"]) for p in piles)):
        yield "lay_out", "lay_out must return a list of parts.pile() or parts.heap()"
    if not _all_are("Choice", each["choices"]):
        yield "choice", "choice must return a parts.choice()"
    if not _all_are("GameEvent", [each["event"]]):
        yield "event", "event must return a parts.event()"
    if not (_all_are("Race", race) and all(_all_are("Touch", r["touches"]) for r in race)):
        yield "race", "race must return only fields that a race has; see docs/descriptions.md"
    if not (set(each) >= typedef("Description") and _all_are("Player", each["players"])):
        yield "description", "the description lacks fields that pages expect"
    if not _is_plain(each):
        methods = {"piles": "lay_out", "choices": "choice", "prompt": "ask", "players": "note"}
        key = next(key for key in each if not _is_plain(each[key]))
        yield methods.get(key, key), f"`{key}` must hold only texts, numbers, lists and dicts"


def cards_of(described: dict) -> list[dict]:
    holders = described["piles"] + described["event"]["reveals"]
    return [card for holder in holders for card in holder["cards"]]


def _cards(each: dict, game: Game) -> Iterator[Slip]:
    for method, holders in (("lay_out", each["piles"]), ("event", each["event"]["reveals"])):
        for card in (card for holder in holders for card in holder["cards"]):
            if words := _card_slip(card):
                yield method, f"the card {card['name']!r} {words}"
    for ids in ([pile["id"] for pile in each["piles"]], [card["id"] for card in cards_of(each)]):
        if len(set(ids)) < len(ids):
            yield "lay_out", f"two things have the id {max(ids, key=ids.count)!r}; rename a pile"
    for pile in each["piles"]:
        name, seat = f"the pile {pile['id']!r}", each["seat"]
        grouped = [card for group in pile["groups"] for card in group["cards"]]
        if pile["place"] not in _PLACES:
            yield "lay_out", f"{name} is at {pile['place']!r}; use {', '.join(_PLACES)}"
        if grouped not in ([], [card["id"] for card in pile["cards"]]):
            yield "lay_out", f"the groups of {name} must hold each of its cards once, in order"
        if not pile["backs"] == pile["count"] - len(pile["cards"]) >= 0:
            yield "lay_out", f"{name} has {pile['backs']} backs; count its face-down cards"
        if pile["place"] == "hand" and (seat is None or pile["owner"] != seat):
            yield "lay_out", f"{name} is a hand; give it owner=self.seat, and only if self.seated"
        elif pile["place"] == "hand" and game.deck() and pile["count"] != game.size(seat):
            words = (
                f"{name} shows {counted(pile['count'], 'card')}, but in the rules this seat's pile "
                f'has {game.size(seat)}; a pile at "hand" must match the seat\'s, so put cards '
                'that are only there to choose from at "offer", which need not'
            )
            yield "lay_out", words


def _card_slip(card: dict) -> str:
    if card["kind"] not in _CARD_FIELDS:
        return f"is of the kind {card['kind']!r}, which pages cannot draw; use 'text'"
    if missing := [name for name in _CARD_FIELDS[card["kind"]].split() if name not in card]:
        return f"lacks {', '.join(missing)}, which the kind {card['kind']!r} needs"
    for field in card.keys() & _DRAWN_VALUES:
        if card[field] not in _DRAWN_VALUES[field]:
            return f"has {field}={card[field]!r}, which pages cannot draw; use the kind 'text'"
    if odd := set(card["marks"]) - set(_MARKS):
        return f"has the mark {min(odd)!r}; the marks are {', '.join(_MARKS)}"
    if card["id"].split("-")[-2:-1] == [str(HIDDEN)]:
        return "is HIDDEN in this view; count it among the pile's backs"
    return ""


def _choices(each: dict, game: Game) -> Iterator[Slip]:
    choices, seat = each["choices"], each["seat"]
    labels, cards = [choice["label"] for choice in choices], cards_of(each)
    if [choice["action"] for choice in choices] != ([] if seat is None else [*game.choices(seat)]):
        yield "description", "each legal action must have one choice, in the order offered"
    if not all(isinstance(label, str) and label for label in labels):
        yield "choice", "a choice has no label; start it with a verb"
    elif len(set(labels)) < len(labels):
        twice = max(labels, key=labels.count)
        yield "choice", f"two choices say {twice!r}; word them apart, or offer the action once"
    for card in cards:
        offered = [choice["short"] for choice in choices if card["id"] in choice["cards"]]
        if len(set(offered)) < len(offered):
            yield "choice", f"one card offers {offered[0]!r} twice; give each its own `short`"
    ids, piles = {card["id"] for card in cards}, [pile["id"] for pile in each["piles"]]
    for choice in choices:
        if not set(choice["cards"]) <= ids or choice["pile"] not in [None, *piles]:
            words = f"{choice['label']!r} names a card or pile that lay_out lacks; use self.ids()"
            yield "choice", words


def _words(each: dict, game: Game) -> Iterator[Slip]:
    for key, method in _TEXTS.items():
        if not isinstance(each[key], str):
            yield method, f"the {key} is {each[key]!r}; give a text"
    if not each["goal"]:
        yield "GOAL", "there is no GOAL; say how to win"
    if not (isinstance(each["prompt"], str) and each["prompt"]):
        yield "ask" if each["choices"] else "waiting", "the prompt is empty; say what to do"
    if not (isinstance(each["event"]["text"], str) and each["event"]["text"]):
        yield "event", f"event {game.event} has no text; give a sentence"
    if bool(each["outcome"]) != each["over"]:
        yield "outcome", "a match that is over must have an outcome"


def _race(each: dict, game: Game) -> Iterator[Slip]:
    race, seat = each["race"], each["seat"]
    if bool(race) != (game.racing() and (seat is None or not game.unranked_seats >> seat & 1)):
        yield "race", "there must be a race just when racing() is true"
    elif race and not race["open"] and (race["touches"] or race["slap"] is not None):
        yield "race", "a race that is not open to this seat must have no touches and no slap"
    elif race and race["open"] and seat is not None:
        claims = [race["slap"]] if race["kind"] == "slap" else []
        for action in claims + [touch["action"] for touch in race["touches"]]:
            if not game.allows(seat, action):
                yield "race", f"this race's claim, {action!r}, is not one that is offered"
        for action in [*claims, MISS]:
            verdict: Any = judge(game.view(seat), seat, NAMES, action)
            if not verdict["right"] == game.wins_race(seat, action) != bool(verdict["text"]):
                yield "judge", "judge must agree with wins_race, and have a text only if wrong"


def texts(value: Any) -> list[str]:
    """Every sentence and label in a description."""
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in ("id", "card", "cards")]
    if isinstance(value, list):
        return [text for each in value for text in texts(each)]
    return [value] if isinstance(value, str) else []
