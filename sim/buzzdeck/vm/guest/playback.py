"""Runs the whole app on the VM from a tape (see ../tape.py).

One class stands in for every native module, to keep its own cost small. It allocates what the
real ones do: the key queue, the radio's buffer, and an ESP32's 8 KiB for each use of its nvm.
"""

# mypy: disable-error-code="attr-defined, assignment"

import gc
import sys
from binascii import crc32

tape = open(0, "rb")  # standard input, as wasmtime hands each read of a file to another thread
cell = bytearray(1)
totals = [0, 0, 0]  # checksums of its packets, saves and pixels


def read(size: int = 4) -> int:
    value = 0
    for _ in range(size):
        tape.readinto(cell)
        value = value << 8 | cell[0]
    return value


class Native:
    board_id = "adafruit_feather_esp32s3_4mbflash_2mbpsram"
    uid = tape.read(8)
    ticks_ms = read
    urandom = tape.read

    def __init__(self, *_: object, **named: int) -> None:
        self.bus = self.events = self.peers = self.msg = self
        self.data = bytearray(named.get("buffer_size", 384 if "interval" in named else 0))

    def __getitem__(self, part: slice) -> bytearray:
        return bytearray(8192)[part]

    def __setitem__(self, part: slice, data: bytes) -> None:
        bytearray(8192)[part] = data
        totals[1] = crc32(data, totals[1])

    def __len__(self) -> int:
        return read(1)

    def __bool__(self) -> bool:
        return True

    def writeto(self, address: int, data: bytes) -> None:
        totals[2] = crc32(data, totals[2])

    def append(self, *_: object) -> bool:
        return True

    switch_to_output = try_lock = unlock = feed = append

    @staticmethod
    def writeto_then_readfrom(address: int, register: bytes, answer: bytearray) -> None:
        answer[:] = b"\xd2\x00"  # the charger's 4.2 V

    def scan(self) -> list[int]:
        return [0x3C]

    def get_into(self, event: "Native") -> bool:
        kind = read(1)
        if kind:
            event.pressed, event.timestamp = kind == 2, read()
        return kind > 0

    def read(self) -> "Native":
        self.msg = tape.read(read(1))
        return self

    def send(self, packet: bytes, peer: object) -> None:
        if peer:
            totals[0] = crc32(packet[-4:], totals[0])


for name in (
    "SCL SDA D5 LED cpu I2C release_displays BusDisplay I2CDisplayBus DigitalInOut Keys Event "
    "ESPNow Peer WatchDogMode RESET ResetReason WATCHDOG neopixel_write"
).split():
    setattr(Native, name, Native)
Native.nvm = Native.watchdog = Native.runtime = Native()
Native.reset_reason = Native.usb_connected = Native.serial_bytes_available = None
for name in (
    "board busio digitalio displayio busdisplay i2cdisplaybus keypad espnow microcontroller "
    "supervisor os watchdog neopixel_write"
).split():
    sys.modules[name] = Native


def main(marks: int = 0) -> None:
    """With `marks`, it stops at that mark, and instructions are being counted between each pair.

    The collector and the search for free memory cost a board something else, so they are kept
    out of the count: nothing is collected, and there is a clear stretch at the start of the heap.
    """
    gc.collect()
    print("harness", gc.mem_alloc())
    stretches = [bytearray(200_000) for _ in range(marks + 1 >> 1)]
    counting = False
    Native.collect = lambda: counting or gc.collect()
    sys.modules["gc"] = Native  # which counts no memory, as in the simulator
    app = __import__("code").boot()
    while kind := read(1):
        if kind == 1:
            app.step(read())
        elif kind == 2:
            gc.collect()
            print("live", gc.mem_alloc())
        else:
            counting, marks = not counting, marks - 1
            if counting:
                stretches.pop()
                gc.collect()
            if not marks:
                return
    print(*totals)
