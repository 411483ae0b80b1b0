"""The window: handhelds side by side, in real time, with a key or gamepad button each."""

import os
import time
from collections.abc import Callable

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from buzzdeck.desktop.film import pixels
from buzzdeck.desktop.shell import BACKGROUND, Face, Layout
from buzzdeck.desktop.sound import Loudspeaker
from buzzdeck.hardware.unit import Unit
from buzzdeck.places import has_display
from buzzdeck.rig import Rig

# Far apart on the keyboard, so that two or three players have elbow room.
KEYS = ("space", "return", "q", "p", "z", "m", "t", "b")
_FOOTER = 26
_MARGIN = 28
_QUIET, _ALARM = (170, 176, 190), (255, 150, 140)
_MOST_CATCH_UP_MS = 250


def has_desktop() -> bool:
    if not has_display():
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


class Window:
    """The first `humans` handhelds have keys. The others' hands are covered if they are secret."""

    def __init__(self, rig: Rig, humans: int) -> None:
        self.humans = humans
        for part in (pygame.display, pygame.font, pygame.joystick):
            part.init()
        pygame.display.set_caption("Buzzdeck")
        self.keys = {pygame.key.key_code(name): index for index, name in enumerate(KEYS[:humans])}
        self.pads: dict[int, pygame.joystick.JoystickType] = {}
        self.signs: dict[int, tuple] = {}
        self.peeking, self.clicked = False, -1
        self.loudspeaker = Loudspeaker(max(humans, 1))
        self.show(rig)

    def show(self, rig: Rig) -> None:
        """These handhelds, in place of any others."""
        self.rig, self.halted = rig, False
        width, height = pygame.display.get_desktop_sizes()[0]
        layouts = [Layout(len(rig.units), scale) for scale in (5, 4, 3, 2, 1)]
        fitting = [
            each for each in layouts if each.size[0] <= width and each.size[1] < height - 100
        ]
        self.layout = (fitting or layouts[-1:])[0]
        self.surface = pygame.display.set_mode((self.layout.size[0], self.layout.size[1] + _FOOTER))
        self.signs.clear()
        self._draw_footer()

    def halt(self, problem: str, remedy: str) -> None:
        """Stop the handhelds, and say why in their place, until `show`."""
        self.halted = True
        self.surface.fill(BACKGROUND)
        top, room = _MARGIN, self.layout.size[0] - 2 * _MARGIN
        for words, colour in ((problem, _ALARM), (remedy + " Esc quits.", _QUIET)):
            text = pygame.font.Font(None, 30).render(words, True, colour, None, room)
            top = self.surface.blit(text, (_MARGIN, top)).bottom + _MARGIN
        self.loudspeaker.follow([0] * len(self.rig.units))

    def _draw_footer(self) -> None:
        words = ["Tap: next", "Hold: choose"] * bool(self.humans)
        words += ["Tab key: peek at the bots"] * (0 < self.humans < len(self.rig.units))
        words += ["S: sound"] * self.loudspeaker.works + ["Esc: quit"]
        text = pygame.font.Font(None, 22).render("      ".join(words), True, _QUIET)
        self.surface.fill(BACKGROUND)
        middle = self.layout.size[0] // 2, self.layout.size[1] + _FOOTER // 2 - 2
        self.surface.blit(text, text.get_rect(center=middle))

    def _handheld_of(self, event: pygame.Event) -> int:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self.keys.get(event.key, -1)
        pads = list(self.pads)
        return pads.index(event.instance_id) if event.instance_id in pads[: self.humans] else -1

    def _push(self, index: int, down: bool) -> None:
        if 0 <= index < self.humans and not self.halted:
            self.rig.units[index].button.set(down)
            self.rig.clock.advance(2)  # or a press and release in one batch would miss the key scan

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether to go on."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type in (pygame.KEYDOWN, pygame.JOYBUTTONDOWN)
            key = getattr(event, "key", None)
            self.peeking ^= down and key == pygame.K_TAB
            if down and key == pygame.K_s:
                self.loudspeaker.toggle_mute()
            self._push(self._handheld_of(event), down)
            return key != pygame.K_ESCAPE
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.clicked = self.layout.button_at(*event.pos)
            self._push(self.clicked, True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._push(self.clicked, False)
        elif event.type == pygame.JOYDEVICEADDED:
            pad = pygame.Joystick(event.device_index)
            self.pads[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self.pads.pop(event.instance_id, None)
        elif event.type == pygame.WINDOWEXPOSED:
            self.signs.clear()
        return event.type != pygame.QUIT

    def _caption(self, index: int) -> str:
        if index >= self.humans:
            return "bot" if self.humans else f"P{index + 1}"
        key = KEYS[index].upper().replace("RETURN", "ENTER")
        return f"{key} or pad {index + 1}" if index < len(self.pads) else f"key: {key}"

    def _covered(self, unit: Unit) -> bool:
        if not 0 < self.humans <= unit.index or self.peeking:
            return False
        return unit.page_name == "play" and not hasattr(unit.page.screen.view, "faces")

    def paint(self) -> None:
        changed = False
        for index, unit in enumerate(self.rig.units):
            covered, caption = self._covered(unit), self._caption(index)
            # A covered bot's taps and light would give its cards away too.
            sign = (
                (0, False, False) if covered else (unit.frames, unit.lamp.lit, unit.button.pressed)
            )
            if self.signs.get(index) != (sign, caption):
                self.signs[index], changed = (sign, caption), True
                cover = "This hand is secret.\nTab shows it." * covered
                image = self.layout.draw(index, Face(pixels(unit), *sign[1:], caption, cover))
                surface = pygame.image.frombuffer(image.tobytes(), image.size, "RGB")
                self.surface.blit(surface, self.layout.corner(index))
        if changed:
            pygame.display.flip()

    def run(self, done: Callable[[], bool]) -> None:
        try:
            self.follow(done)
        finally:
            self.close()

    def follow(self, done: Callable[[], bool]) -> bool:
        """Keep time with the handhelds until `done`. Returns False if the player quits first."""
        last = time.perf_counter()
        while not done():
            # Waiting on the event queue, not the frame, times a press to about a millisecond.
            events = [pygame.event.wait(100 if self.halted else 5), *pygame.event.get()]
            now = time.perf_counter()
            elapsed, last = 1000 * (now - last), now
            if not self.halted:
                self.rig.clock.advance(min(elapsed, _MOST_CATCH_UP_MS))
            if not all(map(self.handle, events)):
                return False
            if self.halted:
                pygame.display.flip()
            else:
                self.paint()
                self.loudspeaker.follow([unit.speaker.hertz for unit in self.rig.units])
        return True

    def close(self) -> None:
        pygame.quit()
