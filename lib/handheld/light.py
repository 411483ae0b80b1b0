"""What the lamp and the sound say. A signal is the lamp's blinks, lowest bit first, and a tune."""

from engine import const
from handheld.tunes import Tunes

if False:  # for annotations only
    from handheld.drivers.interfaces import Lamp, Sound

WON = 0b10101, "ceg-b-"
MISSED = 0b1111, "F-D-C---"
TURN = 0b1, "ea-"
NUDGE = 0b101, "a-..a-"
_BIT_MS = const(170)  # so that it blinks less than three times a second


class Light:
    def __init__(self, lamp: "Lamp | None", sound: "Sound | None") -> None:
        self.has_lamp, self.has_sound = bool(lamp), bool(sound)
        self.tunes = Tunes(sound)
        self.steady = False
        self._lamp = lamp
        self._alarm = self._lit = self._bad = False
        self._bits = self._due = self._rested_at = 0

    def hold(self, steady: bool) -> None:
        """Stay lit, for this player's turn."""
        self.steady = steady

    def warn(self, alarm: bool) -> None:
        """Blink slowly, for a lost link."""
        self._alarm = alarm

    def close(self) -> None:
        if self._lamp:
            self._lamp.close()

    def signal(self, signal: tuple[int, str]) -> None:
        self._bits, self._due, self._bad = signal[0] << 1, 0, signal is MISSED
        self.tunes.play(signal[1])

    def step(self, now: int) -> int:
        """Returns when the light or sound may next change."""
        if self._bits and now >= self._due:
            self._bits >>= 1
            self._due = now + _BIT_MS
        bits = self._bits
        lit = bool(bits & 1 if bits else now & 512 if self._alarm else self.steady)
        wake = self.tunes.step(now)
        if lit != self._lit:
            if now < self._rested_at:
                return min(wake, self._rested_at)
            self._lit, self._rested_at = lit, now + _BIT_MS
            if self._lamp:
                self._lamp.switch(lit, self._bad if bits else self._alarm)
        return min(wake, self._due) if bits else wake
