"""Reads a roster of protocol 2, which a browser may have kept for a lone player."""

from buzzdeck.web.phone.third_roster import widened
from engine import const
from handheld.fields import Layout
from handheld.link.extra.dealer import Lineup
from handheld.link.packet import BOTS, NO_SLOT, Roster

_PROFILE_SIZE = const(15)  # today's first 11 bytes, two for what was learned, and today's last two
_UNCHANGED = (
    "members voters away removed weak leader orders locked idle_seconds stage match mode players "
    "level in_party playlist played last_match last_mode took_part won"
)


class SecondRoster:
    layout = Layout()
    members = layout.byte()
    voters = layout.byte()
    away = layout.byte()
    removed = layout.byte()
    weak = layout.byte()
    leader = layout.byte()
    orders = layout.byte()
    locked = layout.byte()
    idle_seconds = layout.byte()
    profiles = layout.row(8 * _PROFILE_SIZE)
    nonces = layout.row()
    prints = layout.row(32)
    stage = layout.byte()
    match = layout.byte()
    mode = layout.byte()
    rules = layout.word()
    players = layout.byte()
    bots = layout.byte()
    level = layout.byte()
    options = layout.row(3)
    seats = layout.row()  # NO_SLOT for a bot, which was known by its seat
    in_party = layout.byte()
    playlist = layout.word()
    played = layout.word()
    points = layout.row()
    bot_points = layout.row()
    feats = layout.row(6)
    last_match = layout.byte()
    last_mode = layout.byte()
    took_part = layout.byte()
    won = layout.byte()
    SIZE = layout.size

    def __init__(self, state: bytearray) -> None:
        self.state = state

    def migrated(self, prints: bytes) -> Roster:
        """A draft. Raises ValueError. `prints` are today's."""
        if len(self.state) != SecondRoster.SIZE:
            raise ValueError("not a roster")
        roster = Roster(bytearray(Roster.SIZE))
        for name in _UNCHANGED.split():
            setattr(roster, name, getattr(self, name))
        for slot in range(8):
            profile = bytes(self.profiles[slot * _PROFILE_SIZE : (slot + 1) * _PROFILE_SIZE])
            roster.profile(slot).state[:] = profile[:11] + profile[13:]
            roster.seats[slot] = BOTS + slot if self.seats[slot] == NO_SLOT else self.seats[slot]
        roster.prints[:] = widened(bytes(self.prints), prints)
        roster.options[:], roster.feats[:] = self.options, self.feats
        roster.points[: BOTS + 8] = bytes(self.points) + bytes(self.bot_points)
        roster.dealt, roster.party = self.match, bool(self.playlist)
        lineup = Lineup(roster.lineup)
        lineup.people, lineup.bots = max(self.players - self.bots, 1), self.bots
        lineup.level = self.level
        roster.party_lineup[:] = roster.lineup
        return roster
