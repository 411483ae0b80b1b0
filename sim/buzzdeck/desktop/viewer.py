"""Shows a recorded match on handhelds. Each sits at a table of its own, hosted by a projector."""

from buzzdeck.hardware.medium import Port
from buzzdeck.hardware.unit import Unit
from buzzdeck.matches.match import Match
from buzzdeck.rig import Rig
from engine.game import Game
from handheld.link.outbox import Outbox
from handheld.link.packet import MATCH, RESULT, Packet, Profile, Record, Roster, Status
from handheld.link.peer import Peer
from handheld.link.replica import Replica

_THINK_MS = 1200
_SWEEP_MS = 600
_TABLE = 1 << 28
_STEP_MS = 100


class Projector:
    """A host that publishes the records that it is given, and seats one handheld."""

    def __init__(self, rig: Rig, unit: Unit, players: int) -> None:
        self._clock, self._unit, self._packet = rig.clock, unit, Packet()
        self._port = Port(rig.medium, len(rig.units) + unit.index, self._send)
        self._port.listen(self._receive)
        slot = (unit.index + 1) % players  # any but the handheld's
        mine = Status(bytearray(Status.SIZE))
        mine.identity[:] = b"TV!"
        unit.app.door().join(_TABLE)
        unit.notice()
        roster = self._roster = Roster(bytearray(Roster.SIZE))
        roster.members, roster.voters, roster.leader = 1 << slot | 1 << unit.index, 1 << slot, slot
        roster.profile(slot).state[:] = mine.state[: Profile.SIZE]
        roster.profile(unit.index).identity[:] = unit.session.identity()
        roster.prints[:] = unit.node.prints
        roster.seats[:] = bytes(range(8))
        self._outbox = Outbox(0, 100, self._now())
        me = Peer(0, mine, 1)
        self._replica = Replica(_TABLE, slot, me, b"", self._outbox, [], self._now())
        self._replica.found(self._record(bytes(Record.SIZE)), self._now())
        self._tick()

    def _now(self) -> int:
        return int(self._clock.now)

    def _record(self, state: bytes) -> Record:
        return Record(Roster(bytes(self._roster.state)), state)

    def show(self, game: Game, moves: int, times: bytes) -> None:
        roster = self._roster
        roster.stage, roster.match = RESULT if game.over() else MATCH, 1
        roster.mode, roster.players = game.state[0], game.players
        fields = Record(roster, bytearray(Record.SIZE))
        fields.moves = moves % 256
        fields.counters[:], fields.times[:] = bytes([moves % 256] * 8), times
        self._replica.publish(self._record(bytes(fields.state + game.state)), self._now())
        self._send()

    def _receive(self, data: bytes) -> None:
        packet, replica, slot = self._packet, self._replica, self._unit.index
        if packet.read(data) and packet.slot == slot and replica.held:
            replica.receive(packet, self._now())
            if packet.nonce != self._roster.nonces[slot]:
                self._roster.nonces[slot] = packet.nonce
                replica.publish(self._record(replica.held.state), self._now())

    def _send(self) -> None:
        while self._outbox.due() <= self._now():
            self._port.broadcast(self._replica.outgoing(0, False, self._now()), self._clock.now)

    def _tick(self) -> None:
        self._replica.step(self._now())
        self._send()
        self._clock.at(self._clock.now + _STEP_MS, self._tick)


class Viewer:
    """Set going once it is made; `over_at` is when the result has been shown for a while."""

    def __init__(self, match: Match) -> None:
        count = match.players
        rig = self.rig = Rig(
            count, settings='BUZZDECK_SLEEP = 0\nBUZZDECK_PIEZO = "D6"', render=True
        ).switch_on()
        rig.medium.sides = {index: index % count for index in range(2 * count)}
        projectors = [Projector(rig, unit, count) for unit in rig.units]
        rig.clock.until(lambda: all(unit.page_name == "lobby" for unit in rig.units), 5000)
        time, times = rig.clock.now, bytes(16)
        moves = [None, *match.moves, None]
        for index, game in enumerate(match.replay()):
            copy = type(game)(bytearray(game.state))
            for projector in projectors:
                rig.clock.at(time, projector.show, copy, index, times)
            time += game.pause_ms()
            if move := moves[index + 1]:
                seat, _, ms = move
                time += ms + _SWEEP_MS if ms else _THINK_MS
                times = (bytes(2 * seat) + min(ms, 65535).to_bytes(2) + bytes(16))[:16]
        self.over_at = time + 3000
        rig.clock.advance(400)

    def over(self) -> bool:
        return self.rig.clock.now >= self.over_at
