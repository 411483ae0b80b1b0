"""What the lamp and the sound say. A signal's bits are tenths of a second, lowest first."""

from engine import const

if False:  # for annotations only
    from handheld.drivers.interfaces import Lamp, Sound

WON = const(0b10101)
MISSED = const(0b1111111)
TURN = const(0b1)
NUDGE = const(0b110011)


class Light:
    def __init__(self, lamp: "Lamp | None", sound: "Sound | None") -> None:
        self.has_lamp, self.has_sound = bool(lamp), bool(sound)
        self.steady = False
        self._lamp, self._sound = lamp, sound
        self._alarm = self._muted = self._lit = False
        self._signal = self._bits = self._due = 0

    def hold(self, steady: bool) -> None:
        """Stay lit, for this player's turn."""
        self.steady = steady

    def warn(self, alarm: bool) -> None:
        """Blink slowly, for a lost link."""
        self._alarm = alarm

    def mute(self, muted: bool) -> None:
        self._muted = muted

    def signal(self, bits: int) -> None:
        self._signal, self._bits, self._due = bits, bits << 1, 0

    def step(self, now: int) -> int:
        """Returns when the light may next change."""
        if self._bits and now >= self._due:
            self._bits >>= 1
            self._due = now + 100
            if self._sound:
                hertz = 220 if self._signal == MISSED else 1760
                self._sound.play(hertz if self._bits & 1 and not self._muted else 0)
        bits = self._bits
        lit = bool(bits & 1 if bits else now & 512 if self._alarm else self.steady)
        if lit != self._lit:
            self._lit = lit
            if self._lamp:
                self._lamp.switch(lit, self._signal == MISSED if bits else self._alarm)
        return self._due if bits else now + 250
