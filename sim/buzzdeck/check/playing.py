"""Plays matches straight on the rules, with bots and at random, and checks every move."""

import random
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from buzzdeck.check import positions, shape, stand_ins, tracing
from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.outside import Outside
from buzzdeck.check.peaks import Peaks
from buzzdeck.check.samples import Move, Samples
from buzzdeck.check.subject import Place
from buzzdeck.matches.match import LEVELS
from engine.autoplay import RANDOM
from engine.game import MISS, NOBODY, TIMEOUT, Game
from engine.newgame import new_game
from engine.restore import restore

MOST_MOVES = 30_000  # at a second each, over eight hours

_MOVES_KEPT = 150  # of each match, for the secrets
_MOST_TRIED = 24  # of a position's actions


class Table(NamedTuple):
    players: int
    options: dict[str, int]
    seed: int

    def __str__(self) -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        return f"{self.players} players{options}"


@dataclass(frozen=True)
class Effort:
    matches: int  # at least; every table size is played in any case
    moves: int  # no further match starts after this many in all
    closely: int  # every so many moves, a position is examined though it has nothing new
    positions: int  # that are drawn, and searched for secrets


class _Stop(Exception):
    """The match has a fault that it cannot go on from."""


Run = Callable[[Callable[[bytearray], Game]], Game]  # a deal or a move, given a maker of games


class Playing:
    """After `play`, `samples` and `peaks` have what it met, and `shortest` the quickest table."""

    def __init__(self, found: Findings, effort: Effort) -> None:
        self._found, self._subject, self._effort = found, found.subject, effort
        self.samples, self.peaks = Samples(), Peaks(found.subject.kind)
        self.matches = self.moves = self.unfinished = 0
        self.shortest: tuple[Table, int] | None = None
        self._kind = stand_ins.strict(found.subject, self.samples.stocks)
        self._outside = Outside(found.subject)
        self._chance = random.Random(0)
        self._doing: Callable[[], str] = str
        self._offered: set[Hashable] = set()
        self._agreed: set[Hashable] = set()
        self._options, self._deck = b"", [0]  # of the match in hand
        self._races = self._winnable = False

    def play(self) -> None:
        subject, effort = self._subject, self._effort
        by_size = [(players, shape.settings(subject, players)) for players in subject.sizes[::-1]]
        # Each round of the sizes moves every size on to another setting, so a few cover the most.
        rounds = max(len(settings) for _, settings in by_size)
        rounds = max(rounds, -(-effort.matches // len(by_size)))
        tables = [
            Table(players, settings[(turn + place * (turn > 0)) % len(settings)], 8 * turn + place)
            for turn in range(rounds + 1)
            for place, (players, settings) in enumerate(by_size)
        ]
        for number, table in enumerate(tables):
            has_time = self.moves < effort.moves or number < effort.matches
            try:
                self._doing = lambda table=table: f"in the deal for {table}"  # type: ignore[misc]
                game = self._deal(table)
                if has_time and not self._found.knows("endless"):
                    self._match(game, table, self._levels(number))
            except _Stop:
                pass
            except CRASHES as error:
                self._found.crash(
                    error, self._doing(), subject.rules.place(tracing.method_in(error))
                )
        if self._races and not self._winnable:
            message = "no race can be won; wins_race must be true of some action that is offered"
            if not self._found.faults:
                self._found.add(subject.rules.place("wins_race"), message)

    def _levels(self, number: int) -> list[int]:
        """Bots of one level, or a mixture. Blind play alone can go on for hours in a fair game."""
        if number % 2 == 0:
            return [number // 2 % len(LEVELS)] * 8
        return [number % len(LEVELS)] + self._chance.choices((RANDOM, RANDOM, 0, 1, 2), k=7)

    def _deal(self, table: Table) -> Game:
        def deal(kind: Any) -> Game:
            return new_game(self._subject.name, table.players, table.seed, table.options, kind)

        blank = deal(stand_ins.undealt(self._subject))
        if not shape.check_deck(self._found, blank, str(table)):
            raise _Stop
        self._options, self._deck = bytes(blank.option), sorted(blank.deck())
        game = self._run(deal, "deal", (blank, NOBODY, 0))
        if self._is_presentable(game):
            self.samples.deals.append(game)
        return game

    def _match(self, game: Game, table: Table, levels: list[int]) -> None:
        self.matches += 1
        is_blind = RANDOM in levels[: table.players]
        for count in range(MOST_MOVES // 30 if is_blind and self.unfinished else MOST_MOVES):
            self._doing = lambda now=game: f"in {self._where(now)}"  # type: ignore[misc]
            is_due = count < 400 and count % self._effort.closely == self.matches % 3
            is_new = self.samples.is_new(game)
            if is_new or is_due or game.over():
                self._examine(game, is_new)
            if self._is_presentable(game):
                self.peaks.note(game)
            if game.over():
                if not is_blind and (not self.shortest or count < self.shortest[1]):
                    self.shortest = table, count
                return
            seat, action = self._choose(game, levels)
            after = self._move(game, seat, action)
            if count < _MOVES_KEPT and self._is_presentable(after):
                self.samples.moves.append(Move(bytes(game.state), seat, action, bytes(after.state)))
            game = after
            self.moves += 1
        self.unfinished += 1
        if not is_blind:
            self._blame_endless(game, table, LEVELS[levels[0]])

    def _where(self, game: Game) -> str:
        return f"{self._subject.phase_name(game.phase)} with {game.players} players"

    def _is_presentable(self, game: Game) -> bool:
        return game.event < len(game.PAUSES)

    def _blame_endless(self, game: Game, table: Table, level: str) -> None:
        rules = self._subject.rules
        moves = [(seat, action) for seat in game.seats() for action in game.choices(seat)]
        if moves and all(self._move(game, *move).state == game.state for move in moves):
            self._found.add(
                rules.place("play"),
                f"the game sticks in {self._where(game)}: play() changes nothing there, whatever "
                "is chosen; end it with ask(), start_race() or finish()",
                "endless",
            )
            return
        ends = sorted(call.lineno for call in rules.calls("finish"))
        advice = "this finish() is never reached" if ends else "nothing calls finish()"
        self._found.add(
            (rules.path, ends[0]) if ends else rules.place("play"),
            f"the match never ends: {level} bots were still playing after {MOST_MOVES} moves, with "
            f"{table}; {advice}, so end it for certain, as with a limit on rounds",
            "endless",
        )

    # One position.

    def _require_offers(self, game: Game) -> None:
        if not positions.check_offers(self._found, game):
            raise _Stop

    def _examine(self, game: Game, is_new: bool) -> None:
        """Asks everything of it, and tries the moves that this match will not make."""
        self._require_offers(game)
        can_show = positions.check_looks(self._found, game) and self._is_presentable(game)
        if can_show and is_new:
            self.samples.keep(game)
        if game.over():
            return
        seats = [seat for seat in game.seats() if game.choices(seat)]
        if game.racing():
            self._races = True
            self._winnable = self._winnable or positions.can_be_won(game)
            for seat in seats[:1]:
                game.view(seat).wins_race(seat, MISS)  # a false start, whether or not it is offered
        seat = self._chance.choice(seats) if seats else NOBODY
        if is_new and game.waiting >> seat & 1:
            for level in range(len(LEVELS)):
                self._ask_bot(game, seat, level)
        moves = [(seat, action) for action in game.choices(seat)]
        moves += [(NOBODY, TIMEOUT)] * bool(game.racing() and game.limit_ms())
        untried = [move for move in moves if (game.phase, move[1]) not in self._offered]
        for move in untried[:_MOST_TRIED]:
            self._offered.add((game.phase, move[1]))
            self._move(game, *move)
        if untried and can_show and not is_new:
            self.samples.keep(game)
        if len(seats) > 1:
            self._try_agreeing(game)

    def _try_agreeing(self, start: Game) -> None:
        """Everyone passes, or everyone starts too soon: bots and chance hardly ever do."""
        for place in (0, 1, -1):
            if (key := (start.phase, start.players == 8, place)) in self._agreed:
                continue
            self._agreed.add(key)
            game = start
            for seat in start.seats(start.waiting):
                if actions := game.choices(seat):
                    game = self._move(game, seat, actions[place % len(actions)])
                    self._require_offers(game)

    def _choose(self, game: Game, levels: list[int]) -> tuple[int, int]:
        seats = game.seats(game.waiting)
        if not seats:
            return NOBODY, TIMEOUT
        seat = self._chance.choice(seats)  # people answer in any order
        is_racer = game.racing() and not game.unranked_seats >> seat & 1
        if is_racer:
            pair = {seat, self._chance.choice(game.seats(game.waiting & ~game.unranked_seats))}
            time, seat = min((self._reaction(game, each, levels[each]), each) for each in pair)
            if 0 < game.limit_ms() <= time:
                return NOBODY, TIMEOUT
        level = levels[seat]
        action = (
            self._any_action(game, seat) if level == RANDOM else self._ask_bot(game, seat, level)
        )
        return seat, game.timed(action, time) if is_racer and game.PATIENT else action

    def _any_action(self, game: Game, seat: int) -> int:
        actions = game.choices(seat)
        if positions.offer_fault(actions, game.racing()):
            self._require_offers(game)
        return self._chance.choice(actions)

    def _reaction(self, game: Game, seat: int, level: int) -> int:
        def ask() -> Any:
            return game.bot_view(seat, seed).reaction_ms(seat, max(level, 0))

        seed = self._chance.getrandbits(29)
        time = ask()
        if not isinstance(time, int) or time <= 0:
            message = f"a bot's reaction is {time!r}; return a whole number of ms, above 0"
            self._found.add(self._answer_line(ask, "reaction_ms"), message, "reaction")
            raise _Stop
        return time

    def _ask_bot(self, game: Game, seat: int, level: int) -> int:
        """A bot that fails is blamed, and the match goes on without its move."""

        def ask() -> Any:
            return game.bot_view(seat, seed).bot(seat, level)

        seed, failure = self._chance.getrandbits(29), None
        try:
            action = ask()
            if isinstance(action, int) and game.allows(seat, action):
                return action
        except CRASHES as error:
            failure = error
        if not self._found.knows(("bot", level, game.phase)):
            self._require_offers(game)  # it may be the offer or the view that is at fault
            if game.view(seat).choices(seat) == game.choices(seat):
                self._blame_bot(game, seat, level, ask, failure)
        return self._any_action(game, seat)

    def _blame_bot(
        self, game: Game, seat: int, level: int, ask: Any, failure: BaseException | None
    ) -> None:
        found, bot = self._found, f"the {LEVELS[level]} bot (level {level})"
        if failure:
            found.crash(failure, f"as {bot} chooses", self._subject.rules.place("bot"))
            return
        found.add(
            self._answer_line(ask, "bot"),
            f"{bot} makes an illegal move, {ask()!r}, in {self._where(game)}; return one of "
            f"self.offer(seat), which is {positions.brief(game.choices(seat))}",
            ("bot", level, game.phase),
        )

    def _answer_line(self, call: tracing.Call, method: str) -> Place:
        return tracing.last_line(self._subject, call) or self._subject.rules.place(method)

    # One move.

    def _move(self, game: Game, seat: int, action: int) -> Game:
        def move(kind: Any) -> Game:
            after: Game = kind(bytearray(game.state))
            after.apply(seat, action)
            return after

        who = "time runs out (seat is NOBODY)" if seat == NOBODY else f"seat {seat} plays {action}"
        doing, self._doing = self._doing, lambda: f"as {who} in {self._where(game)}"
        try:
            after = self._run(move, "play", (game, seat, action))
        except CRASHES:
            self._require_offers(game)  # it may be an action that should not have been offered
            raise
        self._doing = doing
        return after

    def _run(self, run: Run, method: str, origin: tuple[Game, int, int]) -> Game:
        """Twice, each time from the bytes alone, as a new host or a replay would.

        `origin` is the position before, with the seat and action that lead from it.
        """
        found, subject = self._found, self._subject
        game = run(self._kind)
        flaw = positions.flaw_in(subject, game, self._options, self._deck)
        if flaw := flaw or positions.stale_race(*origin, game):
            found.add(
                self._culprit(run, flaw.is_in, method, flaw.menders), flaw.words, flaw.words[:12]
            )
            raise _Stop
        if self._is_presentable(game):
            self._check_restored(game)
        elif not found.knows(("pause", game.event)):
            pauses = subject.rules.node("PAUSES")
            found.add(
                self._culprit(run, lambda now: now.event == game.event, method),
                f"{subject.event_name(game.event)} has no pause: PAUSES"
                f"{f', on line {pauses.lineno},' if pauses else ''} stops at event "
                f"{len(game.PAUSES) - 1}; add its tenths of a second there, or 0 for none",
                ("pause", game.event),
            )
        again = run(subject.kind)
        if again.state != game.state or self.moves < 400 and self._outside.has_changed():
            self._outside.blame(found, lambda: run(subject.kind), subject.rules.place(method))
            raise _Stop
        return again

    def _check_restored(self, game: Game) -> None:
        """As another handheld reads it. Of what it refuses, all else has been ruled out."""
        try:
            restore(game.state)
        except ValueError:
            message = "deck() and options() must give the same all through a match; let them "
            message += "depend only on the players and options"
            self._found.add(self._subject.rules.place("deck"), message)
            raise _Stop from None

    def _culprit(
        self,
        run: Run,
        is_wrong: Callable[[Game], object],
        method: str,
        menders: tuple[str, ...] = (),
    ) -> Place:
        made: list[Game] = []

        def make(state: bytearray) -> Game:
            made.append(self._subject.kind(state))
            return made[0]

        rules = self._subject.rules
        lines = {(rules.path, call.lineno) for call in rules.calls(*menders)}
        place = tracing.culprit(self._subject, lambda: run(make), lambda: is_wrong(made[0]), lines)
        return place or self._subject.rules.place(method)
