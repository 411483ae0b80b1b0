"""A Heltec's battery voltage, through a divider that a pin switches on."""

import time

import analogio
import board
import digitalio


class HeltecDivider:
    """Its gate opens low up to revision 3.1, and high from 3.2."""

    def __init__(self) -> None:
        self._level = analogio.AnalogIn(board.BAT_ADC)
        self._gate = digitalio.DigitalInOut(board.IO37)
        readings = []
        for high in (False, True):
            self._gate.switch_to_output(high)
            time.sleep(0.01)
            readings.append(self.millivolts())
        self._gate.value = readings[1] > readings[0]

    def millivolts(self) -> int:
        return int((self._level.value >> 4) * 16170 // 4096)  # 3.3 V, by 390 and 100 kilohms
