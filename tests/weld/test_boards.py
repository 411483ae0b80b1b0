"""Buzzdeck itself, welded for the boards whose drivers the test VM lacks, beside its source."""

import functools

import pytest
from drives import put

from buzzdeck.drive import DRIVE
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.selection import files_for
from buzzdeck.maker.welding import welded_text
from buzzdeck.rig import Rig
from engine.lifetimes import set_of


@functools.cache
def welded(board):
    return welded_text(files_for(board_for(board)), board_for(board))[1]


def welded_drive(folder, board):
    files = {path: each.text.encode() for path, each in welded(board).items()}
    return put(folder, files | {"code.py": (DRIVE / "code.py").read_bytes()})


def evening(drive, board, settings):
    """Everything that two handhelds do, as they play a little and then one crashes."""
    rig, deeds, broken = Rig(2, 0, None, board, settings, render=True), [], []
    rig.medium.listeners.append(lambda *packet: deeds.append(packet))

    def break_later(natives):
        ticks = natives["supervisor"].ticks_ms
        natives["supervisor"].ticks_ms = lambda: 1 // 0 if broken and broken.pop() else ticks()

    for unit in rig.units:
        unit.drive, unit.survive_crashes = drive, True
        unit.processor.slowdown = 0  # or the welded code, being quicker, would race differently
        # As on a compiled drive, the rules' fingerprints come from a file and not from their text.
        unit.files |= dict.fromkeys([n for n in files_for(board_for(board)) if "engine/" in n], b"")
        unit.files["engine/prints.bin"] = b"\1" * 24 + bytes(12)
        unit.oled.on_change = lambda *change, index=unit.index: deeds.append((index, change))
        unit.on_natives.append(break_later)
    rig.switch_on().clock.advance(5000)
    for index in (0, 1, 0, 0, 0, 0, 1, 1, 0):  # open a table, join it, start, get ready, buzz
        for pressed, wait in ((True, 600), (False, 5000)):
            rig.units[index].button.set(pressed)
            rig.clock.advance(wait)
            deeds += [(unit.lamp.lit, unit.speaker.hertz) for unit in rig.units]
    moves = len(rig.scribe.matches and rig.scribe.matches[0].moves)
    before_the_crash = len(deeds)
    broken.append(True)
    rig.clock.advance(1000)
    console = "".join(line for unit in rig.units for line in unit.console)
    assert "ZeroDivisionError" in console and "buzzdeck doctor" in console
    assert "could not show" not in console and len(deeds) > before_the_crash + 200
    return deeds + [bytes(unit.storage.data) for unit in rig.units], moves


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("raspberry_pi_pico", 'BUZZDECK_PIEZO="GP16"\nBUZZDECK_LED_KIND="neopixel"'),
        ("raspberry_pi_pico_w", 'BUZZDECK_LINK="udp"\nBUZZDECK_DISPLAY="sh1106"\nBUZZDECK_SWEEP=1'),
        ("heltec_esp32s3_wifi_lora_v3", 'BUZZDECK_DISPLAY="ssd1309"'),
    ],
)
def test_pixels_packets_saves_and_the_crash_notice_are_the_sources(tmp_path, board, settings):
    deeds, moves = evening(DRIVE, board, settings)
    assert moves and evening(welded_drive(tmp_path, board), board, settings)[0] == deeds


@pytest.mark.parametrize("board", ["raspberry_pi_pico_w", "a_board_with_no_profile"])
def test_a_file_holds_modules_of_one_lifetime_and_all_of_ours_could_be_proved_safe(board):
    units = welded(board)
    assert all(len(set(map(set_of, each.members))) == 1 for each in units.values())
    assert {"handheld.link.packet", "handheld.link.replica"} < set(
        units["lib/handheld/link/node.py"].members
    )
    left_alone = [path for path, each in units.items() if "const(" in each.text]
    assert left_alone == []


def test_the_crash_notice_needs_neither_the_link_nor_the_app():
    units, needed = welded("raspberry_pi_pico"), ["lib/handheld/boot/notice.py"]
    for path in needed:
        text = units[path].text
        needed += [
            other
            for other, each in units.items()
            if other not in needed and any(f"from {name} " in text for name in each.members)
        ]
    assert "lib/handheld/light.py" in needed
    assert not {"lib/handheld/app.py", "lib/handheld/link/node.py"} & set(needed)
