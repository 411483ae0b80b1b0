"""Between matches: the leader's choice, the ready check and the deal."""

from engine.catalog import mode_row, rules
from engine.newgame import new_game
from engine.options import pack, unpack
from handheld.fields import Layout, bits, count
from handheld.link.extra.readiness import lacking, next_in_party
from handheld.link.feats import Feats
from handheld.link.packet import (
    AGAIN,
    BOTS,
    BRIEFING,
    IDLE,
    LOBBY,
    MATCH,
    NO_MODE,
    PARTY,
    PLAYERS,
    RESULT,
    RESUME,
    START,
    START_NOW,
    STATE_LIMIT,
    TO_LOBBY,
    Record,
    Roster,
    row_in,
)

if False:  # for annotations only
    from typing import Any

    from handheld.link.packet import Status
    from handheld.link.peer import Peer

_DEFAULTS = b"\xff\xff\xff"  # no option allows this value


class Lineup:
    """Who was to play, as the leader set it up."""

    layout = Layout()
    people = layout.byte()  # also the number of the first bot, so that the bots stay the same
    bots = layout.byte()
    level = layout.byte()

    def __init__(self, state: "Any") -> None:
        self.state = state


def attend(
    draft: "Roster", leader: "Status | None", peers: "list[Peer]", prints: bytes, seed: int
) -> "Record | None":
    """Edits the host's draft. Returns a new match's first record, if one begins."""
    order = 0
    if leader and leader.order >= START and leader.order_number == draft.orders:
        draft.count_order()
        order = leader.order
        _obey(draft, leader)
    if draft.stage != BRIEFING:
        return None
    busy = [slot for slot in bits(draft.present()) if _is_busy(peers[slot].status, draft.mode)]
    draft.reading = sum(1 << slot for slot in busy)
    own = row_in(prints, draft.prints, draft.mode)
    if own == NO_MODE or lacking(draft, draft.mode):
        return None
    return _deal(draft, own, seed) if order == START_NOW or not busy else None


def _is_busy(status: "Status | None", mode: int) -> bool:
    if not status:
        return True
    return status.mood != IDLE and bool(status.cheering or not status.learned >> mode & 1)


def _obey(draft: "Roster", leader: "Status") -> None:
    order, subject, modes = leader.order, leader.subject, leader.shares
    if order == TO_LOBBY:
        draft.stage = LOBBY
    elif order == START and subject in bits(modes):
        draft.in_party = False
        _line_up(Lineup(draft.lineup), draft, leader)
        _brief(draft, subject, leader.details)
    elif order == PARTY and subject & modes:
        draft.played = draft.playlist = subject & modes  # which starts it afresh
        _line_up(Lineup(draft.party_lineup), draft, leader)
        _go_on_with_party(draft)
    elif draft.playlist and (order == RESUME or order == AGAIN and draft.in_party):
        _go_on_with_party(draft)
    elif order == AGAIN and draft.stage == RESULT:
        draft.stage = BRIEFING


def _line_up(lineup: Lineup, draft: "Roster", leader: "Status") -> None:
    lineup.people = count(draft.members)
    lineup.bots = max(min(leader.players, 8) - lineup.people, 0)
    lineup.level = leader.level


def _brief(draft: "Roster", mode: int, options: "bytes | memoryview") -> None:
    draft.stage, draft.mode = BRIEFING, mode
    draft.options[:] = options


def _go_on_with_party(draft: "Roster") -> None:
    if draft.played == draft.playlist:
        draft.played, draft.party = 0, draft.dealt % 255 + 1
        draft.points[:] = bytes(PLAYERS)
        draft.feats[:] = bytes(Feats.SIZE)
    draft.in_party = True
    _brief(draft, next_in_party(draft), _DEFAULTS)


def _pick_bots(draft: "Roster", lineup: Lineup, people: int, fewest: int) -> list[int]:
    """No bot takes the place of someone who has left.

    In a single game a newcomer takes a bot's. A party's bots stay while there is room, and the
    one with the fewest points is the first to sit out.
    """
    room = 8 if draft.in_party else min(lineup.people + lineup.bots, 8)
    wanted = max(min(lineup.bots, room - people), fewest - people, 0)
    bots = [BOTS + (lineup.people + more) % 8 for more in range(max(wanted, min(lineup.bots, 8)))]
    while len(bots) > wanted:
        bots.remove(min(bots, key=lambda bot: 32 * draft.points[bot] * draft.in_party - bot))
    return bots


def _deal(draft: "Roster", own_row: int, seed: int) -> Record:
    name, _, fewest, _ = mode_row(own_row)
    lineup = Lineup(draft.party_lineup if draft.in_party else draft.lineup)
    seats = bits(draft.present() & ~draft.removed)
    seats += _pick_bots(draft, lineup, len(seats), fewest)
    players = len(seats)
    options = rules(own_row).options(players)
    values = unpack(options, draft.options)  # one more player can rule a value out
    chosen = {each[0]: value for each, value in zip(options, values)}
    if draft.in_party and "short" in chosen:
        chosen["short"] = 1
    game = new_game(name, players, seed, chosen)
    once = [value * (each[0] != "practice") for each, value in zip(options, values)]
    if once != values:
        draft.options[:] = pack(once)
    if len(game.state) > STATE_LIMIT:
        raise ValueError("the state of %s does not fit a packet" % name)
    draft.stage, draft.players, draft.level = MATCH, players, min(lineup.level, 2)
    draft.match = draft.dealt = draft.dealt % 255 + 1
    draft.young = False
    draft.seats[:players] = bytes(seats)
    fields = Record(draft, bytearray(Record.SIZE))
    fields.last[:] = seed.to_bytes(4, "big")
    state = bytes(fields.state) + bytes((draft.mode,)) + bytes(game.state[1:])
    return Record(Roster(bytes(draft.state)), state, game)
