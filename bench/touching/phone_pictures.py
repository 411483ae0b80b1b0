"""The docs' pictures of phones and the big screen, taken at a real party."""

import contextlib
import io
import os
import tempfile
from pathlib import Path

from browsers.venue import chromium
from PIL import Image, ImageDraw

from buzzdeck.cli import main as buzzdeck
from buzzdeck.decks.sheet import EASY_COUNT
from buzzdeck.describe.picture_names import NAMES
from buzzdeck.web import art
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


def _row(frames: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGBA", (sum(each.width + _GAP for each in frames) - _GAP, frames[0].height))
    left = 0
    for frame in frames:
        sheet.paste(frame, (left, 0))
        left += frame.width + _GAP
    return sheet


def _save_row(frames: list[Image.Image], path: Path) -> None:
    _row(frames).save(path, optimize=True)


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


def _shrunk(image: Image.Image, width: int) -> Image.Image:
    return image.resize((width, image.height * width // image.width), Image.Resampling.LANCZOS)


def quiz(folder: Path, questions: Path) -> None:
    """The host's page and the big screen, with two contestants in line."""
    with tempfile.TemporaryDirectory() as data, chromium() as browser:
        os.environ["BUZZDECK_DATA"] = data
        inspection = _NoInspection(folder)
        with contextlib.closing(Room(browser, inspection, f"--questions={questions}")) as room:
            host = Viewer("host", browser.new_page(viewport={"width": 1280, "height": 720}))
            host.page.goto(room.party.links["host"])
            host.page.get_by_text("Nobody has joined").wait_for()
            guests = [room.admit(Guest(browser, name, name, _PHONE)) for name in ("Red", "Blue")]
            host.page.get_by_text("Red and Blue").wait_for()
            for label in ("Start the quiz", "Ask question 1", "Arm the buzzers"):
                host.page.get_by_role("button", name=label).click()
            for guest in guests:
                guest.page.get_by_role("button", name="Buzz!").wait_for()
                guest.page.wait_for_timeout(400)
                room.choose(guest, "Buzz!")
            room.tv.page.locator("#line", has_text="Blue").wait_for()
            frames = [_shrunk(_framed(viewer), 560) for viewer in (host, room.tv)]
            _row(frames).quantize().save(folder / "quiz-host.png", optimize=True)


def deck(folder: Path) -> None:
    """The top of the preview of a deck, which is made from our own drawings."""
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        images, pack = Path(scratch, "images"), Path(scratch, "pack")
        page = browser.new_page(viewport={"width": 256, "height": 256})
        page.set_content(f"<svg width=240 height=240><use/></svg>{art.sheet().decode()}")
        for number, name in enumerate(NAMES[:EASY_COUNT]):
            link = f"#art-picture-{number}"
            page.locator("use").first.evaluate("(use, to) => use.href.baseVal = to", link)
            page.screenshot(path=images / f"{name}.png", omit_background=True)
        buzzdeck(["deck", str(images), "--out", str(pack)])
        preview = Image.open(pack / "preview.png")
        _shrunk(preview.crop((0, 0, preview.width, 466)), 773).quantize(128).save(
            folder / "deck.png"
        )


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
