"""A Feather's fuel gauge, on the display's bus: a MAX17048, or on early ones an LC709203F."""

from engine import const

if False:  # for annotations only
    from typing import Any

_MAX17048 = const(0x36)
_LC709203F = const(0x0B)
_LC_WAKE = b"\x15\x01\x00\x64"  # its power mode, and a CRC-8


class Gauge:
    def __init__(self, i2c: "Any") -> None:
        self._i2c, self._answer = i2c, bytearray(2)

    def millivolts(self) -> int:
        """Raises OSError if neither answers."""
        i2c, answer = self._i2c, self._answer
        if not i2c.try_lock():
            return 0
        try:
            i2c.writeto_then_readfrom(_MAX17048, b"\x02", answer)
            return (answer[0] << 8 | answer[1]) * 5 // 64
        except OSError:
            i2c.writeto(_LC709203F, _LC_WAKE)
            i2c.writeto_then_readfrom(_LC709203F, b"\x09", answer)
            return answer[1] << 8 | answer[0]
        finally:
            i2c.unlock()
