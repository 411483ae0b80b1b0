"""A Pico's battery voltage, through its own divider and an analogue pin."""

import analogio
import board
import digitalio

from engine import const

_DIODE_MV = const(300)  # between the battery and VSYS


class PicoDivider:
    def __init__(self) -> None:
        self._level = analogio.AnalogIn(board.VOLTAGE_MONITOR)
        self._on_usb = digitalio.DigitalInOut(board.VBUS_SENSE)

    def millivolts(self) -> int:
        return 0 if self._on_usb.value else (self._level.value >> 4) * 9900 // 4096 + _DIODE_MV
