"""Starts an SSD1309, the controller of 2.42-inch panels. It has no charge pump to switch on."""

from busdisplay import BusDisplay

if False:  # for annotations only
    from typing import Any

# Each is a command, how many arguments it has, and those.
_START = (
    b"\xfd\x01\x12"  # unlock
    b"\xae\x00"  # off
    b"\x20\x01\x00"  # address by window
    b"\xa8\x01\x3f"  # 64 rows
    b"\xa1\x00\xc8\x00\xa6\x00"  # the usual way up, and not inverted
    b"\xda\x01\x12"  # how the rows are wired
    b"\xd5\x01\xa0"  # clock
    b"\xd9\x01\x82"  # pre-charge
    b"\xdb\x01\x34"  # deselect level
    b"\x81\x01\xff"  # contrast
    b"\xaf\x00"  # on
)


def start_ssd1309(bus: "Any", shape: dict) -> "Any":
    return BusDisplay(
        bus,
        _START,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=0x21,
        set_row_command=0x22,
        data_as_commands=True,
        single_byte_bounds=True,
        **shape,
    )
