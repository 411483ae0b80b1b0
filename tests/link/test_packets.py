"""Each check on a packet, a roster and a record, and bad packets on a live table."""

import binascii
import random
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from records import PRINTS, dealt, roster_with
from tables import game, moves, playing, replica, unit

from buzzdeck.testing import Table
from engine.game import Field, Row
from engine.newgame import new_game
from engine.restore import restore
from handheld.crc16 import crc16
from handheld.link import packet as wire
from handheld.link.packet import Packet, Record, Roster, Status, read_record, seal


def resealed(data):
    return bytes(data[:-4]) + struct.pack("<I", binascii.crc32(data[:-4]))


def changed(data, at, value):
    return data[:at] + bytes([value]) + data[at + 1 :]


def overheard(table):
    packets = []
    table._rig.medium.listeners.append(lambda sender, data: packets.append(data))
    return packets


@given(st.binary())
def test_the_old_checksum_is_crc16_ccitt(data):
    assert crc16(data) == binascii.crc_hqx(data, 0xFFFF)


@pytest.mark.parametrize("kind", [Status, Roster, Record])
def test_the_fields_tile_their_body_exactly(kind):
    fields = [f for each in kind.__mro__ for f in vars(each).values() if isinstance(f, Field | Row)]
    sizes = {"Field": 1, "Word": 2}
    spans = [range(f.offset, f.offset + (sizes.get(type(f).__name__) or f.size)) for f in fields]
    assert sorted(at for span in spans for at in span) == list(range(kind.SIZE))


def test_the_largest_bodies_fit_a_packet():
    assert max(Roster.SIZE, Record.SIZE + wire.STATE_LIMIT) <= wire.BODY_LIMIT
    assert len(seal(wire.RECORD, 1, bytes(wire.BODY_LIMIT))) == 250


def test_every_field_of_the_header_comes_back():
    fields = {
        "slot": 3,
        "nonce": 4,
        "serial": 5,
        "flags": 6,
        "hears": 7,
        "polled": 8,
        "term": 900,
        "version": 70_000,
    }
    packet = Packet()
    assert packet.read(seal(wire.RECORD, 1 << 28, b"body", digest=1 << 29, **fields))
    rest = {"kind": wire.RECORD, "table": 1 << 28, "digest": 1 << 29, "body": b"body"}
    assert vars(packet) == fields | rest


STATUS = seal(wire.STATUS, 1, bytes(Status.SIZE), 0)
BAD_PACKETS = {
    "checksum": changed(STATUS, 30, 1),
    "magic": resealed(changed(STATUS, 0, 0)),
    "protocol": resealed(changed(STATUS, 1, wire.PROTOCOL + 1)),
    "no body": seal(wire.RECORD, 1, b"", 0),
    "too long": seal(wire.RECORD, 1, bytes(wire.BODY_LIMIT + 1), 0),
    "kind": seal(wire.BEACON, 1, b"x", 0),
    "status size": seal(wire.STATUS, 1, bytes(Status.SIZE - 1), 0),
    "status slot": seal(wire.STATUS, 1, bytes(Status.SIZE), 8),
    "record from no slot": seal(wire.RECORD, 1, b"x"),
    "version from a later term": seal(wire.RECORD, 1, b"x", 0, term=8, version=9 << 16),
}


@pytest.mark.parametrize("fault", BAD_PACKETS)
def test_a_packet_with_one_fault_is_refused(fault):
    assert Packet().read(STATUS) and not Packet().read(BAD_PACKETS[fault])


@pytest.mark.parametrize(
    "fault",
    [
        {"voters": 0},
        {"voters": 0b1001},
        {"away": 0b1000},
        {"leader": 8},
        {"stage": 4},
        {"level": 3},
        {"players": 9},
        {"mode": 16},
        {"last_mode": 16},
        {"seats": bytes([wire.PLAYERS])},
        {"playlist": 1, "played": 2},
    ],
    ids=str,
)
def test_a_roster_with_one_fault_is_refused(fault):
    roster_with(3).check()
    with pytest.raises(ValueError, match="not a roster"):
        roster_with(3, **fault).check()


def test_a_roster_of_another_size_is_refused():
    with pytest.raises(ValueError, match="not a roster"):
        Roster(roster_with(3).state + b"\0").check()


def test_a_record_must_agree_with_its_roster():
    good = dealt("tower", 3)
    lobby, fields = roster_with(3), bytes(Record.SIZE)
    assert read_record(good.roster, good.state, PRINTS, None).game.state == good.game.state
    assert read_record(lobby, fields, PRINTS, None).game is None
    for roster, body in (
        (lobby, good.state),
        (lobby, fields[:-1]),
        (good.roster, fields),
        (good.roster, dealt("well", 3).state),
        (good.roster, dealt("tower", 4).state),
    ):
        with pytest.raises(ValueError, match="not a record"):
            read_record(roster, body, PRINTS, None)


def test_a_game_whose_rules_differ_is_held_but_not_read():
    good = dealt("tower", 3)
    record = read_record(good.roster, good.state, bytes(36), None)
    assert record.game is None and record.digest() == good.digest()


TOWER = new_game("tower", 3, 1)
STATE, BOUNDS = bytes(TOWER.state), TOWER.bounds
BAD_STATES = {
    "cut short": STATE[:20],
    "a card more": STATE + b"\0",
    "one player": changed(changed(STATE, 1, 1), 10, 1),
    "nine players": changed(STATE, 1, 9),
    "no such mode": changed(STATE, 0, 99),
    "first option": changed(STATE, 6, 4),  # two switches share its byte
    "second option": changed(STATE, 7, 2),
    "waits for no seat": changed(STATE, 10, 0b1000),
    "event": changed(STATE, 12, 6),
    "actor": changed(STATE, 13, 3),
    "first bound": changed(STATE, BOUNDS, STATE[BOUNDS] + 1),
    "bounds out of order": changed(STATE, BOUNDS + 1, STATE[BOUNDS + 3]),
    "last bound": changed(STATE, BOUNDS + TOWER.PILES, len(STATE) + 1),
    "a card twice": changed(STATE, len(STATE) - 1, STATE[-2]),
}


@pytest.mark.parametrize("fault", BAD_STATES)
@pytest.mark.parametrize("before", [None, TOWER], ids=["alone", "after another"])
def test_a_state_with_one_fault_is_refused(fault, before):
    assert restore(STATE, before).state == STATE
    with pytest.raises(ValueError):
        restore(BAD_STATES[fault], before)


def test_damaged_packets_are_dropped_and_counted_and_change_nothing():
    table = playing("abyssal", 2)
    packets, medium = overheard(table), table._rig.medium
    table.advance(2500)
    table[1].hold()
    table[1].hold()
    chance, before = random.Random(0), replica(table).held.digest()
    for _ in range(3000):
        medium.receivers[0](medium.damaged(chance.choice([p for p in packets if len(p) > 40])))
        table.advance(3)
    assert replica(table).held.digest() == before
    assert unit(table).node.dropped[0] >= 2600  # the rest were cut down to a beacon's size


def test_every_packet_of_a_match_played_again_changes_nothing():
    table = playing("abyssal", 3)
    packets = overheard(table)
    for handheld in table:
        handheld.autoplay()
    table.advance(40_000)
    for handheld in table:
        handheld.autoplay(None)
    table.advance(5000)
    before, old = bytes(game(table).state), list(packets)
    random.Random(0).shuffle(old)
    for packet in old:
        for receive in table._rig.medium.receivers.values():
            receive(packet)
        table.advance(6)
    table.advance(2000)
    assert len(moves(table)) > 8
    assert [game(table, index).state for index in range(3)] == [before] * 3
    assert unit(table).node.dropped[2] > len(old) // 3


@pytest.mark.parametrize("mode", ["tower", "circle-smash", "minimalist"])
def test_requests_with_any_contents_and_a_good_checksum_never_crash_a_handheld(mode):
    table = playing(mode, 3)
    packets, chance = overheard(table), random.Random(mode)
    table.advance(500)
    body_at = len(STATUS) - 4 - Status.SIZE
    mood_at, order_at = (
        body_at + vars(k)[n].offset for k, n in ((wire.Profile, "mood"), (Status, "order"))
    )
    places = set(range(body_at + 3, len(STATUS) - 4)) - {mood_at, order_at}  # nobody is sent away
    for _ in range(1500):
        data = chance.choice([each for each in packets[-30:] if len(each) == len(STATUS)])
        data = changed(data, 9, data[9] + 1 & 255)
        for at in chance.sample(sorted(places), chance.randint(1, 4)):
            data = changed(data, at, chance.choice([0, 1, 2, chance.randrange(256)]))
        table._rig.medium.receivers[chance.randrange(3)](resealed(data))
        table.advance(10)
    assert sorted(game(table).cards()) == sorted(game(table).deck())
    assert table.play_out()["winners"]


def test_any_roster_with_a_good_checksum_never_crashes_the_title_screen():
    table, chance, listed = Table(1), random.Random(1), 0
    for _ in range(600):
        body = bytearray(roster_with(chance.randint(1, 8)).state)
        for at in chance.sample(range(len(body)), 12):
            body[at] = chance.randrange(256)
        table._rig.medium.receivers[0](seal(wire.ROSTER, chance.getrandbits(29), body, 0))
        table.advance(20)
        listed += "Join table" in table[0].text()
    table.advance(3000)
    assert listed > 100 and table[0].text().count("table") == 1


@pytest.mark.parametrize("handhelds", [2, 3])
@pytest.mark.parametrize("ahead", [1, 2, 500, 0xFFFF])
def test_a_record_with_a_wrong_version_and_a_good_checksum_is_outbid(handhelds, ahead):
    table = playing("abyssal", handhelds)
    table.advance(3000)
    host = replica(table)
    version = min(host.version + ahead, host.version | 0xFFFF)
    fields = {
        "nonce": host.peers[0].nonce,
        "term": host.election.term,
        "digest": host.held.digest(),
    }
    wrong = seal(wire.RECORD, host.table, host.held.state, 0, version=version, **fields)
    table._rig.medium.receivers[1](wrong)
    table.advance(20)
    assert replica(table, 1).version >= version
    assert table.play_out()["winners"]
    assert len({bytes(game(table, index).state) for index in range(handhelds)}) == 1
