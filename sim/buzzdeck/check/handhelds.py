"""Plays a match on whole simulated handhelds: through the menus, over the link, by the button."""

from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.playing import Table
from buzzdeck.players.fingers import Stuck
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig

_HANDHELDS = 2
_MOST_MOVES = 100
_PATIENCE_MS = 300_000


def check_on_handhelds(found: Findings, table: Table) -> None:
    subject, rig = found.subject, Rig(_HANDHELDS, render=True)
    for unit in rig.units:
        unit.check_overlaps = True
    try:
        organiser = Organiser(rig.switch_on())
        organiser.start(subject.name, table.players, options=table.options)
        match = rig.scribe.matches[-1]
        for unit in rig.units:
            organiser.autoplay(unit)
        while len(match.moves) < _MOST_MOVES:
            if rig.scribe.games[-1].over():
                organiser.play_out()
                break
            made = len(match.moves)
            if not rig.clock.until(lambda n=made: len(match.moves) > n, _PATIENCE_MS, 100):  # type: ignore[misc]
                raise Stuck(f"no move for five minutes; handheld 0 says: {rig.units[0].words()}")
    except Stuck as error:
        screen = subject.screen
        method = next(filter(screen.node, ("order", "group", "ring")), "")
        message = f"the match sticks on handhelds ({error}); the button must reach every action"
        found.add(screen.place(method), message)
    except CRASHES as error:
        found.crash(error, f"on handhelds, with {table}", subject.screen.place())
    else:
        extent = "a match of" if rig.scribe.games[-1].over() else "the first"
        found.notes.append(f"Played {extent} {len(match.moves)} moves on simulated handhelds.")
