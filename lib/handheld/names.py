"""What each player is called on this screen."""

from engine import const
from handheld.canvas import fit
from handheld.fields import printable
from handheld.link.packet import NO_SLOT

if False:  # for annotations only
    from handheld.link.packet import Roster

_WIDTH = const(30)


def bot_names() -> list[str]:
    """By seat."""
    return "Amp Bleep Cog Dot Echo Fizz Gizmo Hex".split()


class Names:
    """No two are alike. `own` is what the others see of this handheld, which is "You" here."""

    def __init__(self, roster: "Roster", own_slot: "int | None") -> None:
        self.slots: list[str] = []
        self._taken = " ".join(bot_names()).lower().split()
        for slot in range(8):
            name = "P%d" % (slot + 1)
            given = roster.profile(slot).name
            if given[0]:
                name = self._distinct(printable(given), name)
            self.slots.append(name)
        if own_slot is not None:
            self.own, self.slots[own_slot] = self.slots[own_slot], "You"
        seats = zip(bot_names(), roster.seats)
        self.seats = [bot if slot == NO_SLOT else self.slots[slot] for bot, slot in seats]

    def _distinct(self, given: str, plain: str) -> str:
        for name in (fit(given.strip(), _WIDTH), fit(given[:5], _WIDTH - 6) + plain[1]):
            lower = name.lower()
            if lower not in self._taken and lower.rstrip("12345678") not in ("", "p", "bot", "you"):
                self._taken.append(lower)
                return name
        return plain

    def listed(self, slots: list[int]) -> str:
        names = [self.slots[slot] for slot in slots]
        if len(names) > 2:
            names = [names[0], "%d more" % (len(names) - 1)]
        return " and ".join(names)
