"""The button, read once a step, for Blinka, whose `keypad` has no timestamps."""

import digitalio
from adafruit_ticks import ticks_ms


class PolledButton:
    def __init__(self, pin: object) -> None:
        self.pin = digitalio.DigitalInOut(pin)
        self.pin.switch_to_input(pull=digitalio.Pull.UP)
        self.pressed = False
        self.ticks = 0

    def waiting(self) -> bool:
        return bool(self.pin.value == self.pressed)  # the pin is low while pressed

    def read(self) -> bool:
        if not self.waiting():
            return False
        self.pressed, self.ticks = not self.pressed, ticks_ms()
        return True
