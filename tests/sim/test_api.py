import subprocess
import sys

import pytest
from tables import choose, copy_of_drive, playing, until

from buzzdeck.hardware.oled import Oled
from buzzdeck.testing import Stuck, Table


def test_pixels_never_change_a_match():
    tables = [playing("potato", 3, seed=4, render=render) for render in (True, False)]
    assert tables[0].play_out() == tables[1].play_out()
    assert tables[0].now == tables[1].now


def test_handhelds_share_no_module():
    first, second = (unit.importer.modules for unit in Table(2)._rig.units)
    assert all(
        first[name] is not second[name] for name in first if name.startswith(("eng", "hand"))
    )


def test_a_module_that_the_board_lacks_cannot_be_imported():
    importer = Table(1, board="raspberry_pi_pico")._rig.units[0].importer
    for name in ("typing", "espnow", "socket", "dataclasses"):
        with pytest.raises(ImportError):
            importer.load(name)


def test_a_cursor_step_sends_under_4_ms_of_bytes_and_a_full_frame_about_25():
    table = playing("tower", 1, render=True, settings="BUZZDECK_SWEEP = 200")
    table.wait_for("see the match?")
    unit, byte_ms = table._rig.units[0], 9 / 400
    table.advance(200)
    table[0].press()
    table.advance(100)
    frames, sent = unit.frames, unit.bus_bytes
    table.advance(1650)
    assert unit.frames - frames == 8 and (unit.bus_bytes - sent) / 8 * byte_ms < 4.5
    sent = unit.bus_bytes
    unit.app.canvas.invert(0, 0, 128, 64)
    unit.wake(table.now)
    table.advance(40)
    assert 24 < (unit.bus_bytes - sent) * byte_ms < 25


def test_slow_code_and_slow_chips_cost_virtual_time(tmp_path):
    def tap_ms(drive=None, slowdown=1):
        table = Table(1, drive=drive)
        table._rig.units[0].processor.slowdown = slowdown
        table[0].press()
        table.advance(80)
        table[0].release()
        released = table.now
        until(table, lambda: "> How to play" in table[0].text(), 1000, 1)
        return table.now - released

    start = "        app, rows, old ="
    loop = "        for turn in range(2500):\n            time += turn & 1\n"
    slow = copy_of_drive(tmp_path, [("lib/handheld/pages/menu.py", start, loop + start)])
    plain = tap_ms()
    assert plain + 15 < tap_ms(slow) < plain + 60  # a Pico runs 50 to 100 such turns in a ms
    assert tap_ms(slowdown=3) > plain + 5


def test_memory_identity_and_drive_can_be_set_only_while_it_is_off():
    first, second = table = Table(2)
    choose(first, "Settings", "Sweep", "650")
    for name in ("memory", "identity", "drive"):
        with pytest.raises(RuntimeError, match=f"{name} can be set only while"):
            setattr(second, name, getattr(first, name))
    second.power_off()
    second.memory, second.identity = first.memory, b"twin"
    second.power_on()
    table.advance(1500)
    second.choose("Settings")
    assert "650 ms" in second.text() and second.identity == b"twin"


def test_the_controller_decodes_a_window_and_stays_dark_without_its_charge_pump():
    oled = Oled()
    oled.write(bytes((0, 0xAF, 0xA1, 0xC8, 0x20, 0, 0x21, 5, 6, 0x22, 1, 2)))
    oled.write(bytes((0x40, 1, 0, 0, 0x80)))
    oled.hold_picture()
    assert oled.image().getbbox() is None
    oled.write(bytes((0x80, 0x8D, 0x80, 0x14)))
    assert oled.image().getbbox() == (5, 8, 7, 24) and oled.image().histogram()[255] == 2


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Table(0), "at least one"),
        (lambda: Table(link="smoke"), "unknown link 'smoke'"),
        (lambda: Table(board="abacus"), "unknown board 'abacus'"),
        (lambda: Table().start("snap"), "unknown mode 'snap'"),
        (lambda: Table(3).start("tower", players=2), "3 handhelds"),
        (lambda: Table().start("tower", options={"wild": 1}), "no option 'wild'"),
        (lambda: Table().faults(loss=20), "fraction"),
        (lambda: Table(drive="nowhere"), "no code.py"),
        (lambda: Table(3, drive=[None, None]), "2 drives were given for 3"),
        (lambda: Table(1)[0].cut_power_during_next_save(50), "from 0 to 1"),
    ],
)
def test_mistakes_are_named(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_waiting_in_vain_quotes_the_screen():
    with pytest.raises(Stuck, match="New table"):
        Table(1).wait_for("won!", limit_ms=100)


def test_a_snapshot_fails_when_it_is_missing_or_differs(tmp_path):
    def run(taps, *flags):
        (tmp_path / "test_it.py").write_text(
            "def test_it(buzzdeck_table, buzzdeck_snapshot):\n"
            f"    handheld = buzzdeck_table(1)[0]\n    handheld.tap({taps})\n"
            "    buzzdeck_snapshot(handheld, 'screen')\n"
        )
        command = [sys.executable, "-B", "-m", "pytest", "-q", *flags]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    assert "--buzzdeck-update writes it" in run(0)
    assert "1 passed" in run(0, "--buzzdeck-update")
    assert "the screen differs" in run(1)


@pytest.mark.parametrize("link", ["espnow", "uart", "udp"])
@pytest.mark.parametrize("seed", range(3))
def test_every_screen_has_followed_a_choice_by_the_time_that_it_returns(link, seed):
    table = Table(3, seed=seed, link=link, render=False)
    first, second, third = table
    first.choose("New table")
    assert "> Join table" in second.text() and "> Join table" in third.text()
    second.hold()
    assert "You  P2" in first.text() and "P1  You" in second.text()
    table.start("abyssal")
    assert all("Low numbers win" in handheld.text() for handheld in table)
