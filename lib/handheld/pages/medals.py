"""What a time trial asks for. A trial's number is its mode's, plus EASY for the easy deck."""

from engine import const
from engine.catalog import rules

if False:  # for annotations only
    from typing import Any

EASY = const(5)  # which is the number of picture games
FINDS = const(8)
MEDALS = ("Gold", "Silver", "Bronze")


def limits(trial: int) -> list[int]:
    """The most for each medal, in hundredths of a second. It loads the mode's rules."""
    kind: Any = rules(trial % EASY)
    return [each * (75 if trial >= EASY else 100) for each in kind.MEDAL_SECONDS]


def medal(trial: int, time: int) -> int:
    """3 for none."""
    return len([limit for limit in limits(trial) if time > limit])


def in_seconds(time: int) -> str:
    return "%d.%02d s" % divmod(time, 100)
