"""How much of a board's Python stack the deepest chain of calls takes, in each mode."""

import functools

from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from buzzdeck.vm.stack import BOARD_BYTES, deepest
from engine.catalog import mode_rows


def a_match(mode: str, seed: int = 0) -> None:
    """From boot to result. One handheld hosts sharp bots, and the other reboots in mid-match."""
    organiser = Organiser(Rig(2, seed).switch_on())
    organiser.start(mode, players=4, bots="sharp")
    for unit in organiser.rig.units:
        organiser.autoplay(unit)
    organiser.rig.clock.advance(20_000)
    organiser.rig.units[1].reboot()
    organiser.play_out()


if __name__ == "__main__":
    for row in mode_rows():
        size, chain = deepest(functools.partial(a_match, row[0]))
        print(f"{row[0]}: {size} of {BOARD_BYTES} bytes: {' > '.join(map(str, chain))}")
