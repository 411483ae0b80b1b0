"""The LED and the optional piezo. A signal's bits are tenths of a second, lowest first."""

from engine import const

if False:  # for annotations only
    from typing import Any

WON = const(0b10101)
MISSED = const(0b1111111)
TURN = const(0b1)


class Light:
    def __init__(self, pin: "Any", active_low: bool, neopixel: "Any", piezo: "Any") -> None:
        self.pin, self.active_low, self.neopixel, self.piezo = pin, active_low, neopixel, piezo
        self.steady = self.alarm = False  # your turn; link lost
        self.sound = True
        self.bits = self.due = 0
        self._switch(False)

    def _switch(self, lit: bool) -> None:
        self.lit = lit
        if not self.pin:
            return
        if self.neopixel:  # green, red, blue
            bad = self.alarm or self.bits > WON
            colour = b"\0\0\0" if not lit else b"\0\x30\0" if bad else b"\x30\0\0"
            self.neopixel.neopixel_write(self.pin, colour)
        else:
            self.pin.value = lit != self.active_low

    def signal(self, bits: int) -> None:
        self.bits = bits << 1
        self.due = 0
        if self.piezo:
            self.piezo.frequency = 220 if bits == MISSED else 1760

    def step(self, now: int) -> int:
        """Returns when the light may next change."""
        if self.bits and now >= self.due:
            self.bits >>= 1
            self.due = now + 100
            if self.piezo:
                self.piezo.duty_cycle = 32768 * (self.bits & self.sound)
        lit = bool(self.bits & 1 if self.bits else now & 512 if self.alarm else self.steady)
        if lit != self.lit:
            self._switch(lit)
        return self.due if self.bits else now + 250
