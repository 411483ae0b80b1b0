"""Gets a rig's handhelds to one table, into a match and to its end, all by their buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

from buzzdeck.hardware.unit import Unit
from buzzdeck.matches.match import LEVELS, options_of
from buzzdeck.players import fingers
from buzzdeck.players.fingers import Stuck, choose
from buzzdeck.players.hands import BETWEEN_MS, Hands
from buzzdeck.players.player import Player
from buzzdeck.players.toucher import Toucher
from buzzdeck.rig import Rig, one_of
from handheld.link.session import BRIEFED, IN_LOBBY, LOOKING

_PATIENCE_MS = 300_000
_STEP_MS = 30_000


class Organiser:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.players: dict[int, Hands] = {}  # by handheld

    def autoplay(self, unit: Unit, level: str | None = "middling") -> None:
        if level is not None:
            one_of("level", level, LEVELS)
        if unit.index in self.players:
            self.players.pop(unit.index).stop()
        if level is not None:
            kind = Toucher if getattr(unit, "wants_touch", False) else Player
            self.players[unit.index] = kind(unit, int.from_bytes(unit.uid), LEVELS.index(level))

    def _until(self, done: Callable[[], Any], unit: Unit, what: str) -> None:
        if not self.rig.clock.until(done, _STEP_MS):
            raise Stuck(f"{what}; handheld {unit.index} says:\n{unit.words()}")

    def _on(self) -> list[Unit]:
        return [unit for unit in self.rig.units if unit.session]

    def gather(self) -> None:
        for unit in self.rig.units:
            self._until(lambda u=unit: u.page, unit, "it is not on")  # type: ignore[misc]
            if unit.session.phase == LOOKING:
                if unit.index:
                    self._until(partial(fingers.offers, unit, "Join table"), unit, "it hears none")
                choose(unit, "Join table" if unit.index else "New table")
                self._until(lambda u=unit: u.session.at_table(), unit, "it has no seat")  # type: ignore[misc]
                self._until(lambda u=unit: not u.is_changing_screen(), unit, "it is busy")  # type: ignore[misc]

    def start(
        self,
        mode: str,
        players: int | None = None,
        bots: str = "middling",
        options: dict[str, int] | None = None,
    ) -> None:
        one_of("level", bots, LEVELS)
        units = self.rig.units
        load = units[0].importer.load
        newgame = load("engine.newgame")
        _, title, fewest, _ = load("engine.catalog").mode_row(newgame.mode_number(mode))
        players = max(len(units), fewest) if players is None else players
        if players < len(units):
            raise ValueError(f"{len(units)} handhelds are more than {players} players")
        game = newgame.new_game(mode, players, 0, options)
        self.gather()
        leader = next((unit for unit in units if unit.session.leads()), units[0])
        if leader.session.phase != IN_LOBBY:
            self._until(lambda: leader.page_name != "ceremony", leader, "the result never came")
            if fingers.offers(leader, "Party scores"):
                choose(leader, "Party scores")
            choose(leader, "Back to the lobby")
            self._until(lambda: leader.page_name == "lobby", leader, "the lobby never came")
        choose(leader, "Choose a game")
        choose(leader, title + "\n" * (title in fingers.choices(leader)))  # not one that starts so
        if leader.page_name != "setup":
            raise Stuck(f"{mode} cannot be picked; the screen says:\n{leader.words()}")
        _set(leader, "Players", str(players), True)
        if players > len(units):
            _set(leader, "Bots", bots, False)
        row = "Start"
        for (name, _, allowed), value in zip(game.options(players), options_of(game).values()):
            if name == "practice":
                row = "Practice first" if value else row
            elif len(allowed) > 1:
                shown = ("off", "on")[value] if allowed == (0, 1) else str(value)
                _set(leader, name.replace("_", " ").capitalize(), shown, len(allowed) > 2)
        before = leader.session.roster.match
        choose(leader, row)
        self._until(lambda: self._skip_lessons(leader, before), leader, "no match began")

    def _skip_lessons(self, leader: Unit, before: int) -> bool:
        """Returns whether the match is on every screen that is at the table."""
        readers = [unit for unit in self._on() if unit.page_name == "lesson"]
        busy = [unit for unit in self._on() if unit.is_changing_screen()]
        if readers and not busy:
            fingers.hold(*readers)
            return False
        waiting = [unit for unit in self._on() if unit.session.phase in (IN_LOBBY, BRIEFED)]
        return leader.session.roster.match != before and not waiting and not busy

    def play_out(self) -> dict[str, Any]:
        rig, scribe = self.rig, self.rig.scribe

        def briefing() -> bool:
            return any(unit.session.phase == BRIEFED for unit in self._on())

        if not scribe.matches and not briefing():
            raise Stuck("no match has started")
        idle = [unit for unit in rig.units if unit.index not in self.players]
        for unit in idle:
            self.autoplay(unit)
        if not scribe.matches or scribe.games[-1].over():
            self._until(lambda: not briefing(), rig.units[0], "the briefing never ended")
        match = scribe.matches[-1]
        while not scribe.games[-1].over():
            moves = len(match.moves)
            if not rig.clock.until(lambda n=moves: len(match.moves) > n, _PATIENCE_MS, 100):  # type: ignore[misc]
                words = rig.units[0].words() or "nothing; it is off"
                raise Stuck(f"no move for five minutes; handheld 0 says:\n{words}")
        seated = [unit for unit in self._on() if unit.session.phase != LOOKING]
        rig.clock.until(lambda: all(unit.page_name == "result" for unit in seated), 30_000)
        for unit in idle:
            self.autoplay(unit, None)
        rig.clock.advance(BETWEEN_MS)
        fingers.settle(*rig.units)
        return match.report(scribe.games[-1])


def _set(leader: Unit, name: str, value: str, from_list: bool) -> None:
    for _ in range(4):
        if any((row[0] + " ").startswith(f"{name}: {value} ") for row in leader.page.rows):
            return
        choose(leader, name + ":")
        if from_list:
            choose(leader, value + (" " if name == "Players" else "\n"))
    raise Stuck(f"{name} cannot be set to {value}; the screen says:\n{leader.words()}")
