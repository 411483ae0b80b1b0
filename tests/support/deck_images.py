"""Folders of images for `buzzdeck deck`, drawn from our own sprites."""

from PIL import Image, ImageOps

from buzzdeck import cli
from buzzdeck.decks.deck import read_deck
from buzzdeck.decks.likeness import as_image
from buzzdeck.packs.pack import read_pack
from handheld.art.pictures import NAMES, SHEET

OURS = {
    name: tuple(
        "".join(".#"[SHEET[2 + 22 * at + y // 8 * 11 + x] >> y % 8 & 1] for x in range(11))
        for y in range(11)
    )
    for at, name in enumerate(NAMES.split(","))
}


def ink(name, scale=6):
    """White on black, with a margin."""
    sprite = as_image(OURS[name]).resize((11 * scale,) * 2, Image.Resampling.NEAREST)
    return ImageOps.expand(sprite, (16, 8, 32, 8))


def folder_of(folder, count, names=()):
    """The first pictures take these names. The rest have ours, in capitals and small letters."""
    folder.mkdir()
    for at, own in enumerate((list(OURS) + ["sun"])[:count]):
        name = names[at] if at < len(names) else own.title() + "2" * (at == 57)
        ImageOps.colorize(ink(own), "white", "red").save(folder / f"{name}.png")
    return folder


def make(folder, out, *flags):
    return cli.main(["deck", str(folder), "--out", str(out), *flags])


def pictures_of(pack):
    return {picture.name: picture for picture in read_deck(read_pack(pack))}
