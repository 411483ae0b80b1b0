import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.boot.settings import parse

PLAIN = """\
BUZZDECK_NAME = "Ada"
# BUZZDECK_SLEEP = 5
CIRCUITPY_WIFI_SSID = "Café # BUZZDECK_SLEEP = 1"
BUZZDECK_BUTTON = "GP14"
BUZZDECK_LED = "none"
BUZZDECK_DISPLAY = "sh1106"
BUZZDECK_ADDRESS = 0x3D
BUZZDECK_SWEEP = 400
BUZZDECK_UDP_ADDRESS = "192.168.1.255"
"""
VALUES = {
    "name": "Ada",
    "button": "GP14",
    "led": None,
    "display": "sh1106",
    "address": 0x3D,
    "sweep": 400,
    "udp_address": "192.168.1.255",
}
CURLY = PLAIN.replace('= "', "= “").replace('"', "”")
VARIANTS = {
    "plain": PLAIN.encode(),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "cr": PLAIN.replace("\n", "\r").encode(),
    "bom": PLAIN.encode("utf-8-sig"),
    "no last newline": PLAIN.rstrip().encode(),
    "curly quotes": CURLY.encode(),
    "curly quotes in windows-1252": CURLY.encode("cp1252"),
    "single quotes": PLAIN.replace('"', "'").encode(),
    "no quotes": PLAIN.replace('"', "").encode(),
    "quoted numbers": PLAIN.replace("400", '"400"').replace("0x3D", '"0x3D"').encode(),
    "decimal address": PLAIN.replace("0x3D", "61").encode(),
    "lower case": PLAIN.lower().replace("ada", "Ada").encode(),
    "upper case": PLAIN.upper().replace("ADA", "Ada").encode(),
    "tabs": PLAIN.replace(" = ", "\t=\t").replace("\n", " \n\t").encode(),
    "no-break spaces": PLAIN.replace(" ", "\xa0").encode(),
    "comments": PLAIN.replace("\n", ' # it\'s "ok" = é\n').encode(),
    "board prefix": PLAIN.replace("GP14", "board.GP14").encode(),
    "leading zeros": PLAIN.replace(".1.", ".001.").replace("400", "0400").encode(),
    "pasted twice": (PLAIN + PLAIN).encode(),
    "two files joined": (PLAIN + "\ufeff" + PLAIN).encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_way_of_saving_gives_the_same_values(variant):
    assert parse(VARIANTS[variant]) == (VALUES, [])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_named(encoding):
    assert parse(PLAIN.encode(encoding)) == ({}, ["settings.toml is UTF-16. Save it as UTF-8."])


@pytest.mark.parametrize(
    "line, value",
    [
        ('NAME = "A #1"', "A #1"),
        ('NAME = "O’Neil"', "O'Neil"),
        ("NAME = 007", "007"),
        ('NAME = "none"', "none"),
        ("SWEEP = 200", 200),
        ("SWEEP = 800", 800),
        ("SLEEP = 0", 0),
        ("SLEEP = 3_600", 3600),
        ("ROTATION = 180", 180),
        ("ADDRESS = 3c", 0x3C),
        ("UDP_PORT = 65535", 65535),
        ("LINK = None", "none"),
        ("LED_KIND = NeoPixel", "neopixel"),
        ("LED_ACTIVE = LOW", "low"),
        ("PIEZO = gp26_a0", "GP26_A0"),
    ],
)
def test_good_values(line, value):
    assert parse(f"BUZZDECK_{line}".encode()) == ({line.split()[0].lower(): value}, [])


@pytest.mark.parametrize(
    "line, sentence",
    [
        ('NAME = "Adelaide"', "must be 1 to 6 ASCII characters"),
        ('NAME = "Zoë"', "must be 1 to 6 ASCII characters"),
        ('NAME = "甲乙"', "must be 1 to 6 ASCII characters"),
        ("NAME =", "must be 1 to 6 ASCII characters"),
        ('NAME = "Ada', "needs one pair of quotes"),
        ('NAME = Ada"', "needs one pair of quotes"),
        ('NAME = "A" "B"', "needs one pair of quotes"),
        ("NAME Ada", "needs = and a value"),
        ("SWEEP = 199", "must be 200 to 800"),
        ("SWEEP = 801", "must be 200 to 800"),
        ("SWEEP = 0.3", "must be 200 to 800"),
        ("SLEEP = -1", "must be 0 to 3600"),
        ("SLEEP = never", "must be 0 to 3600"),
        ("ROTATION = 90", "must be 0 or 180"),
        ("ADDRESS = 0x78", "must be 0x3C or 0x3D"),
        ("DISPLAY = ssd1322", "must be ssd1306 or sh1106 or ssd1309"),
        ("BUTTON = 15", "must be a pin name, like GP5"),
        ("BUTTON = none", "must be a pin name, like GP5"),
        ('SCL = "GP 5"', "must be a pin name, like GP5"),
        ("UDP_ADDRESS = 10.0.0.256", "must be like 192.168.1.255"),
        ("UDP_ADDRESS = 10.0.0", "must be like 192.168.1.255"),
        ("SPEED = 300", "is not a setting"),
    ],
)
def test_a_bad_line_is_named_and_left_out(line, sentence):
    data = f"\ufeffOTHER = 1\r\n\r\nBUZZDECK_{line}\r\nBUZZDECK_LINK = udp".encode()
    assert parse(data) == ({"link": "udp"}, [f"Line 3: BUZZDECK_{line.split()[0]} {sentence}."])


def test_of_two_different_values_the_first_is_kept():
    assert parse(b"BUZZDECK_SLEEP = 0\nbuzzdeck_sleep = 9") == (
        {"sleep": 0},
        ["Line 2: BUZZDECK_SLEEP is set twice."],
    )


@given(st.sampled_from(["", *(f"{key}=" for key in VALUES)]), st.binary(max_size=40))
def test_any_bytes_give_problems_that_the_screen_can_show(key, junk):
    values, problems = parse(b"BUZZDECK_" + key.encode() + junk)
    assert values or problems
    assert all(text.isascii() and text.isprintable() and len(text) <= 84 for text in problems)
