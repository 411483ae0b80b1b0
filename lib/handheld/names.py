"""What each player is called on this screen."""

from engine import const
from handheld.canvas import fit
from handheld.fields import bits, printable
from handheld.link.packet import BOTS, BRANCH_BITS

if False:  # for annotations only
    from handheld.link.packet import Roster

_WIDTH = const(30)


def table_number(table: int) -> int:
    """The two digits by which players tell tables apart."""
    return (table >> BRANCH_BITS) % 90 + 10


def bot_names() -> list[str]:
    return "Amp Bleep Cog Dot Echo Fizz Gizmo Hex".split()


class Names:
    """`players` has them by number, and `seats` by seat. `own` is what others see for "You".

    No two in a match are alike, nor any two who are present. Those in the match choose first, so
    that their names last as long as it does.
    """

    def __init__(self, roster: "Roster", own_slot: "int | None") -> None:
        self.players = names = [""] * 8 + bot_names()
        seated, present = roster.seated(), roster.present()
        self._name(roster, [slot for slot in seated if slot < BOTS], 255)
        self._name(roster, bits(present), present)
        self._name(roster, bits(255), 255)
        names += [_distinct(roster.former, 9, names) if roster.former[0] else "Guest", "Gone"]
        if own_slot is not None:
            self.own, names[own_slot] = names[own_slot], "You"
        self.seats = [names[player] for player in seated] + bot_names()[len(seated) :]

    def _name(self, roster: "Roster", slots: list[int], rivals: int) -> None:
        names = self.players
        for slot in slots:
            if not names[slot]:
                given = roster.profile(slot).name
                taken = [names[rival] for rival in bits(rivals)] + names[BOTS:] if given[0] else []
                names[slot] = _distinct(given, slot + 1, taken)


def _distinct(given: memoryview, number: int, taken: list[str]) -> str:
    if given[0]:
        text, taken = printable(given), [name.lower() for name in taken]
        for name in (fit(text.strip(), _WIDTH), fit(text[:5], _WIDTH - 6) + str(number)):
            lower = name.lower()
            if lower not in taken and lower.rstrip("123456789") not in ("", "p", "bot", "you"):
                return name
    return "P%d" % number
