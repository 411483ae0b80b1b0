import re

import pytest

from buzzdeck.maker.profiles import board_for, known_boards
from buzzdeck.maker.settings_check import settings_faults
from buzzdeck.maker.settings_template import settings_template
from handheld.boot.profile import resolve
from handheld.boot.settings import parse

PICO, XIAO, HELTEC = "raspberry_pi_pico", "seeed_xiao_esp32c3", "heltec_esp32s3_wifi_lora_v3"


def faults(board, text):
    lines = (line if "WIFI" in line else f"BUZZDECK_{line}" for line in text.split())
    return settings_faults(board_for(board), "\r\n".join(lines).encode())


@pytest.mark.parametrize(
    "board, text, fault",
    [
        (PICO, "NAME=Al BUTTON=GP51", "Line 2: BUZZDECK_BUTTON is GP51, but"),
        (PICO, "BUTTON=GP25", "Line 1: BUZZDECK_BUTTON is GP25, the pin that BUZZDECK_LED uses"),
        (PICO, "PIEZO=GP0", "the pin that BUZZDECK_TX uses"),
        (PICO, "SCL=GP4 SDA=GP5", "not one of a Pico's I2C pairs"),
        (PICO, "LINK=espnow", "can only use uart"),
        (PICO, "LINK=udp", "can only use uart"),
        (XIAO, "LINK=udp", "needs CIRCUITPY_WIFI_SSID"),
        (XIAO, "BUTTON=D9", "the boot button"),
        (HELTEC, "LINK=uart TX=IO5", "BUZZDECK_RX must be set for the uart link"),
        (HELTEC, "SCL=IO5", "BUZZDECK_SDA must be set too"),
        ("raspberry_pi", "LINK=espnow", "Blinka can only use udp"),
        ("other", "SCL=SCL SDA=SDA", "BUZZDECK_BUTTON must be set"),
    ],
)
def test_a_setting_that_the_board_cannot_follow(board, text, fault):
    (found,) = faults(board, text)
    assert fault in found


@pytest.mark.parametrize(
    "board, text",
    [
        (PICO, "SCL=GP27 SDA=A0"),
        (PICO, "LINK=none PIEZO=GP0"),
        ("raspberry_pi_pico_w", 'LINK=udp CIRCUITPY_WIFI_SSID="home"'),
        ("other", "SCL=SCL SDA=SDA BUTTON=D5 LINK=espnow"),
    ],
)
def test_settings_that_work(board, text):
    assert faults(board, text) == []


@pytest.mark.parametrize("board", known_boards().values(), ids=lambda board: board.id)
def test_the_template_sets_nothing_and_shows_the_true_defaults(board):
    template = settings_template(board)
    assert parse(template) == ({}, [])
    defaults = resolve(board.id, {})
    del defaults["battery_reader"]  # the board's own, and no setting
    shown = re.findall(rb"# BUZZDECK_(\w+)", template)
    assert sorted(key.decode().lower() for key in shown) == sorted(defaults)
    values, _ = parse(template.replace(b"# BUZZDECK_", b"BUZZDECK_"))
    assert all(values[key] == value for key, value in defaults.items() if value is not None)
