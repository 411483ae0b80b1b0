"""A battery's charge, from its voltage. Each kind of board has its own way to read that."""

from engine import const

if False:  # for annotations only
    from collections.abc import Callable

# Millivolts at 0, 25, 50, 75 and 100%.
LIPO = (3400, 3730, 3820, 3970, 4150)
THREE_AA = (3000, 3500, 3800, 4050, 4600)
_MARGIN = const(30)  # above full it is a charger, with or without a cell


class Battery:
    """`millivolts` gives 0 if there is none."""

    def __init__(self, millivolts: "Callable[[], int]", curve: tuple) -> None:
        self._millivolts, self._curve = millivolts, curve

    def percent(self) -> int:
        try:
            level = self._millivolts()
        except OSError:
            return -1
        curve = self._curve
        if not curve[0] * 2 // 3 < level < curve[-1] + _MARGIN:
            return -1
        quarter = len([mark for mark in curve[1:-1] if level >= mark])
        low, high = curve[quarter : quarter + 2]
        return min(max(25 * quarter + 25 * (level - low) // (high - low), 0), 100)
