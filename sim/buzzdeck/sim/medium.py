"""What lies between handhelds, and what goes wrong there."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from buzzdeck.sim.world import World


@dataclass
class Faults:
    """Chances are for each packet and each receiver."""

    loss: float = 0.0
    latency_ms: float = 0.0  # each packet is delayed by up to this, so packets overtake
    repeat: float = 0.0  # delivered again, up to 3 s later
    damage: float = 0.0  # bits flipped, cut short, or replaced by noise


class Medium:
    def __init__(self, world: World, seed: int) -> None:
        self.world = world
        self.random = random.Random(f"medium {seed}")
        self.faults = Faults()
        self.sides: dict[int, int] = {}  # handhelds on different sides cannot hear each other
        self.receivers: dict[int, Callable[[bytes], None]] = {}
        self.ring_size = 0
        self._free_at: dict[int, float] = {}
        self.sent = 0

    def _reaches(self, sender: int, receiver: int) -> bool:
        return not self.sides or self.sides.get(sender) == self.sides.get(receiver)

    def _deliver(self, receiver: int, data: bytes) -> None:
        if receiver in self.receivers:
            self.receivers[receiver](data)

    def damaged(self, data: bytes) -> bytes:
        chance = self.random
        kind = chance.randrange(3)
        if kind == 0:
            return data[: chance.randrange(1, max(len(data), 2))]
        if kind == 1:
            return chance.randbytes(chance.randint(1, 250))
        flipped = bytearray(data)
        for _ in range(chance.randint(1, 3)):
            flipped[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        return bytes(flipped)

    def broadcast(self, sender: int, data: bytes, time: float) -> None:
        self.sent += 1
        faults, chance = self.faults, self.random.random
        airtime = 0.5 + len(data) * 0.008  # at 1 Mbit/s
        time = self._free_at[sender] = max(time, self._free_at.get(sender, 0)) + airtime
        for receiver in self.receivers:
            if receiver == sender or not self._reaches(sender, receiver):
                continue
            if faults.loss and chance() < faults.loss:
                continue
            copy = self.damaged(data) if faults.damage and chance() < faults.damage else data
            self.world.at(time + faults.latency_ms * chance(), self._deliver, receiver, copy)
            if faults.repeat and chance() < faults.repeat:
                self.world.at(time + 3000 * chance() ** 3, self._deliver, receiver, copy)

    def wire(self, sender: int, data: bytes, time: float) -> None:
        """To the next unit in the ring. The faults are spread over the hops of one lap."""
        self.sent += 1
        faults, chance = self.faults, self.random.random
        receiver, hops = (sender + 1) % self.ring_size, max(self.ring_size - 1, 1)
        if not self._reaches(sender, receiver) or chance() > (1 - faults.loss) ** (1 / hops):
            return
        if chance() < faults.damage / hops:
            data = self.damaged(data)
        if chance() < faults.repeat / hops:
            data *= 2
        time = max(time + faults.latency_ms * chance() / hops, self._free_at.get(sender, 0))
        self._free_at[sender] = time
        self.world.at(time, self._deliver, receiver, data)
