"""Makes the manual's screenshots and the README's GIF, by playing the product."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from firmware.glass import Glass
from PIL import Image
from touching import phone_pictures

from buzzdeck.cli import main as buzzdeck
from buzzdeck.desktop.shell import BACKGROUND, GLASS, PIXEL
from buzzdeck.testing import Handheld, Table

IMAGES = Path(__file__).parents[1] / "docs/img"

# For each picture: the mode, and words that each of its frames has to say.
SCENES = {
    "buzz": ("tower", ["see the match?", "let go on", " s  ", "Wrong: not"]),
    "triplet": ("triplet", ["three alike?", "Which"]),
    "abyssal": ("abyssal", ["Pick a card", "Which way up?", " won: "]),
    "go-shark": ("go-shark", ["Your turn", "wants", "ways up"]),
    "circle": ("circle-share", ["pass it", "From ", "A whole lizard!"]),
    "smash": ("circle-smash", ["combination?", "S M A S H", "safe"]),
    "minimalist": ("minimalist", ["Draw:", "Waiting for", "Total "]),
}


def strip(frames: list[Image.Image], name: str, across: int = 3) -> None:
    rows = -(-len(frames) // across)
    sheet = Image.new("RGB", (136 * min(len(frames), across), 72 * rows), BACKGROUND)
    for index, frame in enumerate(frames):
        x, y = 136 * (index % across) + 4, 72 * (index // across) + 4
        sheet.paste(GLASS, (x - 2, y - 2, x + 130, y + 66))
        sheet.paste(PIXEL, (x, y), frame)
    size = 2 * sheet.width, 2 * sheet.height
    sheet.resize(size, Image.Resampling.NEAREST).quantize(4).save(IMAGES / f"{name}.png")


def scene(mode: str, words: list[str]) -> list[Image.Image]:
    found: dict[str, Image.Image] = {}
    for seed in range(20):
        table = Table(1, seed=seed)
        table.start(mode, players=3)
        table[0].autoplay("middling")
        while "Play again" not in table[0].text():
            table.advance(450)
            unit = table._rig.units[0]
            sweeping = getattr(getattr(unit.page, "race", None), "cursor", 0) >= 0
            still = not unit.app.canvas.motion._cues
            for each in words:
                plain = sweeping if "let go" in each else not unit.button.pressed
                if each in table[0].text() and plain and still:
                    found.setdefault(each, table[0].image())
            if len(found) == len(words):
                return [found[each] for each in words]
    raise SystemExit(f"{mode} never showed {set(words) - set(found)}")


def menus() -> list[Image.Image]:
    table, frames = Table(3), []

    def after(action: Callable[..., Any], argument: Any, handheld: int = 0) -> None:
        action(argument)
        table.advance(600)
        frames.append(table[handheld].image())

    after(table[0].choose, "New table", 1)
    after(lambda _: table.gather(), None)
    after(table[0].choose, "Choose a game")
    after(table[0].choose, "Hot Potato")
    table[0].choose("Start")
    table.advance(500)
    after(lambda _: table.play_out(), None)
    table[0].choose("Play again")
    table.split(0)
    after(table.advance, 5000)
    return frames


def guests() -> list[Image.Image]:
    table, frames = Table(3), []
    leader, guest, late = table

    def keep(handheld: Handheld) -> None:
        table.advance(400)
        frames.append(handheld.image())

    late.power_off()
    leader.choose("New table")
    table.wait_for("Join table", 1)
    guest.choose("Join table")
    leader.choose("Choose a game")
    keep(guest)
    for row in ("Tower", "Players", "3", "Start"):
        leader.choose(row)
    guest.tap()
    keep(guest)
    keep(leader)
    guest.hold()
    late.power_on()
    table.wait_for("Join table", 2)
    late.choose("Join table")
    keep(late)
    late.hold()
    late.choose("Ask to play")
    table.wait_for("won it!")
    leader.hold(1100)
    keep(leader)
    leader.choose("Run the table")
    keep(leader)
    return frames


def awards() -> list[Image.Image]:
    frames = []
    for mode in ("tower", "circle-simple"):
        table = Table(1, seed=2)
        table.start(mode, players=3, bots="easy")
        table[0].autoplay("sharp")
        table.wait_for("won!", limit_ms=900_000)
        table.advance(3300)
        frames.append(table[0].image())
    table = Table(1)
    for row in ("Time trial", "Tower"):
        table[0].choose(row)
    for _ in range(8):
        table.wait_for("see the match?")
        table.advance(3500)
        glass = Glass()
        glass.frame[:] = table._rig.units[0].app.canvas.frame
        table[0].hold(350 + 300 * glass.matching_place())
    table.wait_for("A new best!")
    table.advance(300)
    return [*frames, table[0].image()]


def colour_screens() -> None:
    sheet = Image.new("RGB", (590, 190), BACKGROUND)
    for board, corner in (("m5stack_stick_c_plus2", (10, 27)), ("lilygo_tdisplay_s3", (260, 10))):
        table = Table(1, board=board)
        table.start("tower")
        table.wait_for("see the match?")
        screen: Any = table._rig.units[0].oled
        sheet.paste(screen.glass(), corner)
    sheet.quantize(4).save(IMAGES / "colour-screens.png")


def tutorial() -> None:
    with tempfile.TemporaryDirectory() as folder:
        buzzdeck(["new", "raft", "--out", folder])
        table, frames = Table(2, seed=4, packs=[folder]), []
        table.start("raft", players=5)
        for words in ("Load a crate", "hold: load"):
            table.wait_for(words)
            frames.append(table[0].image())
        table[0].hold()
        frames.append(table[0].image())
        for handheld in table:
            handheld.autoplay()
        news = []
        for words in ("Floats!", "Sinks!"):
            table.wait_for(words, limit_ms=120_000)
            table.advance(200)
            news.append(table[0].image())
        strip(frames, "raft-turn")
        strip(news, "raft-news")
        phone_pictures.tutorial(IMAGES, Path(folder))


def quiz() -> list[Image.Image]:
    table = Table(2, packs=["quizmaster"])
    table.start("quizmaster", players=8)
    rows: tuple[list[Image.Image], ...] = [], []

    def see(handheld: int, words: str) -> None:
        table.wait_for(words, handheld)
        table.advance(100)
        rows[handheld].append(table[handheld].image())

    see(0, "I am the quizmaster")
    table[0].hold()
    table.wait_for("Go on to question")
    table[0].hold()
    see(0, "then arm")
    table[1].tap()
    see(1, "Too soon!")
    table.wait_for("do not press yet", 1)
    table[0].hold()
    see(1, "B U Z Z")
    table[1].tap()
    table.advance(6000)
    table[0].tap()
    table[0].hold()
    see(0, "right")
    see(1, "answers")
    return rows[0] + rows[1]


if __name__ == "__main__":
    strip(menus(), "menus")
    strip(guests(), "guests")
    strip(awards(), "awards")
    strip(quiz(), "quiz")
    colour_screens()
    tutorial()
    phone_pictures.make(IMAGES)
    phone_pictures.quiz(IMAGES, IMAGES.parents[1] / "examples/questions/sample.csv")
    phone_pictures.deck(IMAGES)
    for name, (mode, words) in SCENES.items():
        strip(scene(mode, words), name, 2 if len(words) == 4 else 3)
    buzzdeck(["sim", "tower", "--players=3", "--level=sharp", f"--gif={IMAGES / 'tower.gif'}"])
