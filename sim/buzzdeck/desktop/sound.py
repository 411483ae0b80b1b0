"""Plays the first few handhelds' piezos on the computer's speaker."""

import array

import pygame

_RATE = 44100
_LEVEL = 1800  # of 32767: a square wave is loud


class Loudspeaker:
    """On a computer with no sound, it is silent."""

    def __init__(self, voices: int) -> None:
        self._muted = False
        self._playing = [0] * voices
        self._tones: dict[int, pygame.Sound] = {}
        try:
            pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
            self.works = True
        except (pygame.error, NotImplementedError):
            self.works = False

    def toggle_mute(self) -> None:
        self._muted = not self._muted

    def _tone(self, hertz: int) -> pygame.Sound:
        """A second of it, which is whole waves, and so loops with no click."""
        if hertz not in self._tones:
            wave = (-_LEVEL if 2 * hertz * at // _RATE % 2 else _LEVEL for at in range(_RATE))
            self._tones[hertz] = pygame.Sound(buffer=array.array("h", wave))
        return self._tones[hertz]

    def follow(self, pitches: list[int]) -> None:
        for voice, (before, pitch) in enumerate(zip(self._playing, pitches)):
            hertz = pitch * (self.works and not self._muted)
            if hertz != before:
                self._playing[voice] = hertz
                if hertz:
                    pygame.Channel(voice).play(self._tone(hertz), loops=-1)
                else:
                    pygame.Channel(voice).stop()
