"""Whether a table can start a game. The dealer and the pages must give the same answers."""

from handheld.fields import bits

if False:  # for annotations only
    from handheld.link.packet import Roster


def lacking(roster: "Roster", mode: int) -> list[int]:
    """The slots that do not have this mode with the table's rules."""
    return [slot for slot in bits(roster.present()) if not roster.profile(slot).shares >> mode & 1]


def next_in_party(roster: "Roster") -> int:
    """A game that someone lacks is put off to the end."""
    left = bits(roster.playlist & ~roster.played or roster.playlist)
    return ([mode for mode in left if not lacking(roster, mode)] + left)[0]
