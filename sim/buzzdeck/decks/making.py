"""From a folder of images to a deck's pictures."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from buzzdeck.decks import images, names
from buzzdeck.decks.deck import Picture
from buzzdeck.decks.lettering import lettered
from buzzdeck.decks.likeness import copies, shortfall
from buzzdeck.decks.sheet import Sprite, count_fault
from buzzdeck.decks.sprites import drawings
from buzzdeck.decks.subject import find_subject
from buzzdeck.errors import UsageError

_LITTER = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r")  # and whatever starts with a dot
_SECOND_BEST = 3  # what each step down a picture's drawings costs, in pixels of likeness
_ROUNDS = 3


def named_files(folder: Path) -> dict[str, Path]:
    """By their pictures' names. It finds every fault that needs no decoding."""
    try:
        entries = sorted(folder.iterdir(), key=lambda path: names.tidied(path.name).casefold())
    except OSError as error:
        raise UsageError(f"cannot read the folder {folder}: {error.strerror}") from None
    visible = [path for path in entries if path.name[0] != "." and path.name.lower() not in _LITTER]
    files = [path for path in visible if not path.is_dir()]
    for path in files:
        images.inspect(path)
    if fault := count_fault(len(files)):
        inner = " (folders inside it are not searched)" * (len(visible) > len(files))
        raise UsageError(f"{folder} has {fault}{inner}")
    named: dict[str, Path] = {}
    for path in files:
        has_suffix = path.suffix.lower() in Image.registered_extensions()
        name = names.tidied(path.stem if has_suffix else path.name)
        if fault := names.name_fault(name) or names.spelling_fault(names.spelling(name)):
            raise UsageError(f"{path}: {fault}; rename the file")
        if twins := [named[each] for each in named if each.casefold() == name.casefold()]:
            raise UsageError(f'{twins[0]} and {path} are both named "{name}"; rename one')
        named[name] = path
    return named


def make_pictures(files: dict[str, Path], letters: bool) -> dict[Picture, Image.Image]:
    """Each with its colour picture. With `letters`, the sprites are the names."""
    tiles, ways, spellings = [], [], {name: names.spelling(name) for name in files}
    for name, path in files.items():
        subject = find_subject(images.read_image(path))
        if not subject:
            raise UsageError(f"{path} is blank; replace it")
        spelt = spellings[name]
        written = lettered(spelt, spellings.values()) if letters or subject.is_writing() else []
        tiles.append(subject.tile())
        ways.append(written or drawings(subject))
    return {
        Picture(name, spellings[name], f"pictures/{number:02}.png", sprite): tile
        for number, name, sprite, tile in zip(itertools.count(1), files, _apart(ways, tiles), tiles)
    }


def _apart(ways: Sequence[Sequence[Sprite]], tiles: Sequence[Image.Image]) -> list[Sprite]:
    """One of each picture's drawings: the first, unless another is much less like the others'.

    Two copies of one image are left alike, since they are the same picture on a phone.
    """
    chosen = [each[0] for each in ways]
    rivals = [set(range(len(ways))) - {at} for at in range(len(ways))]
    for one, other in copies(tiles):
        rivals[one].remove(other)
        rivals[other].remove(one)
    for _, (at, sprites) in itertools.product(range(_ROUNDS), enumerate(ways)):
        costs = [
            _SECOND_BEST * rank + sum(shortfall(sprite, chosen[rival]) for rival in rivals[at])
            for rank, sprite in enumerate(sprites)
        ]
        chosen[at] = sprites[costs.index(min(costs))]
    return chosen
