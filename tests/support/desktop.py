"""A virtual desktop, and `buzzdeck play` on it, driven by real key events."""

import os
import subprocess
import sys
import time

from PIL import ImageGrab

from buzzdeck.desktop.shell import PIXEL, Layout


class Desktop:
    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.display = ":" + self.server.stdout.readline().decode().strip()
        self.env = os.environ | {"DISPLAY": self.display, "SDL_VIDEODRIVER": "x11"}
        self.env |= {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_WINDOW_POS": "0,0"}
        self.programs = []

    def start(self, command):
        program = subprocess.Popen(
            [sys.executable, "-P", "-m", "buzzdeck", *command.split()],
            env=self.env,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.programs.append(program)
        return program

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=60)

    def focus(self):
        self.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")

    def screen(self, count, scale, index=0):
        """One handheld's 128x64 pixels, read back off the desktop."""
        x, y = Layout(count, scale).corner(index)
        box = (x + 10 * scale, y + 11 * scale, x + 138 * scale, y + 75 * scale)
        shot = ImageGrab.grab(box, xdisplay=self.display).resize((128, 64), 0)
        return shot.getchannel("G").point(lambda green: 255 * (green == PIXEL[1])).convert("1")

    def close(self):
        for process in (*self.programs, self.server):
            process.kill()
            process.communicate()


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
