"""Rosters, records and statuses made by hand, for testing the link's parts on their own."""

from engine.newgame import new_game
from handheld.link.packet import BOTS, MATCH, Profile, Record, Roster, Status
from handheld.link.peer import Peer

PRINTS = b"\0\7" * 12 + bytes(12)


def _filled(thing, fields):
    for name, value in fields.items():
        if isinstance(value, bytes):
            getattr(thing, name)[: len(value)] = value
        else:
            setattr(thing, name, value)
    return thing


def status(slot, **fields):
    plain = {"identity": bytes([1, 1, slot]), "learned": 0xFFFF, "shares": 0xFFF, "match": 1}
    return _filled(Status(bytearray(Status.SIZE)), plain | fields)


def peers(count, now=0, **by_slot):
    """Pass `s1={...}` for slot 1's status fields."""
    made = [Peer(now, status(slot, **by_slot.get(f"s{slot}", {})), 9) for slot in range(count)]
    for peer in made:
        peer.linked_at = now
    return made + [Peer(now) for _ in range(8 - count)]


def roster_with(people, **fields):
    everyone = (1 << people) - 1
    roster = Roster(bytearray(Roster.SIZE))
    for slot in range(people):
        roster.profile(slot).state[:] = status(slot).state[: Profile.SIZE]
    plain = {"members": everyone, "voters": everyone, "prints": PRINTS, "nonces": b"\t" * people}
    return Roster(bytes(_filled(roster, plain | fields).state))


def dealt(mode, players, people=None, **fields):
    game, people = new_game(mode, players, 1), people or players
    seats = bytes(seat if seat < people else BOTS + seat for seat in range(players))
    plain = {
        "stage": MATCH,
        "match": 1,
        "dealt": 1,
        "mode": game.state[0],
        "players": players,
        "seats": seats,
    }
    return Record(roster_with(people, **plain | fields), bytes(Record.SIZE) + game.state, game)
