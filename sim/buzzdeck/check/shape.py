"""What can be told from the class `Rules` without playing: its methods, fields and options."""

import inspect
import itertools
import re
from collections.abc import Iterator
from typing import Any

from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.subject import Subject
from buzzdeck.check.tracing import last_line
from engine.game import HIDDEN, OWN, REVISED_BIT, Field, Game, Row
from handheld.fields import Word
from handheld.link.packet import STATE_LIMIT

NEWS_FIELDS = ("event", "actor", "detail", "extra")

_METHODS = {
    "deck": "deck(self), which lists every card, or none",
    "deal": "deal(self), which sets up the opening position",
    "offer": "offer(self, seat), which lists a waiting seat's legal actions",
    "play": "play(self, seat, action), which carries one out",
    "scores": "scores(self), which lists a score for each seat",
    "conceal": "conceal(self, seat), which blanks what the seat may not know, if anything",
    "bot": "bot(self, seat, level), which returns one of the seat's actions",
}
_RACE_METHODS = {
    "wins_race": "wins_race(self, seat, action), which says whether a claim is right",
    "reaction_ms": "reaction_ms(self, seat, level), which says how long a bot takes",
}
_SWITCH = (0, 1)
_MOST_ADDRESSED = 255  # a pile's boundary is one byte


def fields_of(kind: type[Game]) -> dict[str, range]:
    """The bytes of each of the mode's own fields, in the order of their lines."""
    members = {name: each for base in kind.__mro__[::-1] for name, each in vars(base).items()}
    spans, seen = {}, list(vars(Game).values())
    for name, member in members.items():
        if isinstance(member, Field | Row) and member not in seen:  # else it is a second name
            seen.append(member)
            size = member.size if isinstance(member, Row) else 2 if isinstance(member, Word) else 1
            spans[name] = range(member.offset, member.offset + size)
    return spans


def check_loading(found: Findings) -> bool:
    """Returns whether there is a class to look at."""
    subject = found.subject
    try:
        if not (isinstance(subject.kind, type) and issubclass(subject.kind, Game)):
            found.add(subject.rules.place(), "Rules must derive from engine.game.Game")
            return False
    except CRASHES as error:
        if subject.rules.node("Rules"):
            found.crash(error, "as the rules load", subject.rules.place())
        else:
            found.add(subject.rules.place(), "there is no class Rules; write `class Rules(Game):`")
        return False
    return True


def check_shape(found: Findings) -> bool:
    """Returns whether it can be played at all."""
    subject, before = found.subject, len(found.faults)
    _check_methods(found)
    if _check_constants(found):
        try:
            _check_fields(found)
        except TypeError:
            found.add(subject.rules.place(), "a Field's or Row's offset and size must be numbers")
    for players in subject.sizes:
        _check_options(found, players)
    return len(found.faults) == before


def _check_methods(found: Findings) -> None:
    kind = found.subject.kind
    races = kind.RACES or kind.racing is not Game.racing
    wanted = _METHODS | (_RACE_METHODS if races else {})
    if missing := [text for name, text in wanted.items() if not hasattr(kind, name)]:
        found.add(found.subject.rules.place(), "Rules lacks " + "; and ".join(missing))
    for name, own in vars(kind).items():
        if inspect.isfunction(own) and not name.startswith("__") and _hides(name, own):
            message = f"`{name}` hides the engine's own `{name}`, which differs; rename the method"
            found.add(found.subject.rules.place(name), message)


def _hides(name: str, method: Any) -> bool:
    """Whether the engine, using its own member of that name, would be misled."""
    member = vars(Game).get(name)
    if not inspect.isfunction(member):
        return isinstance(member, Field | Row)
    try:
        inspect.signature(method).bind(*inspect.signature(member).parameters)
    except TypeError:
        return True
    return False


def _check_constants(found: Findings) -> bool:
    kind, place = found.subject.kind, found.subject.rules.place
    wrong = {}
    if not isinstance(kind.FIELDS, int) or kind.FIELDS < 0:
        wrong["FIELDS"] = "FIELDS must be a number: how many bytes the game's own fields take"
    if not isinstance(kind.PILES, int) or kind.PILES < 1:
        wrong["PILES"] = "PILES must be a number: 8 for the hands, and one for each other pile"
    pauses: Any = kind.PAUSES
    if not (_is_sequence(pauses) and pauses and all(map(_is_byte, pauses))):
        wrong["PAUSES"] = "PAUSES must have tenths of a second for each event, as bytes((20, 15))"
    try:
        kind.RECORD_TEXT % 1
    except (TypeError, ValueError):
        wrong["RECORD_TEXT"] = 'RECORD_TEXT must have one %d, as "best score: %d" has'
    for name, message in wrong.items():
        found.add(place(name), message)
    return not wrong


def _check_fields(found: Findings) -> None:
    kind, place = found.subject.kind, found.subject.rules.place
    fields = fields_of(kind)
    end = max([OWN] + [span.stop for span in fields.values()])
    earlier: dict[str, range] = {}
    for name, span in fields.items():
        shared = [other for other, its in earlier.items() if set(span) & set(its)]
        if (
            hasattr(Game, name)
            and name != "unranked_seats"
            or name in ("state", "bounds", *_METHODS)
        ):
            found.add(place(name), f"`{name}` hides the engine's own `{name}`; rename the field")
        elif span.start < OWN:
            message = f"`{name}` starts at byte {span.start}, in the header that all games share"
            found.add(place(name), f"{message}; count from OWN, as in OWN + {max(span.start, 0)}")
        elif shared:
            other, its = shared[0], earlier[shared[0]]
            free = max(each.stop for each in earlier.values())
            message = f"`{name}` ({_bytes(span)}) overlaps `{other}` ({_bytes(its)})"
            found.add(place(name), f"{message}; the next free byte is OWN + {free - OWN}")
        else:
            earlier[name] = span
            if span.stop > OWN + kind.FIELDS:
                message = f"`{name}` ({_bytes(span)}) overflows FIELDS, which is {kind.FIELDS}"
                found.add(place(name), f"{message}; set FIELDS = {end - OWN}", "FIELDS")


def _bytes(span: range) -> str:
    last = f" to OWN + {span[-1] - OWN}" if len(span) > 1 else ""
    return f"OWN + {span.start - OWN}{last}"


def _is_sequence(value: object) -> bool:
    return isinstance(value, tuple | list | range | bytes)


def _is_byte(value: object) -> bool:
    return isinstance(value, int) and 0 <= value <= 255


def _check_options(found: Findings, players: int) -> None:
    subject = found.subject
    try:
        options = subject.kind.options(players)
    except CRASHES as error:
        doing = f"in options({players}), which must be a @staticmethod"
        found.crash(error, doing, subject.rules.place("options"))
        return
    for message in _option_faults(options, subject.kind.REVISED):
        place = last_line(subject, lambda: subject.kind.options(players))
        found.add(place or subject.rules.place("options"), message)


def _option_faults(options: Any, revised: bool) -> Iterator[str]:
    if not _is_sequence(options) or not all(_is_sequence(o) and len(o) == 3 for o in options):
        yield 'options must return a tuple of (name, default, allowed): (("rounds", 5, (3, 5)),)'
        return
    names = [option[0] for option in options]
    for index, (name, default, allowed) in enumerate(options):
        most = REVISED_BIT - 1 if revised and index == 2 else 254
        if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]*", name)):
            yield f"the option name {name!r} must be small letters, digits and _, to suit --option"
        elif names.count(name) > 1:
            yield f"two options are named {name!r}; rename one"
        elif not _is_sequence(allowed) or not all(_is_byte(v) and v <= most for v in allowed):
            yield f"option {name!r} allows {allowed!r}; list only whole numbers from 0 to {most}"
        elif default not in allowed:
            yield f"option {name!r} does not allow its default, {default!r}; pick one that it does"
    if len(options) > 4 or len(options) == 4 and not options[0][2] == options[3][2] == _SWITCH:
        yield (
            f"{len(options)} options do not fit; have three, or four if the first and the fourth "
            "are switches, which allow (0, 1)"
        )


def settings(subject: Subject, players: int) -> list[dict[str, int]]:
    """The defaults, then each other value of each option, then the combinations of their ends."""
    options = subject.kind.options(players)
    usual = {name: default for name, default, _ in options}
    single = [usual | {name: value} for name, _, allowed in options for value in allowed]
    ends = itertools.product(*[(min(allowed), max(allowed)) for _, _, allowed in options])
    every = [usual, *single, *(dict(zip(usual, values)) for values in ends)]
    return list({tuple(each.values()): each for each in every}.values())


def check_deck(found: Findings, blank: Game, table: str) -> bool:
    """`blank` has only its players and options. Returns whether it can be dealt."""
    subject, deck = found.subject, blank.deck()
    if not _is_sequence(deck) or not all(_is_byte(card) and card != HIDDEN for card in deck):
        message = f"deck must return a list of cards, each a number from 0 to {HIDDEN - 1}"
        found.add(last_line(subject, blank.deck) or subject.rules.place("deck"), message)
        return False
    size = OWN + blank.FIELDS + blank.PILES + 1 + len(deck)
    if size > STATE_LIMIT and not found.knows("size"):
        shares = {"FIELDS": blank.FIELDS, "PILES": blank.PILES, "deck": len(deck)}
        largest = max(shares, key=shares.__getitem__)
        place = last_line(subject, blank.deck) if largest == "deck" else None
        found.add(
            place or subject.rules.place(largest),
            f"the state is {size} bytes with {table}, and the limit is {STATE_LIMIT}: "
            f"{OWN} of header, {blank.FIELDS} of FIELDS, {blank.PILES + 1} for the piles and "
            f"{len(deck)} cards; save {size - STATE_LIMIT}",
            "size",
        )
    return size <= _MOST_ADDRESSED
