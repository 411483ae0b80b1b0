"""What this computer offers: a folder for saves, and perhaps a desktop."""

import os
import sys
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("BUZZDECK_DATA") or platformdirs.user_data_dir("buzzdeck", False))


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, names))
