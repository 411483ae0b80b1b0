"""The docs' pictures of phones and the big screen, taken at a real party."""

import contextlib
import io
import os
import tempfile
from pathlib import Path

from browsers.venue import chromium
from PIL import Image, ImageDraw

from touching.inspection import Inspection
from touching.occasions import start
from touching.room import Room
from touching.viewers import Guest, Viewer

_PHONE = (360, 720)
_BEZEL, _GAP, _CORNER = 10, 20, 30
_GAMES = {
    "triplet": "play race",
    "abyssal": "play turn",
    "circle-share": "play turn",
    "minimalist": "play turn",
}


class _NoInspection(Inspection):
    def is_new(self, viewer: Viewer) -> bool:
        return False

    def note_layout(self, viewer: Viewer) -> None:
        pass


def _framed(viewer: Viewer) -> Image.Image:
    shot = Image.open(io.BytesIO(viewer.page.screenshot()))
    frame = Image.new("RGBA", (shot.width + 2 * _BEZEL, shot.height + 2 * _BEZEL))
    ImageDraw.Draw(frame).rounded_rectangle(((0, 0), frame.size), _CORNER, "#0b0d12")
    glass = Image.new("1", shot.size)
    ImageDraw.Draw(glass).rounded_rectangle(((0, 0), shot.size), _CORNER - _BEZEL, 1)
    frame.paste(shot, (_BEZEL, _BEZEL), glass)
    return frame


def _save_row(frames: list[Image.Image], path: Path) -> None:
    sheet = Image.new("RGBA", (sum(each.width + _GAP for each in frames) - _GAP, frames[0].height))
    left = 0
    for frame in frames:
        sheet.paste(frame, (left, 0))
        left += frame.width + _GAP
    sheet.save(path, optimize=True)


def _race(room: Room) -> list[Image.Image]:
    left, right = (room.admit(Guest(room.browser, name, name, _PHONE)) for name in ("Red", "Blue"))
    start(room, left, "tower", players=5)
    room.play_until(lambda: len(room.states) > 6 and left.kind.startswith("play news"))
    room.until(
        lambda: room.tv.kind == "match table" and left.kind == right.kind == "play race", "a race"
    )
    with room.held():
        return [_framed(viewer) for viewer in (left, room.tv, right)]


def _game(room: Room, mode: str) -> Image.Image:
    guest = room.admit(Guest(room.browser, "Red", "Red", _PHONE))
    start(room, guest, mode, players=4)
    room.play_until(
        lambda: guest.kind == _GAMES[mode] and (guest.seen["hand"] or guest.seen["cards"])
    )
    with room.held():
        return _framed(guest)


def tutorial(folder: Path, pack: Path) -> None:
    """The game of `buzzdeck new raft`: a turn, the big screen, and the news."""
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        os.environ["BUZZDECK_DATA"] = data
        with contextlib.closing(Room(browser, _NoInspection(folder), f"--pack={pack}")) as room:
            guest = room.admit(Guest(browser, "Red", "Red", _PHONE))
            room.choose(guest, "Choose a game", "Raft", "Players", "8", "Start")
            room.reach(guest, "play turn")
            with room.held():
                turn = _framed(guest)
            room.choose(guest, "crate of", "Load the")
            room.until(lambda: all(each.says(": it ") for each in room.viewers), "news", False)
            with room.held():
                _save_row([turn, _framed(room.tv), _framed(guest)], folder / "raft-phones.png")


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        os.environ["BUZZDECK_DATA"] = data
        with contextlib.closing(Room(browser, _NoInspection(folder))) as room:
            _save_row(_race(room), folder / "phones.png")
        frames = []
        for mode in _GAMES:
            with contextlib.closing(Room(browser, _NoInspection(folder))) as room:
                frames.append(_game(room, mode))
        _save_row(frames, folder / "phone-games.png")
