"""The ring's framing, and the limits that the fakes enforce."""

import random

import pytest
from tables import moves, playing, unit

from buzzdeck.testing import Table


@pytest.fixture
def ring():
    """A ring driver, the frames that it writes, and another to make frames with."""
    table = Table(2, link="uart", render=False)
    written = []
    table._rig.medium.listeners.append(lambda sender, data: written.append(data))
    maker, driver = (each.app._link for each in table._rig.units)

    def frame(packet):
        maker.send(packet)
        return written.pop()

    def read(*lumps):
        packets = []
        for lump in lumps:
            driver.uart.arrive(lump)
            while driver.poll() and (packet := driver.receive()):
                packets.append(packet)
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
    driver.send(PACKETS[0])
    assert read(written.pop(), b"\x11" + frame(PACKETS[0])[1:]) == []
    assert not written


@pytest.mark.parametrize("lowest", [0, 1])
def test_endless_noise_on_an_unwired_rx_does_not_stop_the_button(lowest):
    table, chance = Table(1, link="uart"), random.Random(0)
    driver = unit(table).app._link
    driver.uart.noise = lambda: bytes(chance.choices(range(lowest, 256), k=200))
    table[0].choose("Settings")
    assert "Self-test" in table[0].text() and len(driver.partial) <= 256


def test_the_fake_radio_refuses_what_a_board_refuses():
    its = unit(Table(1, render=False))
    radio, everyone = its.radio, its.app._link.everyone
    for mistake in (
        lambda: radio.send(b"x"),
        lambda: radio.send(bytes(251), everyone),
        lambda: radio.peers.append(everyone),
    ):
        with pytest.raises(OSError, match="ESP-NOW"):
            mistake()
    with pytest.raises(RuntimeError, match="Already running"):
        its.importer.load("espnow").ESPNow()
    for _ in range(10):
        radio.arrive(bytes(250))
    assert len(radio.queue) == 5


@pytest.mark.parametrize(("board", "held"), [("raspberry_pi_pico_w", 1), ("seeed_xiao_esp32c3", 6)])
def test_a_fake_socket_holds_as_few_packets_as_the_boards(board, held):
    link = unit(Table(1, link="udp", board=board, render=False)).app._link
    link.stay_alert(True)
    for _ in range(10):
        link.socket.arrive(b"x")
    assert len(link.poll()) == held


@pytest.mark.parametrize("mode", ["minimalist", "circle-smash"])
def test_the_app_never_makes_the_radio_raise(mode):
    table = playing(mode, 2, players=8)
    table[0].autoplay()
    table[1].autoplay()
    table.advance(60_000)
    assert moves(table) and [each.app._link.restarts for each in table._rig.units] == [0, 0]
