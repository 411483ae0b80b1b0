"""The host of a PATIENT game: no bot plays for a person, and some take turns during a race.

A bundle has this only if one of its modes needs it.
"""

from engine.game import NOBODY, TIMEOUT
from handheld.link.buzz import NEVER
from handheld.link.extra.standings import is_bot
from handheld.link.host import UNDECIDED, host
from handheld.link.packet import NO_SLOT

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.packet import Record
    from handheld.link.peer import Peer


class Host(host.Host):
    PATIENT = True

    def _next_mover(
        self, record: "Record", game: "Game", peers: "list[Peer]", linked: int, now: int
    ) -> int:
        roster, racing = record.roster, game.racing()
        racers = game.waiting & ~game.unranked_seats if racing else 0
        bots, people = 0, [NO_SLOT] * game.players  # those who may take a turn
        for seat, player in enumerate(roster.seated()):
            bit = 1 << seat
            if is_bot(player):
                bots |= bit & ~racers
            elif roster.present() >> player & 1 and not roster.is_idle(player):
                status = peers[player].status
                if status and status.request and status.time == NEVER:
                    racers &= ~bit  # it missed the start, so its press has no time to judge
                if not racers & bit:
                    people[seat] = player
            elif bit & game.waiting & ~racers and not roster.members >> player & 1:
                self._action = TIMEOUT  # they have left, so waiting is no use
                return seat
            else:
                racers &= ~bit
        # Everyone counts as linked, since one locked phone must not pause the room.
        seat = super()._next_mover(
            record, _among(game, racers if racing else bots), peers, 255, now
        )
        if seat == UNDECIDED and racing:
            return self._whose_turn(record, _among(game, bots), people, peers, now)
        if racing and self._referee and seat != NOBODY:
            self._action = game.timed(self._action, self._referee.times[seat])
        return seat


def _among(game: "Game", seats: int) -> "Game":
    """A copy that waits for no others."""
    game = type(game)(bytearray(game.state))
    game.ask(game.phase, game.waiting & seats)
    return game
