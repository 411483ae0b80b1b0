"""The safety check: every record that any handheld shows must extend one history."""

from typing import Any

from handheld.link.packet import BRANCH_BITS, MATCH, Packet


class Violation(AssertionError):
    pass


class Ledger:
    """Subscribe `check` to each unit's `on_shown`, and `note_sent` to a radio's medium."""

    def __init__(self) -> None:
        self.histories: dict[tuple[int, int], list[Any]] = {}  # by branch and match, move by move
        self.newest: dict[tuple[int, int], int] = {}
        self.choosing = False  # a player may be choosing to go on
        self.moves = self.branches = 0
        self._bodies: set[bytes] = set()

    def note_sent(self, sender: int, data: bytes) -> None:
        packet = Packet()
        if packet.read(data):
            self._bodies.add(packet.body)

    def check(self, replica: Any) -> None:
        for slot, peer in enumerate(replica.peers if self._bodies else ()):
            if slot != replica.slot and peer.status and peer.status.state not in self._bodies:
                raise Violation(f"damage: slot {slot} is believed to have said what it never did")
        record = replica.shown
        game, key = record.game, (replica.table, record.roster.match)
        if not game:
            return
        if key not in self.histories:
            self._open(key, record)
        history = self.histories[key]
        last = len(history) - 1
        index = last + (record.moves - last + 250) % 256 - 250
        if replica.version > self.newest.get(key, 0):
            self.newest[key] = replica.version
            if index < last:
                raise Violation(f"lost move: the table went back from move {last} to {index}")
        if index > last + 1:
            raise Violation(f"move {index} was shown before move {last + 1}")
        if index > last:
            expected = type(game)(bytearray(history[-1].state))
            move = int.from_bytes(record.last)
            try:
                expected.apply(move >> 16, move & 0xFFFF)
            except ValueError as error:
                raise Violation(
                    f"move {index} does not follow from the one shown before"
                ) from error
            history.append(expected)
            self.moves += 1
        if history[index] and history[index].state != game.state:
            raise Violation(f"disagreement: two handhelds showed different states at move {index}")

    def _open(self, key: tuple[int, int], record: Any) -> None:
        stem = key[0] >> BRANCH_BITS
        forked = [
            old for old in self.histories if (old[0] >> BRANCH_BITS, old[1]) == (stem, key[1])
        ]
        if forked and record.roster.stage == MATCH and record.moves:
            if not (self.choosing or record.roster.away):
                # Every voter is back, but too few are sound. The branch must carry on one history.
                self.histories[key] = self.histories[forked[-1]]
                return
            if not self.choosing:
                raise Violation("a second result, and no player chose it")
            self.branches += 1
        self.histories[key] = [None] * record.moves + [record.game]
