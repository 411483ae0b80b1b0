"""Runs the whole app on the VM from a tape (see ../tape.py).

One class stands in for every native module, to keep its own cost small. It allocates what the
real ones do: the tile grid, the bitmap, the key queue and the radio's buffer.
"""

# mypy: disable-error-code="attr-defined, assignment"

import gc
import sys

import micropython

tape = open("tape", "rb")
cell = bytearray(1)
sent = [0]


def read(size: int = 4) -> int:
    value = 0
    for _ in range(size):
        tape.readinto(cell)
        value = value << 8 | cell[0]
    return value


class Native:
    board_id = "adafruit_feather_esp32s3_4mbflash_2mbpsram"
    uid = tape.read(8)
    nvm = bytearray(b"\xff" * 104)
    ticks_ms = read
    urandom = tape.read

    def __init__(self, *_: object, **named: int) -> None:
        self.bus = self.events = self.peers = self.msg = self
        size = 2048 if "tile_width" in named else 384 if "interval" in named else 0
        self.data = bytearray(named.get("buffer_size", 256 if _[:1] == (256,) else size))

    def __getitem__(self, index: int) -> int:
        return self.data[index]

    def __setitem__(self, index: int, value: int) -> None:
        if index < len(self.data):
            self.data[index] = value

    def refresh(self, _: object = None) -> bool:
        return True

    append = switch_to_output = try_lock = unlock = refresh

    def scan(self) -> list[int]:
        return [0x3C]

    def get_into(self, event: "Native") -> bool:
        kind = read(1)
        if kind:
            event.pressed, event.timestamp = kind == 2, read()
        return kind > 0

    def read(self) -> "Native | None":
        size = read(1)
        if not size:
            return None
        micropython.heap_lock()
        locked = micropython.heap_unlock()  # returns the depth that is left
        if locked:  # the firmware allocates each packet, and that is not ours to count
            micropython.heap_unlock()
        self.msg = tape.read(size)
        if locked:
            micropython.heap_lock()
        return self

    def send(self, packet: memoryview, peer: object) -> None:
        if peer:
            sent[0] = (sent[0] * 31 + (packet[-2] << 8 | packet[-1])) % 1000003


for name in (
    "SCL SDA D5 LED cpu I2C Bitmap Palette Group TileGrid release_displays BusDisplay "
    "I2CDisplayBus DigitalInOut Keys Event ESPNow Peer"
).split():
    setattr(Native, name, Native)
for name in (
    "board busio digitalio displayio busdisplay i2cdisplaybus keypad espnow microcontroller "
    "supervisor os"
).split():
    sys.modules[name] = Native


def main(lock: bool) -> None:
    gc.collect()
    print("harness", gc.mem_alloc())
    app = __import__("code").boot()
    while kind := read(1):
        if kind == 3:
            gc.collect()
            print("live", gc.mem_alloc())
        elif kind == 2 and lock:
            micropython.heap_lock()  # any allocation now raises MemoryError
            app.step(read())
            micropython.heap_unlock()
        else:
            app.step(read())
    print(sent[0], app.node.shown.state.hex(), sum(app.canvas.frame))
