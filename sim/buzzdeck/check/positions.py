"""What must hold of every position that a match reaches."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from buzzdeck.check.findings import Findings
from buzzdeck.check.subject import Subject
from buzzdeck.check.tracing import Call, culprit, last_line
from engine.game import MISS, NOBODY, TIMEOUT, Game
from handheld.screens.screen import GROUP


class Flaw(NamedTuple):
    """Something that a line of `deal` or `play` leaves wrong."""

    is_in: Callable[[Game], object]
    words: str
    menders: tuple[str, ...] = ()  # the methods whose job it is to put that right


def _piles_are_broken(game: Game) -> bool:
    start = game.bounds + game.PILES + 1
    edges = list(game.state[game.bounds : start])
    return edges[:1] != [start] or edges[-1] != len(game.state) or edges != sorted(edges)


def _strays(game: Game) -> set[str]:
    return vars(game).keys() - vars(type(game)(game.state)).keys()


def flaw_in(subject: Subject, game: Game, options: bytes, deck: list[int]) -> Flaw | None:
    """The first that there is, since the others may follow from it. `deck` is sorted."""
    if _piles_are_broken(game):
        words = (
            f"the piles are broken; call gather() in deal(), even with no cards, use only piles 0 "
            f"to {game.PILES - 1} (PILES is {game.PILES}), and change them only with the engine"
        )
        return Flaw(_piles_are_broken, words)
    if sorted(game.cards()) != deck:
        held, meant = Counter(game.cards()), Counter(deck)
        changes = [(meant - held, "lost"), (held - meant, "made")]
        told = " and ".join(f"{verb} {_cards(cards)}" for cards, verb in changes if cards)
        words = f"this has {told}; each card of deck() must always be in one pile, so use move()"
        return Flaw(lambda now: sorted(now.cards()) != deck, words)
    if strays := _strays(game):
        words = f"self.{min(strays)} is kept outside `state`, and is lost after each move"
        is_row = isinstance(getattr(type(game)(game.state), min(strays), None), memoryview)
        advice = "write into a Row with [:] = ..." if is_row else "declare it as a Field or a Row"
        return Flaw(_strays, f"{words}; {advice}")
    if game.option != options:
        words = "this changes an option, which must last the match; copy it to a Field"
        return Flaw(lambda now: now.option != options, words)
    if game.actor >= game.players:
        words = f"the news's actor is {game.actor}, which is no seat; give a seat, or leave it 0"
        return Flaw(lambda now: now.actor >= now.players, words)
    if game.waiting >> game.players:
        words = "this waits for a seat that nobody is in; use 1 << seat, or self.everyone()"
        return Flaw(lambda now: now.waiting >> now.players, words)
    if game.over() and game.waiting:
        words = "this waits for a seat once the match is over; return after finish()"
        return Flaw(lambda now: now.over() and now.waiting, words)
    if _nobody_moves(game):
        words = (
            f"the game sticks in {subject.phase_name(game.phase)}: it is not over, and waits for "
            "nobody; follow this with ask(), start_race() or finish()"
        )
        return Flaw(_nobody_moves, words, ("ask", "start_race"))
    return None


def stale_race(before: Game, seat: int, action: int, after: Game) -> Flaw | None:
    """Handhelds time a race from when its number changes. For a deal, `before` is blank."""
    if after.over() or not after.racing() or after.race != before.race:
        return None
    if before.waiting and before.racing():
        races_again = after.waiting >> seat & 1 and not after.unranked_seats >> seat & 1
        if not (races_again and before.wins_race(seat, action)):
            return None
    words = "a new race begins here, but its clock does not; call start_race(), and not ask()"
    return Flaw(lambda now: now.state != before.state, words, ("ask",))


def _nobody_moves(game: Game) -> bool:
    return not (game.waiting or game.over() or game.racing() and game.limit_ms())


def _cards(cards: Counter) -> str:
    listed = sorted(cards.elements())
    more = f" and {len(listed) - 4} more" * (len(listed) > 4)
    return f"card{'s' * (len(listed) > 1)} {', '.join(map(str, listed[:4]))}{more}"


Answer = tuple[str, Call | None, str]  # a method, a call of it, and what is wrong with its answer


def check_offers(found: Findings, game: Game) -> bool:
    """Returns whether the match can go on."""
    return _is_untouched(found, game) and _check(found, game, _offers)


def check_looks(found: Findings, game: Game) -> bool:
    """Returns whether the position can be shown."""
    return _check(found, game, _scores) and _check(found, game, _views)


def _check(found: Findings, game: Game, judge: Callable[[Subject, Game], Iterator[Answer]]) -> bool:
    answers = list(judge(found.subject, game))
    for method, call, words in answers:
        if not found.knows(method):
            place = last_line(found.subject, call) if call else None
            place = found.subject.concealing() if method == "conceal" else place
            found.add(place or found.subject.rules.place(method), words, method)
    return not answers


def _is_untouched(found: Findings, game: Game) -> bool:
    """By being asked questions."""
    subject, asked = found.subject, found.subject.game(game.state)

    def ask() -> None:
        asked.state[:] = game.state
        asked.scores(), asked.racing(), asked.limit_ms()
        for seat in asked.seats(asked.waiting)[:2]:
            asked.choices(seat)

    ask()
    if asked.state == game.state:
        return True
    place = culprit(subject, ask, lambda: asked.state != game.state)
    message = "this changes the state, or rolls its dice; only deal() and play() may"
    found.add(place or subject.rules.place("offer"), message, "touched")
    return False


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | range | bytes | bytearray)


def _offers(subject: Subject, game: Game) -> Iterator[Answer]:
    if game.over():
        if game.limit_ms():
            words = "time can still run out once the match is over; return 0 unless self.racing()"
            yield "limit_ms", game.limit_ms, words
        elif any(game.choices(seat) for seat in range(NOBODY + 1)):
            yield "choices", None, "there are choices once the match is over; offer none"
        return
    seats, racing = game.seats(game.waiting), game.racing()
    for seat in seats:
        if words := offer_fault(game.choices(seat), racing):
            where = f"in {subject.phase_name(game.phase)}, seat {seat}"
            yield "offer", lambda seat=seat: game.choices(seat), f"{where} {words}"  # type: ignore[misc]
            return
    if racing and not game.RACES:
        yield "racing", game.racing, "racing() is true, so set RACES = True"
    if racing and not (game.limit_ms() or game.waiting & game.unranked_seats or can_be_won(game)):
        words = "no action that is offered wins this race, and it has no limit_ms()"
        first = game.choices(seats[0])[0]
        yield "wins_race", lambda: game.wins_race(seats[0], first), words + "; let one win"


def can_be_won(race: Game) -> bool:
    seats = race.seats(race.waiting)
    return any(race.wins_race(seat, action) for seat in seats for action in race.choices(seat))


def offer_fault(actions: Any, racing: bool) -> str:
    if not is_list(actions):
        return f"is offered {type(actions).__name__}, not a list; return a list of actions"
    if not actions:
        return "is waited for but offered nothing, so the game sticks; offer a pass, or skip it"
    for action in actions:
        if not isinstance(action, int) or not 0 <= action < GROUP:
            return f"is offered {action!r}; an action is a whole number from 0 to {GROUP - 1}"
        if action == TIMEOUT or action == MISS and not racing:
            name = "TIMEOUT" if action == TIMEOUT else "MISS, a race's false start"
            return f"is offered {action}, which is {name}; give the action another number"
    return ""


def _scores(subject: Subject, game: Game) -> Iterator[Answer]:
    scores: Any = game.scores()
    if not (is_list(scores) and all(isinstance(score, int) for score in scores)):
        yield "scores", game.scores, f"scores are {scores!r}; return a list of whole numbers"
    elif len(scores) != game.players:
        words = f"there are {len(scores)} scores for {game.players} players; return one for each"
        yield "scores", game.scores, words + " of self.seats()"
    elif min(scores) < 0 and not subject.declared("NEGATIVE_SCORES", False):
        words = f"a score is negative ({min(scores)}); stop it at 0 with max(), or set"
        yield "scores", game.scores, words + " NEGATIVE_SCORES = True if the game has fines"
    elif game.over():
        winners: Any = game.winners()
        if not is_list(winners) or sorted(set(game.seats()) & set(winners)) != sorted(winners):
            yield "winners", game.winners, f"the winners are {winners!r}; return a list of seats"
        elif not (winners or game.TEAM):
            yield "winners", game.winners, "nobody wins; return a seat, or set TEAM = True"
        if not all(isinstance(game.record_figure(seat), int) for seat in game.seats()):
            words = "a record must be a whole number, or 0 for none"
            yield "record_figure", lambda: game.record_figure(0), words


def _views(subject: Subject, game: Game) -> Iterator[Answer]:
    scores = game.scores()
    for seat in [*game.seats(), NOBODY]:
        view = view_for(game, seat)
        whose = "the public view" if seat == NOBODY else f"seat {seat}'s view"
        if len(view.state) != len(game.state) or _piles_are_broken(view):
            words = f"{whose} has broken piles; hide only piles 0 to {game.PILES - 1}"
        elif any(view.state[2:6]):
            words = f"{whose} holds dice, which tell what is to come; keep the engine's view(), "
            words += "and do not roll in conceal()"
        elif seat != NOBODY and view.choices(seat) != game.choices(seat):
            words = (
                f"{whose} offers {brief(view.choices(seat))}, but the game offers "
                f"{brief(game.choices(seat))}; offer() must not depend on what conceal() hides"
            )
        elif view.scores() != scores:
            words = (
                f"{whose} has the scores {view.scores()}, but they are {scores}; everyone sees "
                "them, so scores() must not depend on what conceal() hides"
            )
        elif game.over() and view.winners() != game.winners():
            words = f"{whose} has other winners; hide nothing that winners() needs at the end"
        else:
            continue
        yield "conceal", None, words
        return


def view_for(game: Game, seat: int) -> Game:
    return game.public_view() if seat == NOBODY else game.view(seat)


def brief(actions: Any) -> str:
    return str(list(actions)[:6]).replace("]", ", ...]" if len(actions) > 6 else "]")
