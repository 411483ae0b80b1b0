"""Seats people and starts matches. Each task edits the host's next record."""

from engine.catalog import load, mode_row, mode_rows, rules
from handheld.link.desk.requests import AGAIN, LOBBY, PARTY, START
from handheld.link.wire import LEAVE, LOBBY_SIZE, RECORD_LIMIT

if False:  # for annotations only
    from handheld.link.replica import Replica
    from handheld.link.wire import Record, Status


def enrol(record: "Record", seat: int, status: "Status") -> None:
    record.identities[3 * seat : 3 * seat + 3] = status.identity
    record.members |= 1 << seat
    record.voters |= 1 << seat
    record.away &= ~(1 << seat)
    record.nonces[seat] = status.nonce
    record.boosts[seat] = status.boost


def admit(node: "Replica", record: "Record", _: int) -> None:
    if record.seat_of(node.visitor.state, 0) < 0:
        seat = [seat for seat in range(8) if not record.members >> seat & 1][0]
        enrol(record, seat, node.visitor)
        record.answered(1 << seat)
        node.peers[seat].state[:] = node.visitor.state
        node.peers[seat].heard = node.visitor.heard + 100
        node.sound &= ~(1 << seat)


def welcome(node: "Replica", record: "Record", seat: int) -> None:
    enrol(record, seat, node.peers[seat])


def lose(node: "Replica", record: "Record", seat: int) -> None:
    if record.game:
        record.away |= 1 << seat
        record.answered(1 << seat)
    else:
        _remove(record, seat)


def _remove(record: "Record", seat: int) -> None:
    record.members &= ~(1 << seat)
    record.voters &= record.members
    record.away &= record.members
    record.boosts[seat] = 0


def answer(node: "Replica", record: "Record", seat: int) -> None:
    status = node.peers[seat]
    request, details = status.request, list(status.details)
    game = record.game
    record.answered(1 << seat)
    if request == LEAVE:
        _remove(record, seat)
    elif seat != record.leader() or game and not game.over():
        return
    elif request == LOBBY:
        record.state = record.state[:LOBBY_SIZE]
        record.game = None
    elif request == START and details[0] < len(mode_rows()):
        record.party = 0
        record.level = min(details[2], 2)
        _start(node, record, details[0], details[1], details[3:])
    elif request == PARTY and status.action & (1 << len(mode_rows())) - 1:
        record.playlist = status.action
        record.party = 0
        record.level = min(details[3], 2)
        _next_in_party(node, record, details[2])
    elif request == AGAIN and game:
        if record.party:
            _next_in_party(node, record, game.players)
        else:
            options = game.options(game.players)
            values = [game.option[i] * (each[0] != "practice") for i, each in enumerate(options)]
            _start(node, record, game.state[0], game.players, values)


def _next_in_party(node: "Replica", record: "Record", players: int) -> None:
    modes = load("handheld.link.desk.party").playlist(record.playlist)
    record.party = record.party % len(modes) + 1
    if record.party == 1:
        record.points[:] = bytes(8)
    players = max([players] + [mode_row(mode)[2] for mode in modes])
    _start(node, record, modes[record.party - 1], players, [])


def _start(node: "Replica", record: "Record", mode: int, players: int, values: list[int]) -> None:
    players = min(max(players, mode_row(mode)[2], len(bin(record.members)) - 2), 8)
    # Someone who joined just now can make an option impossible; it then takes its default.
    pairs = zip(rules(mode).options(players), values)
    options = {option[0]: value for option, value in pairs if value in option[2]}
    seed = node.roll()
    game = load("engine.newgame").new_game(mode_row(mode)[0], players, seed, options)
    record.state = record.state[:LOBBY_SIZE] + game.state + bytes(16 * game.RACES)
    if len(record.state) > RECORD_LIMIT:
        raise ValueError("the state of %s does not fit a packet" % mode_row(mode)[0])
    record.match = record.match + 1 & 255
    record.moves = 0
    record.last[:] = seed.to_bytes(4, "big")
    record.answered(255)
