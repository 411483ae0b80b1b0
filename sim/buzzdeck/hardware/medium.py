"""What lies between handhelds, and what goes wrong there."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from buzzdeck.hardware.clock import Clock


@dataclass
class Faults:
    """Chances are for each packet and each receiver."""

    loss: float = 0.0
    latency_ms: float = 0.0  # each packet is delayed by up to this, so packets overtake
    repeat: float = 0.0  # delivered again, up to 3 s later
    damage: float = 0.0  # bits flipped, cut short, or replaced by noise


class Medium:
    def __init__(self, clock: Clock, seed: int) -> None:
        self.clock = clock
        self.random = random.Random(f"medium {seed}")
        self.faults = Faults()
        self.sides: dict[int, int] = {}  # handhelds on different sides cannot hear each other
        self.one_way = False  # but with this, side 0 is still heard by all
        self.listeners: list[Callable[[int, bytes], None]] = []  # get every packet and frame
        self.receivers: dict[int, Callable[[bytes], None]] = {}
        self.ring_size = 0
        self._free_at: dict[int, float] = {}

    def _reaches(self, sender: int, receiver: int) -> bool:
        side = self.sides.get(sender, 0)
        return side == self.sides.get(receiver, 0) or self.one_way and not side

    def _tell(self, sender: int, data: bytes) -> None:
        for listener in self.listeners:
            listener(sender, data)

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

    def clear_queue(self, sender: int) -> None:
        self._free_at.pop(sender, None)

    def broadcast(self, sender: int, data: bytes, time: float) -> None:
        self._tell(sender, data)
        faults, chance = self.faults, self.random.random
        airtime = 0.5 + len(data) * 0.008  # at 1 Mbit/s
        time = self._free_at[sender] = max(time, self._free_at.get(sender, 0)) + airtime
        for receiver in self.receivers:
            if receiver == sender or not self._reaches(sender, receiver):
                continue
            if faults.loss and chance() < faults.loss:
                continue
            copy = self.damaged(data) if faults.damage and chance() < faults.damage else data
            self.clock.at(time + faults.latency_ms * chance(), self._deliver, receiver, copy)
            if faults.repeat and chance() < faults.repeat:
                self.clock.at(time + 3000 * chance() ** 3, self._deliver, receiver, copy)

    def wire(self, sender: int, data: bytes, time: float) -> None:
        """To the next unit in the ring. The faults are spread over the hops of one lap."""
        self._tell(sender, data)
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
        self.clock.at(time, self._deliver, receiver, data)


class Port:
    """One handheld's way onto the medium. `noticed` is called after each arrival."""

    def __init__(self, medium: Medium, index: int, noticed: Callable[[], None]) -> None:
        self._medium, self._index, self._noticed = medium, index, noticed

    def listen(self, arrive: Callable[[bytes], None] | None) -> None:
        self._medium.receivers.pop(self._index, None)
        if arrive:

            def receive(data: bytes) -> None:
                arrive(data)
                self._noticed()

            self._medium.receivers[self._index] = receive

    def switch_off(self) -> None:
        """What it sends after its next boot does not wait behind what it meant to send."""
        self.listen(None)
        self._medium.clear_queue(self._index)

    def broadcast(self, data: bytes, time: float) -> None:
        self._medium.broadcast(self._index, data, time)

    def wire(self, data: bytes, time: float) -> None:
        self._medium.wire(self._index, data, time)
