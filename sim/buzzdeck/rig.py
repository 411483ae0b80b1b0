"""A room of simulated handhelds. The window, replays, soaks and `testing` all stand on it."""

from collections.abc import Container, Iterable
from typing import Any

from buzzdeck.hardware.clock import Clock
from buzzdeck.hardware.fakes.pins import board_facts
from buzzdeck.hardware.medium import Faults, Medium
from buzzdeck.hardware.phone import Phone
from buzzdeck.hardware.unit import BOOT_MS, Unit
from buzzdeck.matches.scribe import Scribe

_BOARD_FOR_LINK = {
    "espnow": "adafruit_feather_esp32s3_4mbflash_2mbpsram",
    "uart": "raspberry_pi_pico",
    "udp": "raspberry_pi_pico_w",
    "none": "raspberry_pi_pico",
}
_FIRST_SCREEN_MS = 700  # with the title's entrance


def one_of(what: str, value: Any, allowed: Any) -> None:
    if value not in allowed:
        raise ValueError(f"unknown {what} {value!r}; choose from {', '.join(allowed)}")


class Rig:
    """Its units are off, so that they can be changed before `switch_on`."""

    def __init__(
        self,
        count: int,
        seed: int = 0,
        link: str | None = None,
        board: str | None = None,
        settings: str = "",
        render: bool = False,
        phones: Container[int] = (),
    ) -> None:
        if count < 1:
            raise ValueError(f"a table needs at least one handheld, not {count}")
        one_of("link", link or "espnow", _BOARD_FOR_LINK)
        board = board or _BOARD_FOR_LINK[link or "espnow"]
        one_of("board", board, board_facts())
        self.clock = Clock()
        self.medium = Medium(self.clock, seed)
        self.medium.ring_size = count
        self.scribe = Scribe()
        self.units = [
            (Phone if index in phones else Unit)(self.clock, self.medium, index, seed, board)
            for index in range(count)
        ]
        for unit in self.units:
            unit.configure(settings + (f'\nBUZZDECK_LINK = "{link}"' if link else ""))
            unit.render = render
            unit.on_shown.append(self.scribe.observer(unit))

    def switch_on(self) -> "Rig":
        """Returns once the title screens are up."""
        for unit in self.units:
            unit.power_on(BOOT_MS + unit.entropy.randrange(100))
        slowest = max(unit.processor.slowdown for unit in self.units)
        self.clock.advance(BOOT_MS + _FIRST_SCREEN_MS * max(slowest, 1))
        return self

    def set_faults(
        self, loss: float = 0, latency_ms: float = 0, repeat: float = 0, damage: float = 0
    ) -> None:
        for name, chance in (("loss", loss), ("repeat", repeat), ("damage", damage)):
            if not 0 <= chance <= 1:
                raise ValueError(f"{name} is a fraction from 0 to 1, not {chance}")
        self.medium.faults = Faults(loss, latency_ms, repeat, damage)

    def split(self, apart: Iterable[int] = (), one_way: bool = False) -> None:
        self.medium.sides, self.medium.one_way = dict.fromkeys(apart, 1), one_way
