"""Makes the manual's screenshots and the README's GIF, by playing the product."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from buzzdeck.cli import main as buzzdeck
from buzzdeck.desktop.shell import BACKGROUND, GLASS, PIXEL
from buzzdeck.testing import Table

IMAGES = Path(__file__).parents[1] / "docs/img"

# For each picture: the mode, and words that each of its frames has to say.
SCENES = {
    "buzz": ("tower", ["see the match?", "let go on", "You won it!"]),
    "triplet": ("triplet", ["three alike?", "Which"]),
    "abyssal": ("abyssal", ["Pick a card", "Which way up?", " won: "]),
    "go-shark": ("go-shark", ["Your turn", "wants", "ways up"]),
    "circle": ("circle-share", ["pass it", "From ", "A whole lizard!"]),
    "smash": ("circle-smash", ["combination?", "S M A S H", "smashed!"]),
    "minimalist": ("minimalist", ["Draw:", "Discard 2", "Totals"]),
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
        table[0].autoplay("sharp")
        while "Play again" not in table[0].text():
            table.advance(450)
            app: Any = table._units[0].app
            sweeping = getattr(getattr(app.page, "control", None), "cursor", 0) >= 0
            for each in words:
                if each in table[0].text() and not app.bar and (sweeping or "let go" not in each):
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
    after(lambda _: table.play_out(), None)
    table.split(0)
    after(table.advance, 5000)
    return frames


if __name__ == "__main__":
    strip(menus(), "menus")
    for name, (mode, words) in SCENES.items():
        strip(scene(mode, words), name)
    buzzdeck(["sim", "tower", "--players=3", "--level=sharp", f"--gif={IMAGES / 'tower.gif'}"])
