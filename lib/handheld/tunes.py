"""The one way to play a tune, which is a string with a character for each twelfth of a second.

C to B are an octave, and c to b the one above. A dash holds a note, and a dot is a rest.
"""

from engine import const

if False:  # for annotations only
    from handheld.drivers.interfaces import Sound

_BEAT_MS = const(83)
_HOLD = const(45)  # a dash
_NOTES = b"CDEFGABcdefgab"
_HERTZ = (523, 587, 659, 698, 784, 880, 988)


class Tunes:
    def __init__(self, sound: "Sound | None") -> None:
        self._sound = sound
        self._muted = False
        self._notes = b""
        self._began = self._hertz = 0

    def mute(self, muted: bool) -> None:
        self._muted = muted

    def play(self, tune: str) -> None:
        """In place of any that is playing."""
        if self._sound:
            self._notes, self._began = tune.encode() + b".", -1

    def step(self, now: int) -> int:
        """Returns when the sound may next change. A late note is dropped."""
        notes = self._notes
        if not (notes and self._sound):
            return now + 250
        if self._began < 0:
            self._began = now
        beat = min((now - self._began) // _BEAT_MS, len(notes) - 1)
        if notes[beat] != _HOLD or self._muted:
            note = -1 if self._muted else _NOTES.find(notes[beat : beat + 1])
            hertz = 0 if note < 0 else _HERTZ[note % 7] << note // 7
            if hertz != self._hertz:
                self._hertz = hertz
                self._sound.play(hertz)
        if beat == len(notes) - 1:
            self._notes = b""
        return self._began + (beat + 1) * _BEAT_MS
