"""An LED, plain or NeoPixel."""

import digitalio


class Led:
    def __init__(self, pin: object, active_low: bool, neopixel: bool) -> None:
        self.pin = digitalio.DigitalInOut(pin)
        self.pin.switch_to_output()
        self._active_low, self._neopixel = active_low, neopixel
        self.switch(False, False)

    def close(self) -> None:
        self.pin.deinit()

    def switch(self, lit: bool, bad: bool) -> None:
        if self._neopixel:
            from neopixel_write import neopixel_write

            green_red_blue = b"\0\0\0" if not lit else b"\0\x30\0" if bad else b"\x30\0\0"
            neopixel_write(self.pin, green_red_blue)
        else:
            self.pin.value = lit != self._active_low
