"""What a time trial asks for. A trial's number is its mode's, plus EASY for the easy deck."""

from engine import const

EASY = const(5)  # which is the number of picture games
FINDS = const(8)
MEDALS = ("Gold", "Silver", "Bronze")
_TRIPLET = const(4)


def limits(trial: int) -> list[int]:
    """The most for each medal, in hundredths of a second: about the pace of each level of bot."""
    seconds = (44, 72, 112) if trial % EASY == _TRIPLET else (24, 40, 60)
    return [each * (75 if trial >= EASY else 100) for each in seconds]


def medal(trial: int, time: int) -> int:
    """3 for none."""
    return len([limit for limit in limits(trial) if time > limit])


def in_seconds(time: int) -> str:
    return "%d.%02d s" % divmod(time, 100)
