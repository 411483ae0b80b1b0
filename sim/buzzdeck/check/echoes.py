"""Finds a covered card that the rules also write where others can read it, as in `announce`.

A byte that once equals a secret proves nothing, so it must follow the secret through many moves.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from buzzdeck.check.findings import Findings
from buzzdeck.check.samples import Move
from buzzdeck.check.secrets import Secrets, blame_news, changed, named_bytes, places_of
from buzzdeck.check.shape import NEWS_FIELDS
from buzzdeck.check.tracing import culprit
from engine.game import NOBODY, Game

_EQUAL_TIMES = 10
_REPEATS = 10  # of a secret with the same echo, for one that is worked out from it
_VALUES = 3

_TOLD = "actor", "detail", "extra"
_LAID = "a card that was laid face down"

Sighting = tuple[int, int, Move, int]  # a secret, the echo, their move, and who should not know


def check_echoes(found: Findings, secrets: Secrets, moves: list[Move]) -> None:
    """Adds to `secrets.leaks` what `conceal` should cover, and blames the news itself."""
    subject = found.subject
    fields = {n: s for n, s in named_bytes(subject).items() if n not in secrets.open}
    sightings: dict[tuple[str, str, int], list[Sighting]] = defaultdict(list)
    for move in moves:
        before, after = subject.game(move.before), subject.game(move.after)
        if move.seat == NOBODY or after.over():
            continue
        viewer = (move.seat + 1) % after.players
        view, is_news = after.view(viewer), after.news != before.news
        echoes = {name: getattr(view, name) for name in ("detail", "extra") if is_news}
        for name, span in fields.items():
            at = span[move.seat] if len(span) == NOBODY else span.start
            if name not in NEWS_FIELDS and move.before[at] != move.after[at] == view.state[at]:
                echoes[name] = view.state[at]
        if echoes := {name: value for name, value in echoes.items() if name in fields}:
            cards = list(_covered_cards(before, move, after, view, viewer))
            for name, value in echoes.items():
                # A field that takes a copy of a choice is how choices are turned face up.
                is_told = name in NEWS_FIELDS
                choices = list(_covered_choices(move, view, fields)) if is_told else []
                for words, secret in cards + choices:
                    key = name, words, after.event if is_told else -1
                    sightings[key].append((secret, value, move, viewer))
    for (name, words, _), seen in sightings.items():
        if _follows(seen) and not (words == _LAID and _is_shown(found, secrets, name, seen)):
            if name in NEWS_FIELDS:
                blame_news(found, seen[0][2], name, f"{words}, in `{name}`")
            else:
                secrets.leaks.setdefault(name, f"{words}, in `{name}`")


def check_kept_fields(found: Findings, secrets: Secrets, moves: list[Move]) -> None:
    """A Field in KEPT_SECRET may be given away long after it is set, or by whose turn it is."""
    subject, fields = found.subject, named_bytes(found.subject)
    kept = {n: span.start for n, span in fields.items() if n in secrets.kept and len(span) == 1}
    sightings: dict[tuple[str, str, tuple], list[Sighting]] = defaultdict(list)
    untold = set()  # a spy whom the news has just named may be asked alone
    for move in moves if kept else ():
        before, after = subject.game(move.before), subject.game(move.after)
        told = {name: getattr(after, name) for name in _TOLD if after.news != before.news}
        views = {seat: after.view(seat).state for seat in after.seats() if not after.over()}
        for name, at in kept.items():
            secret = move.after[at]
            for viewer in [seat for seat, view in views.items() if view[at] != secret][:1]:
                for echo in told.keys() - secrets.open:
                    sightings[name, echo, (after.event,)].append((secret, told[echo], move, viewer))
                if after.phase != before.phase:
                    key = name, "waiting", (before.phase, after.phase, after.players)
                    sightings[key].append((secret, after.waiting, move, viewer))
                    if secret not in told.values():
                        untold.add(key)
    for (name, echo, when), seen in sorted(sightings.items()):
        if not _follows(seen, fewest_values=2):
            continue
        if echo == "waiting":
            if (name, echo, when) in untold:
                _blame_turn(found, seen[0][2], name)
        elif not _is_shown(found, secrets, echo, seen, (name, when)):
            blame_news(found, seen[0][2], echo, f"`{name}`, which is in KEPT_SECRET, in `{echo}`")


def _blame_turn(found: Findings, move: Move, name: str) -> None:
    subject, game = found.subject, found.subject.game(move.before)
    phase = subject.game(move.after).phase
    place = culprit(
        subject, lambda: game.apply(move.seat, move.action), lambda: game.phase == phase
    )
    found.add(
        place or subject.rules.place("play"),
        f"everyone sees whom {subject.phase_name(phase)} waits for, which leaks `{name}`, though "
        "it is in KEPT_SECRET; ask every seat, and offer the others an action that does nothing",
    )


def _covered_cards(
    before: Game, move: Move, after: Game, view: Game, viewer: int
) -> Iterator[tuple[str, int]]:
    """What the viewer's view covers after the move, and what the move had to do with."""
    known = before.view(viewer)
    lost_openly: Counter[int] = Counter()
    moved = [pile for pile in range(after.PILES) if before.pile(pile) != after.pile(pile)]
    for pile in moved:
        lost_openly += Counter(known.pile(pile)) - Counter(after.pile(pile))
    played = Counter(before.pile(move.seat)) - Counter(after.pile(move.seat))
    for pile in range(after.PILES):
        places = places_of(after, pile)
        covered = [move.after[p] for p in places if view.state[p] != move.after[p]]
        gained = []
        if pile in moved:
            gained = [*(Counter(covered) - Counter(before.pile(pile)) - lost_openly)]
        is_asked_for = gained == [move.action] and not played
        if len(gained) == 1 and not is_asked_for:
            yield "a card that went into a hand" if pile < NOBODY else _LAID, gained[0]
        if not covered or view.top(pile) == after.top(pile):
            continue
        if pile >= NOBODY and not gained:
            yield f"the top card of the face-down pile {pile}", after.top(pile)
        elif pile == move.seat:
            for which, card in (("first", covered[0]), ("last", covered[-1])):
                if card != move.action:  # which a player may name aloud
                    yield f"the {which} card of a hand", card


def _covered_choices(move: Move, view: Game, fields: dict[str, range]) -> Iterator[tuple[str, int]]:
    for name, span in fields.items():
        at = span[move.seat] if len(span) == NOBODY else span.start
        if view.state[at] != move.after[at] != move.before[at]:
            yield f"a seat's secret `{name}`", move.after[at]


def _follows(seen: list[Sighting], fewest_values: int = _VALUES) -> bool:
    pairs = Counter((secret, echo) for secret, echo, _, _ in seen)
    echoes = Counter(echo for _, echo, _, _ in seen)
    if len(echoes) < fewest_values or len({secret for secret, _ in pairs}) < len(pairs):
        return False
    if all(secret == echo for secret, echo in pairs):
        return len(seen) >= _EQUAL_TIMES
    usual = echoes.most_common(1)[0][0]
    return sum(times - 1 for (_, echo), times in pairs.items() if echo != usual) >= _REPEATS


def _is_shown(
    found: Findings, secrets: Secrets, name: str, seen: list[Sighting], of: Hashable = _LAID
) -> bool:
    """A card may be played openly onto a pile that is then covered, and news may tell a secret."""
    span, values = named_bytes(found.subject)[name], sorted({echo for _, echo, _, _ in seen})
    for _, _, move, viewer in seen:
        after = found.subject.game(move.after)
        secrets.audience.look((name, of), after, changed(after, span, values), viewer)
    return secrets.audience.is_shown((name, of))
