"""Reads Buzzdeck's keys from settings.toml, however an editor saved it.

`os.getenv` would do less: its types change between versions, and it cannot name a bad line.
Words are kept in long strings, because a board never frees a string of ten characters or fewer.
"""


def parse(data: bytes) -> tuple[dict, list[str]]:
    """Return the good values by lower-case key, and one sentence for each bad line."""
    values: dict = {}
    problems: list[str] = []
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:4]:
        return values, ["settings.toml is UTF-16. Save it as UTF-8."]
    # Line ends, a tab, a byte-order mark, a no-break space and curly quotes.
    odd = b"\r\n \r \t \xef\xbb\xbf \xc2\xa0 \xe2\x80\x9c \xe2\x80\x9d \xe2\x80\x98 \xe2\x80\x99"
    try:
        data.decode()
    except ValueError:
        odd += b" \xa0 \x93 \x94 \x91 \x92"  # the last five again, in Windows-1252
    for old, new in zip(odd.split(b" "), b"\n\n   \"\"'' \"\"''"):
        data = data.replace(old, bytes((new,)))
    for number, line in enumerate(data.split(b"\n")):
        if line.lstrip(b" \"'")[:8].upper() != b"BUZZDECK":
            continue
        # Anything but printable ASCII becomes \0, which no value may hold.
        parts = "".join([chr(byte if 31 < byte < 127 else 0) for byte in line]).split("=", 1)
        key = parts[0].strip(" \"'").upper()
        try:
            if len(parts) < 2:
                key = key.split()[0]
                raise ValueError("needs = and a value")
            name = key[9:].lower() if key[8:9] == "_" else ""
            value = _value(name, parts[1].strip())
            if values.setdefault(name, value) != value:
                raise ValueError("is set twice")
        except ValueError as error:
            problems.append("Line %d: %s %s." % (number + 1, key[:24].replace("\0", "?"), error))
    return values, problems


def names_a_network(data: bytes) -> bool:
    """Whether the firmware will try to join Wi-Fi as it starts."""
    for line in data.split(b"\n"):
        key, _, value = line.partition(b"=")
        if key.strip() == b"CIRCUITPY_WIFI_SSID":
            return value.strip()[:1] == b'"' and value.strip()[:2] != b'""'
    return False


def _value(key: str, text: str) -> str | int | None:
    """Convert the text after the = sign, or raise ValueError with the end of a sentence."""
    if text and text[0] in "\"'":
        end = text.find(text[0], 1)
        stray = end < 0 or text[end + 1 :].strip()[:1] not in "#"
        text = text[1:end].strip()
    else:
        text = text.split("#")[0].strip()
        stray = '"' in text
    if stray:
        raise ValueError("needs one pair of quotes")
    word = text.lower()

    if key == "name":
        if 0 < len(text) < 7 and "\0" not in text:
            return text
        raise ValueError("must be 1 to 6 ASCII characters")

    if key in "scl sda reset tx rx button led piezo".split():
        if word == "none" and key in ("led", "piezo", "reset"):
            return None
        word = word.replace("board.", "")
        if word[:1].isalpha() and word != "none":
            if all(c.isalpha() or c.isdigit() or c == "_" for c in word):
                return word.upper()
        raise ValueError("must be a pin name, like GP5")

    if key == "udp_address":
        parts = word.split(".")
        if len(parts) == 4 and all(c.isdigit() and int(c) < 256 for c in parts):
            # Sockets read a leading zero as octal.
            return ".".join([str(int(c)) for c in parts])
        raise ValueError("must be like 192.168.1.255")

    for rule in (
        "link espnow uart udp none",
        "display ssd1306 sh1106 ssd1309",
        "battery aa lipo none",
        "led_kind plain neopixel",
        "led_active high low",
        "button_active low high",
        "address 0x3C 0x3D",
        "rotation 0 180",
        "sweep 200 to 800",
        "sleep 0 to 3600",
        "off 0 to 7200",
        "udp_port 1 to 65535",
    ):
        parts = rule.split()
        if parts.pop(0) != key:
            continue
        if parts[0][0].isalpha():
            if word in parts:
                return word
        else:
            try:
                number = int(word, 16 if word[:2] in ("0x", "3c", "3d") else 10)
            except ValueError:
                number = -1
            low, high = int(parts[0], 0), int(parts[-1], 0)
            if number in (low, high) or (len(parts) > 2 and low < number < high):
                return number
        raise ValueError("must be " + (" " if "to" in parts else " or ").join(parts))
    raise ValueError("is not a setting")
