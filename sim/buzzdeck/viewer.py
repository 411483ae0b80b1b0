"""Shows a recorded match on handhelds, by feeding them its states in place of a link."""

import functools
from typing import Any

from buzzdeck.matches import Match
from buzzdeck.testing import Table
from handheld.link.wire import LOBBY_SIZE

_THINK_MS = 1200
_SWEEP_MS = 600


def _stay_linked(node: Any, now: int) -> int:
    node.quorate_at = now
    return now + 250


class Viewer(Table):
    """Set going once it is made; `over_at` is when the result has been shown for a while."""

    def __init__(self, match: Match) -> None:
        super().__init__(match.players, link="none", settings="BUZZDECK_SLEEP = 0")
        for unit in self._units:
            node = unit.app.node
            node.listener, unit.app.told = None, 0
            node.sit(0, unit.index, unit.app.now)
            node.fresh = lambda now: 255
            node.step = functools.partial(_stay_linked, node)
        time, times = self.now, bytearray(16)
        moves = [None, *match.moves, None]
        for index, game in enumerate(match.replay()):
            self._world.at(time, self._show, index, bytes(game.state) + bytes(times) * game.RACES)
            time += game.pause_ms()
            if move := moves[index + 1]:
                seat, _, ms = move
                time += ms + _SWEEP_MS if ms else _THINK_MS
                times = bytearray(bytes(2 * seat) + min(ms, 65535).to_bytes(2) + bytes(16))[:16]
        self.over_at = time + 3000
        self.advance(50)

    def _show(self, moves: int, state: bytes) -> None:
        for unit in self._units:
            record: Any = unit.importer.load("handheld.link.wire").Record(
                bytearray(LOBBY_SIZE) + state
            )
            record.members = (1 << len(self)) - 1
            record.moves, record.match = moves % 256, 1
            record.counters[:] = bytes([moves % 256] * 8)
            unit.app.node.held = unit.app.node.shown = record.unpack()
            unit.wake(self.now)
