"""`buzzdeck deck`."""

import argparse
import io
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from buzzdeck.errors import UsageError
from buzzdeck.packs.pack import MANIFEST

if TYPE_CHECKING:
    from PIL import Image

_PREVIEW = "preview.png"


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "make a deck for the picture games from 31 or 57 images"
    parser = subparsers.add_parser("deck", help=text, description=text + ".")
    add = parser.add_argument
    add("folder", metavar="DIR", help="the images, each named as its picture is to be")
    add("--out", metavar="PACK", required=True, help="the pack's folder: new, or from a run before")
    add("--letters", action="store_true", help="on the OLED, show names in place of pictures")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from buzzdeck.decks import making, output
    from buzzdeck.decks.deck import manifest
    from buzzdeck.decks.preview import preview, warnings
    from buzzdeck.decks.sheet import EASY_COUNT

    if not (args.folder and args.out):
        raise UsageError(f"{'--out' if args.folder else 'DIR'} is empty; give a folder")
    out, sources = Path(args.out), making.named_files(Path(args.folder))
    output.earlier_files(out)  # to refuse it before the slow part
    tiles = making.make_pictures(sources, args.letters)
    pictures = list(tiles)
    files = {picture.file: _png(tile) for picture, tile in tiles.items()}
    files[_PREVIEW] = _png(preview(tiles))
    files[MANIFEST] = manifest(_name_for(out), pictures).encode()
    output.write_pack(out, files)
    easy = " That is the easy deck, with six on a card." * (len(pictures) == EASY_COUNT)
    _say(f"Wrote a deck of {len(pictures)} pictures to {out}.{easy}")
    _say(f"See how they look on the OLED in {out / _PREVIEW}.")
    if lines := warnings(tiles):
        _say("\n".join(lines))
        other_way = "" if args.letters else " try --letters,"
        _say(f"It will play as it is. To mend it, change an image,{other_way} or edit {MANIFEST}.")
    place = f'"{out}"' if " " in str(out) else out
    _say(f"Try it: buzzdeck play tower --pack {place}")
    return 0


def _name_for(out: Path) -> str:
    from buzzdeck.decks.names import spelling

    words = re.findall("[a-z][a-z0-9]*", spelling(out.resolve().name).lower())
    return "-".join(words)[:12].rstrip("-") or "deck"


def _png(image: "Image.Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _say(text: str) -> None:
    """A name may be in a script that the terminal lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
