"""Bad packets and frames, and the limits that the fakes enforce."""

import binascii
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tables import game, moves, node, playing

from buzzdeck.testing import Table
from handheld.link.wire import Record, crc16


def sealed(body):
    return bytes(body) + crc16(body, len(body)).to_bytes(2)


def overheard(table):
    packets, broadcast = [], table._medium.broadcast

    def listen(sender, data, time):
        packets.append(data)
        broadcast(sender, data, time)

    table._medium.broadcast = listen
    return packets


@given(st.binary())
def test_the_checksum_is_crc16_ccitt(data):
    assert crc16(data, len(data)) == binascii.crc_hqx(data, 0xFFFF)


@given(st.binary(max_size=250))
def test_random_bytes_are_no_table_record(data):
    try:
        assert Record(bytearray(data)).unpack().game is None and len(data) == 69
    except ValueError:
        assert len(data) != 69 or any(data[:4])


def test_damaged_packets_are_dropped_and_counted_and_change_nothing():
    table = playing("abyssal", 2)
    packets = overheard(table)
    table.advance(2500)
    table[1].hold()
    table[1].hold()
    chance, before = random.Random(0), bytes(node(table).held.state)
    for _ in range(3000):
        table._medium.receivers[0](table._medium.damaged(chance.choice(packets)))
        table.advance(1)
    assert node(table).held.state == before
    assert node(table).dropped[0] >= 2990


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
        for receive in table._medium.receivers.values():
            receive(packet)
        table.advance(3)
    table.advance(2000)
    assert len(moves(table)) > 8
    assert [game(table, index).state for index in range(3)] == [before] * 3
    assert node(table).dropped[2] > len(old) // 3


@pytest.mark.parametrize("mode", ["tower", "circle-smash", "minimalist"])
def test_statuses_with_any_contents_and_a_good_checksum_never_crash_a_handheld(mode):
    table = playing(mode, 3)
    packets, chance = overheard(table), random.Random(mode)
    table.advance(500)
    for _ in range(1500):
        body = bytearray(chance.choice([each for each in packets[-9:] if len(each) == 40])[:-2])
        body[8] = body[8] + 1 & 255
        for _ in range(chance.randint(1, 4)):
            body[chance.choice([6, 7, *range(18, 38)])] = chance.choice(
                [0, 1, 2, chance.randrange(256)]
            )
        table._medium.receivers[chance.randrange(3)](sealed(body))
        table.advance(10)
    assert sorted(game(table).cards()) == sorted(game(table).deck())
    assert table.play_out()["winners"]


def test_noise_with_a_good_checksum_never_crashes_the_title_screen():
    table, chance = Table(1, render=False), random.Random(1)
    for _ in range(2000):
        table._medium.receivers[0](sealed(b"\xbd\x01" + chance.randbytes(chance.randrange(247))))
        table.advance(5)
    table.advance(3000)
    assert table[0].text().count("table") == 1


@pytest.fixture
def ring():
    """A ring driver, the frames that it writes, and another to make frames with."""
    table = Table(2, link="uart", render=False)
    written = []
    table._medium.wire = lambda sender, data, time: written.append(data)
    maker, driver = (unit.app.link for unit in table._units)
    driver.uart.received.clear()

    def frame(packet):
        maker.send(memoryview(packet))
        return written.pop()

    def read(*lumps):
        packets = []
        for lump in lumps:
            driver.uart.arrive(lump)
            while size := driver.receive():
                packets.append(bytes(driver.inbox[:size]))
        return packets

    return frame, read, written, driver


PACKETS = [bytes(40), bytes(range(1, 251)), b"\0\1" * 60]


def test_uart_bytes_singly_or_three_frames_in_a_lump_give_the_same_packets(ring):
    frame, read, written, _ = ring
    stream = b"".join(map(frame, PACKETS))
    assert stream.count(0) == 3
    assert read(stream) == read(*(bytes([byte]) for byte in stream)) == PACKETS
    assert len(written) == 6  # each was passed on


def test_the_ring_finds_its_place_again_after_noise(ring):
    frame, read, _, driver = ring
    chance = random.Random(0)
    for _ in range(500):
        noise = bytes(chance.choices(range(chance.randrange(2), 256), k=chance.randrange(600)))
        assert read(noise, b"\0", frame(PACKETS[2]))[-1] == PACKETS[2]
    assert driver.dropped > 400


def test_a_frame_stops_at_its_sender_or_after_sixteen_hops(ring):
    frame, read, written, driver = ring
    driver.send(memoryview(PACKETS[0]))
    assert read(written.pop(), b"\x11" + frame(PACKETS[0])[1:]) == []
    assert not written


def test_the_fake_radio_refuses_what_a_board_refuses():
    unit = Table(1, render=False)._units[0]
    radio, everyone = unit.radio, unit.app.link.everyone
    for mistake in (
        lambda: radio.send(b"x"),
        lambda: radio.send(bytes(251), everyone),
        lambda: radio.peers.append(everyone),
    ):
        with pytest.raises(OSError, match="ESP-NOW"):
            mistake()
    with pytest.raises(RuntimeError, match="Already running"):
        unit.importer.load("espnow").ESPNow()
    for _ in range(10):
        radio.arrive(bytes(250))
    assert len(radio.queue) == 5


@pytest.mark.parametrize("mode", ["minimalist", "circle-smash"])
def test_the_app_never_makes_the_radio_raise(mode):
    table = playing(mode, 2, players=8)
    table[0].autoplay()
    table[1].autoplay()
    table.advance(60_000)
    assert moves(table) and [unit.app.link.restarts for unit in table._units] == [0, 0]
