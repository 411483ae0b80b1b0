"""The host's page at the table. It runs in that page's MicroPython, and no guest loads it."""

import json

from desk import show

from buzzdeck.describe import describe
from buzzdeck.web.phone import handset
from engine.catalog import mode_rows
from engine.lifetimes import load
from engine.options import pack
from handheld.fields import bits
from handheld.link.packet import BRIEFING, MATCH
from handheld.link.session import PAUSED

if False:  # for annotations only
    from typing import Any

    from buzzdeck.web.phone.app import PhoneApp

MODE = "quizmaster"
_DEEDS = ("NEXT", "ARM", "PASS", "RESET", "END")
_DEEDS_TO_A_SEAT = ("RIGHT", "WRONG", "GIVE", "TAKE", "BENCH")


def _rules() -> "Any":
    return load("engine.modes." + MODE)


class Seat:
    """It starts the quiz when told to, and takes the quizmaster's part whenever that is free."""

    def __init__(self, app: "PhoneApp") -> None:
        self._app, self._session = app, app.session
        self._mode = [row[0] for row in mode_rows()].index(MODE)
        self._starting = False
        self._followed: tuple = ()
        self._wanted: list[int] = []  # actions, which the table takes one at a time

    def start(self) -> None:
        if self._can_start():
            self._starting = True
            self._app.orders().start(self._mode, 0, 0, pack([]))  # no bots, and no limit

    def play(self, action: int) -> None:
        """Even while news is up, since the host sets the pace."""
        self._wanted.append(action)

    def follow(self) -> bool:
        """Returns whether anything has changed."""
        app, session = self._app, self._session
        if session.leads():  # waiting for the guests is not idling
            session.touch()
        changed = self._followed != (session.changes, app.directory)
        self._followed = session.changes, app.directory
        if changed and session.at_table():
            self._get_going()
        while self._wanted and not session.asking():
            view, action = self._quiz(), self._wanted.pop(0)
            if view and action in view.choices(session.seat):
                session.move(action)
                return True
        return changed

    def _get_going(self) -> None:
        app, session, roster = self._app, self._session, self._session.roster
        if not app.owner.saved.learned >> self._mode & 1:
            app.owner.learn(self._mode)
        if roster.stage != MATCH and not session.leads() and roster.is_idle(roster.leader):
            app.orders().take_lead()
        if self._starting and roster.stage == BRIEFING and roster.mode == self._mode:
            app.orders().start_now()  # the TV has the rules
        self._starting &= roster.stage != MATCH
        view = self._quiz()
        if view and _rules().CLAIM in view.choices(session.seat):
            self._wanted = [_rules().CLAIM]

    def report(self) -> dict:
        """page/host-desk.js has its type."""
        app, session, view = self._app, self._session, self._quiz()
        seated, roster = session.at_table(), session.roster
        names = app.whole_names(roster)
        return {
            "seated": seated,
            "distracted": session.phase == PAUSED or seated and self._plays_another_game(),
            "leader": "" if session.leads() else names.real[roster.leader],
            "guests": [names.real[slot] for slot in bits(roster.present()) if slot != session.slot],
            "canStart": self._can_start(),
            "table": view and describe(view, session.seat, names.seats, session.times()),
            "moves": self._moves(view) if view else {},
        }

    def _plays_another_game(self) -> bool:
        roster = self._session.roster
        return roster.stage in (BRIEFING, MATCH) and roster.mode != self._mode

    def _can_start(self) -> bool:
        session, roster = self._session, self._session.roster
        return session.at_table() and session.leads() and roster.stage != MATCH

    def _quiz(self) -> "Any":
        """This seat's view, if it has a seat in a quiz."""
        session = self._session
        plays = session.at_table() and session.seat >= 0 and session.roster.mode == self._mode
        return session.view() if plays and session.roster.stage >= MATCH else None

    def _moves(self, view: "Any") -> dict[str, int]:
        """The quizmaster's actions that are open now, by names such as "arm" and "give 3"."""
        rules = _rules()
        moves = {deed.lower(): getattr(rules, deed) for deed in _DEEDS}
        for deed in _DEEDS_TO_A_SEAT:
            for seat in range(view.players):
                moves["%s %d" % (deed.lower(), seat)] = getattr(rules, deed) + seat
        choices = view.choices(self._session.seat)
        return {name: action for name, action in moves.items() if action in choices}


class Handset(handset.Handset):
    """A phone's, with the host's own methods. page/host.js registers the module `desk`."""

    def __init__(self, *arguments: "Any") -> None:
        super().__init__(*arguments)
        self._seat = Seat(self._app)

    def step(self) -> int:
        wait = super().step()
        if not self._seat.follow():
            return wait
        show(json.dumps(self._seat.report()))
        return min(wait, 0)  # at once, unless it waits to be painted

    def start_quiz(self) -> None:
        self._seat.start()

    def play(self, action: int) -> None:
        self._seat.play(int(action))

    def leave(self) -> None:
        self._app.door().leave()
