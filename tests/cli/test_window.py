"""The window, on a virtual desktop. Nothing here depends on how fast the computer is."""

import json
import os
import shutil
import socket
from pathlib import Path

import pygame
import pytest
from desktop import Desktop, eventually

from buzzdeck.desktop.room import Room
from buzzdeck.desktop.window import Window
from buzzdeck.matches import recordings
from buzzdeck.players import fingers
from buzzdeck.players.organiser import Organiser
from buzzdeck.testing import Table


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"):
        pytest.skip("needs Xvfb and xdotool")
    desktop = Desktop()
    yield desktop
    desktop.close()


def free_port():
    """Below the range that the system hands out, and apart from other test runs."""
    for port in range(20_000 + os.getpid() % 500 * 20, 31_000, 20):
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port
    raise AssertionError("no free port")


def test_real_keys_and_clicks_reach_their_own_handhelds(desktop):
    model = Table(2)
    model.advance(1000)  # for the title's entrance
    program = desktop.start("play --humans 2 --seed 0")
    desktop.focus()

    def shows(index):
        return desktop.screen(2, 5, index).tobytes() == model[index].image().tobytes()

    eventually(lambda: shows(0) and shows(1))
    desktop.xdotool("keydown", "Return", "sleep", "0.05", "keyup", "Return")
    model[1].tap()
    eventually(lambda: shows(1))
    desktop.xdotool("keydown", "Return")
    model[1].hold()
    assert "Tower" in model[1].text()
    eventually(lambda: shows(1))
    desktop.xdotool("keyup", "Return")
    assert shows(0)
    desktop.xdotool("mousemove", "630", "470", "mousedown", "1", "sleep", "0.05", "mouseup", "1")
    model[0].tap()
    eventually(lambda: shows(0))
    desktop.xdotool("key", "Escape")
    assert program.wait(60) == 0


def test_bots_play_in_the_window_and_the_record_replays_there(desktop, tmp_path):
    record = tmp_path / "match.rec"
    flags = f"--players 3 --humans 0 --seed 0 --games 1 --json --record {record}"
    played = json.loads(desktop.start(f"play circle-simple {flags}").communicate(timeout=300)[0])
    again = desktop.start(f"replay {record} --window --json").communicate(timeout=300)[0]
    assert json.loads(again) == played and played["winners"] == [0, 1, 2]


def test_two_processes_share_a_table_on_loopback(desktop, tmp_path):
    port, other = free_port(), Desktop()
    try:
        # With this seed the bot's first buzz is right. After a miss, the cards would never change.
        flags = f"--humans 0 --seed 0 --link udp --port {port}"
        guest = other.start(f"play {flags} --record {tmp_path}/guest")
        other.focus()
        host = desktop.start(f"play --link udp --port {port} --record {tmp_path}/host")
        desktop.focus()

        def hold_until_the_screen_changes(part=(0, 0, 128, 10)):
            before = desktop.screen(1, 5).crop(part)
            desktop.xdotool("keydown", "space")
            eventually(lambda: desktop.screen(1, 5).crop(part) != before)
            desktop.xdotool("keyup", "space", "sleep", "0.3")

        eventually(lambda: desktop.screen(1, 5).getbbox())
        hold_until_the_screen_changes()  # New table
        eventually(lambda: desktop.screen(1, 5).crop((32, 11, 64, 19)).getbbox())  # a second name
        for _ in ("Choose a game", "Tower", "Learn it, then start", "ready"):
            hold_until_the_screen_changes()
        ring = (0, 0, 1, 54)
        eventually(lambda: other.screen(1, 5).crop(ring).histogram()[255] == 52)
        eventually(lambda: desktop.screen(1, 5).crop(ring).histogram()[255] == 52)
        eventually(lambda: desktop.screen(1, 5).crop(ring).histogram()[255] < 52)  # the guest won
        for each, program in ((desktop, host), (other, guest)):
            each.xdotool("key", "Escape")
            assert program.wait(60) == 0
    finally:
        other.close()
    (ours,), (theirs,) = (recordings.read(tmp_path / name) for name in ("host", "guest"))
    assert (ours.players, ours.deal, ours.moves[0]) == (2, theirs.deal, theirs.moves[0])
    assert ours.moves[0][0] == 1


def test_a_gamepad_button_works_its_own_handheld(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    table = Table(2)
    window = Window(table._rig, 2)
    window.pads = {7: None, 9: None}
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        window.handle(pygame.Event(kind, instance_id=9, button=0))
        table.advance(100)
    pygame.quit()
    assert "> How to play" in table[1].text() and "> New table" in table[0].text()


def test_bots_with_handhelds_follow_the_person_to_a_new_table():
    room = Room(4, 1, 0, None)
    person = room.rig.units[0]
    Organiser(room.rig).gather()
    room.add_companions(1, "middling", 0)
    fingers.choose(person, "Leave the table")
    room.rig.clock.advance(20_000)
    fingers.choose(person, "New table")
    fingers.wait_for(person, "P4")


def test_the_simulator_keeps_a_handhelds_bytes_in_the_data_folder():
    room = Room(1, 1, 0, None)
    for row in ("Settings", "Sweep", "650"):
        fingers.choose(room.rig.units[0], row)
    assert Path(os.environ["BUZZDECK_DATA"], "handheld-1.nvm").read_bytes().startswith(b"BZ\2")
    assert "Nothing saved" in Room(1, 1, 0, None).rig.units[0].words()  # a second window
    room.locks[0].release()
    (later,) = Room(1, 1, 0, None).rig.units
    fingers.choose(later, "Settings")
    assert "650 ms" in later.words()


def test_a_version_1_save_in_the_data_folder_opens():
    saved = (Path(__file__).parents[1] / "formats/saved-v1.nvm").read_bytes()
    Path(os.environ["BUZZDECK_DATA"], "handheld-1.nvm").write_bytes(saved.ljust(4096, b"\xff"))
    (unit,) = Room(1, 1, 0, None).rig.units
    fingers.choose(unit, "Settings")
    assert "Name: Ada" in unit.words()


def test_the_piezo_sounds_in_the_window_until_it_is_muted(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    rig = Room(1, 1, 0, None).rig
    window = Window(rig, 1)
    try:
        assert rig.clock.until(lambda: rig.units[0].speaker.hertz, 500)
        window.loudspeaker.follow([rig.units[0].speaker.hertz])
        assert pygame.Channel(0).get_busy()
        window.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_s))
        window.loudspeaker.follow([rig.units[0].speaker.hertz])
        assert not pygame.Channel(0).get_busy()
    finally:
        pygame.quit()
