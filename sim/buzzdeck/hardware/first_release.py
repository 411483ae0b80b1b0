"""Lets the simulator run a drive of release 427a9d0, whose app keeps things in other places.

As its classes load, each is given the names under which the simulator looks for them today.
"""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from handheld.link.session import IN_LOBBY, LOOKING, PLAYING
from handheld.power import ASLEEP

_CURSOR_AFTER_MS = 200


def is_first_release(drive: Path) -> bool:
    return (drive / "lib/handheld/link/wire.py").is_file()


def _session(app: Any) -> SimpleNamespace:
    record = app.record if app.node.held else None
    phase = LOOKING if not record else PLAYING if record.game else IN_LOBBY
    return SimpleNamespace(
        phase=phase,
        roster=record or SimpleNamespace(match=0),
        at_table=lambda: phase != LOOKING,
        leads=lambda: record and record.leader() == app.node.seat,
        mood=int,
    )


def _router(app: Any) -> SimpleNamespace:
    return SimpleNamespace(page=app.page, name=app.page_name, pending=bool(app.next_page))


def adapt(module: ModuleType, on_shown: Callable[[Any], None]) -> None:
    """`on_shown` is given what a replica of today would be."""
    match module.__name__.removeprefix("handheld."):
        case "engine.game":
            module.Game.REVISED = False
        case "canvas":
            vars(module)["_ADVANCES"] = bytes(32) + bytes(
                module.glyph_width(char) + 1 for char in range(32, 127)
            )
        case "app":
            _adapt_app(module.App, on_shown)
        case "screens.screen":
            module.Screen.CURSOR_AFTER_MS = _CURSOR_AFTER_MS
        case "pages.play":
            module.Page.race = property(lambda page: page.control if page.racing else None)
            module.Page.turn = property(lambda page: None if page.racing else page.control)
        case "pages.race":
            module.Control.number = property(lambda race: race.race)
        case "pages.turn":
            module.Control.prompt = property(lambda turn: turn.counter)
            module.Control.hold_ms = lambda turn: turn.page.hold_ms


def _adapt_app(kind: Any, on_shown: Callable[[Any], None]) -> None:
    kind.nap_ms, kind._clock = 1, kind.clock
    kind.session, kind._router = property(_session), property(_router)
    kind.owner = property(lambda app: app)  # for its sweep_ms
    kind.power = property(lambda app: SimpleNamespace(state=ASLEEP * app.panel.asleep))
    follow_table = kind._follow_table

    def follow_and_tell(app: Any, now: int) -> None:
        before = app.record
        follow_table(app, now)
        if (record := app.record) and record is not before:
            fields = {name: getattr(record, name) for name in ("game", "moves", "last")}
            shown = SimpleNamespace(roster=record, counters=b"", times=record.state[-16:], **fields)
            on_shown(SimpleNamespace(table=app.node.table, shown=shown))

    kind._follow_table = follow_and_tell
