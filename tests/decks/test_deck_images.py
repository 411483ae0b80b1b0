"""One image, as people have them, to a sprite and a colour picture."""

import io
import struct
import zlib

import pytest
from deck_images import OURS, ink
from PIL import Image, ImageDraw, ImageFont, ImageOps

from buzzdeck.decks.images import MOST_BYTES, inspect, read_image
from buzzdeck.decks.lettering import is_lettering, lettered
from buzzdeck.decks.likeness import alike_pairs
from buzzdeck.decks.making import make_pictures
from buzzdeck.decks.subject import find_subject
from buzzdeck.errors import UsageError

MOON = ink("moon", 16)  # it fills its square, and no turn or flip leaves it the same
DARK = ImageOps.invert(MOON)


def clear(colour):
    image = Image.new("RGBA", MOON.size, colour)
    image.putalpha(MOON)
    return image


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return {"exif": exif}


def made(path, letters=False):
    return next(iter(make_pictures({"cat": path}, letters).items()))


KINDS = {
    "dark on light.png": (DARK, {}),
    "light on dark.JPG": (MOON, {}),
    "faint.png": (ImageOps.colorize(MOON, "#fafafa", "#d0d0d0"), {}),
    "red on green of the same grey.png": (ImageOps.colorize(MOON, "#008200", "#ff0000"), {}),
    "black on clear.png": (clear("black"), {}),
    "white on clear.webp": (clear("white"), {"lossless": True}),
    "grey with alpha.png": (clear("black").convert("LA"), {}),
    "palette.gif": (MOON.convert("P"), {"transparency": 0}),
    "one bit.bmp": (DARK.convert("1"), {}),
    "sixteen bits.png": (DARK.convert("I").point(lambda v: v * 200 + 9000).convert("I;16"), {}),
    "floats.tiff": (DARK.convert("F").point(lambda v: v / 255), {}),
    "print.jpeg": (DARK.convert("CMYK"), {}),
    "on its side.jpg": (DARK.rotate(90, expand=True), turned(6)),
    "mirrored.png": (ImageOps.mirror(DARK), turned(2)),
    "bad profile.jpg": (DARK.convert("RGB"), {"icc_profile": b"nonsense"}),
    "large.jpg": (ink("moon", 160), {}),
    "tiny.png": (ink("moon", 1), {}),
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_image_gives_the_same_sprite(tmp_path, name):
    image, options = KINDS[name]
    image.save(tmp_path / name, **options)
    assert made(tmp_path / name)[0].sprite == OURS["moon"]


def test_a_white_figure_gets_a_dark_tile_and_a_coloured_one_stays_clear():
    white, red = (find_subject(clear(colour)).tile() for colour in ("white", "red"))
    assert white.getpixel((150, 40)) == (38, 46, 66, 255) and red.getpixel((150, 40))[3] == 0
    assert red.getpixel((30, 100)) == (255, 0, 0, 255)


def test_a_hairline_survives(tmp_path):
    image = Image.new("L", (700, 700), 255)
    ImageDraw.Draw(image).rectangle((50, 50, 650, 650), outline=0, width=2)
    image.save(tmp_path / "box.png")
    assert made(tmp_path / "box.png")[0].sprite == ("#" * 11, *["#.........#"] * 9, "#" * 11)


def test_a_photograph_fills_its_tile_and_its_light_side_is_lit(tmp_path):
    Image.linear_gradient("L").resize((400, 300)).save(tmp_path / "dawn.jpg")
    picture, tile = made(tmp_path / "dawn.jpg")
    assert "#" not in picture.sprite[1] and "." not in picture.sprite[8]
    assert tile.getchannel("A").getbbox() == (0, 0, 192, 192)


def test_a_picture_of_a_word_is_lettered_and_so_is_any_on_request(tmp_path):
    word = Image.new("L", (300, 120), 255)
    ImageDraw.Draw(word).text((20, 10), "cat", 0, ImageFont.load_default(80))
    word.save(tmp_path / "word.png")
    DARK.save(tmp_path / "moon.png")
    sprite = made(tmp_path / "word.png")[0].sprite
    assert sprite == made(tmp_path / "moon.png", letters=True)[0].sprite
    assert sprite[1::4] == (".##..#..###", "#...###..#.", ".##.#.#..#.")


def test_names_that_start_alike_are_lettered_by_their_endings():
    family = ["Grandma", "Grandpa"]
    assert lettered("Grandma", family)[0] == lettered("Gra Ma", [])[0]
    assert lettered("Grandpa", family)[0] == lettered("Gra Dpa", [])[0]


def test_words_are_alike_only_if_nearly_the_same():
    sprites = [lettered(word, [])[0] for word in ("come", "there", "some", "school", "people")]
    assert all(map(is_lettering, sprites)) and not any(map(is_lettering, OURS.values()))
    assert alike_pairs(sprites) == [(0, 2)]


def test_our_own_deck_has_no_look_alikes_until_one_is_nudged():
    sprites = list(OURS.values())
    assert alike_pairs(sprites) == []
    assert alike_pairs([*sprites, tuple("." + row[:-1] for row in OURS["tree"])]) == [(7, 57)]


def encoded(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def claiming(side):
    """A PNG with this size in its header, and too little data to decode."""
    png = encoded(DARK, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "not an image"),
        (b"<svg/>", "not an image"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (encoded(DARK, "EPS"), "PostScript"),
        (claiming(9000), "70 million pixels, and it is 9000 x 9000"),
        (claiming(60000), "70 million pixels"),
    ],
    ids=range(6),
)
def test_what_is_no_use_is_refused_before_decoding(tmp_path, data, problem):
    (tmp_path / "x.jpg").write_bytes(data)
    with pytest.raises(UsageError, match=rf"x\.jpg .*{problem}"):
        inspect(tmp_path / "x.jpg")


def test_an_enormous_file_is_refused(tmp_path):
    with (tmp_path / "x.png").open("wb") as file:
        file.write(encoded(DARK, "PNG"))
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(UsageError, match="limit is 64 MiB"):
        inspect(tmp_path / "x.png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_file_that_is_cut_short_is_refused(tmp_path, kind):
    data = encoded(DARK, kind)
    (tmp_path / "x").write_bytes(data[: len(data) * 2 // 3])
    with pytest.raises(UsageError, match="cut short"):
        read_image(tmp_path / "x")


@pytest.mark.parametrize("colour", ["white", "black", "#ff000000"])
@pytest.mark.parametrize("size", [(1, 1), (50, 30)])
def test_a_blank_picture_is_refused(tmp_path, colour, size):
    Image.new("RGBA", size, colour).save(tmp_path / "x.png")
    with pytest.raises(UsageError, match=r"x\.png is blank"):
        made(tmp_path / "x.png")
