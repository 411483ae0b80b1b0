"""The packer, and what the games rely on in the font and the pictures."""

import importlib.util
import itertools
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "art"
MODULES = ROOT / "lib" / "handheld" / "art"
# Of 121 pixels. A tree and a solid bell, which are easy to mix up, were 13 apart.
MIN_DISTANCE = 22

spec = importlib.util.spec_from_file_location("pack_art", ROOT / "tools" / "pack_art.py")
pack_art = importlib.util.module_from_spec(spec)
spec.loader.exec_module(pack_art)


def lit(sprite):
    return {(x, y) for y, row in enumerate(sprite.rows) for x, c in enumerate(row) if c == "#"}


def distance(a, b):
    """The fewest pixels that differ, when b may slide by one in any direction."""
    shifts = itertools.product((-1, 0, 1), repeat=2)
    return min(len(a ^ {(x + dx, y + dy) for x, y in b}) for dx, dy in shifts)


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Runs the tool on some art, in a scratch folder, and gives its exit status."""
    monkeypatch.setattr(pack_art, "SOURCES", tmp_path)
    monkeypatch.setattr(pack_art, "MODULES", tmp_path)

    def run(text, *args):
        (tmp_path / "demo.txt").write_text(text)
        return pack_art.main(list(args))

    return run


@pytest.fixture
def pictures():
    return pack_art.read(SOURCES / "pictures.txt")


@pytest.fixture
def glyphs():
    return pack_art.read(SOURCES / "font.txt").sprites


@pytest.mark.parametrize("path", sorted(SOURCES.glob("*.txt")), ids=lambda path: path.stem)
def test_module_is_up_to_date(path):
    packed = (MODULES / f"{path.stem}.py").read_text()
    assert packed == pack_art.module(pack_art.read(path)), "run `make art`"


def test_every_module_has_an_art_file_and_the_reverse():
    modules = {path.stem for path in MODULES.glob("*.py")} - {"__init__"}
    assert modules == {path.stem for path in SOURCES.glob("*.txt")}


def test_known_sprites_pack_to_known_bytes(pack, tmp_path):
    first = "#.\n##\n..\n..\n..\n..\n..\n.#\n#.\n.#\n"
    second = ".#\n" * 10
    assert pack(f"; comment\nsize 2x10\nnames\n\n: one\n{first}\n: two\n{second}") == 0
    module = runpy.run_path(str(tmp_path / "demo.py"))
    assert module["SHEET"] == bytes([2, 10, 0x03, 0x82, 0x01, 0x02, 0x00, 0xFF, 0x00, 0x03])
    assert module["NAMES"] == "one,two"


def test_names_are_left_out_unless_asked_for(pack, tmp_path):
    assert pack("size 1x1\n: dot\n#\n") == 0
    assert "NAMES" not in runpy.run_path(str(tmp_path / "demo.py"))


def test_only_the_named_file_is_packed(pack, tmp_path):
    (tmp_path / "other.txt").write_text("size 1x1\n: dot\n#\n")
    assert pack("size 1x1\n: dot\n#\n", "demo") == 0
    assert [path.name for path in tmp_path.glob("*.py")] == ["demo.py"]


def test_modules_are_formatted_on_both_sides_of_the_line_limit(pack, tmp_path):
    for width in range(18, 26):
        art = f"size {width}x1\nnames\n: {'n' * (70 + width)}\n{'#' * width}\n"
        (tmp_path / f"wide{width}.txt").write_text(art)
    assert pack("size 1x1\n: dot\n#\n") == 0
    command = [sys.executable, "-m", "ruff", "format", "--diff", "--no-cache"]
    command += ["--config", str(ROOT / "pyproject.toml")]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("; comment\n\n: a\n#\n", 3, "before the first sprite"),
        ("size 2 by 2\n", 1, "size WxH"),
        ("size 256x1\n", 1, "1 to 255"),
        ("size 1x1\nsize 1x1\n", 2, "only one size"),
        ("size 1x1\n", 1, "no sprite"),
        ("size 1x1\n#\n", 2, "': name'"),
        ("size 1x1\n:\n#\n", 2, "needs a name"),
        ("size 2x2\n: a\n##\n#x\n", 4, "not 'x'"),
        ("size 2x2\n: a\n##\n###\n", 4, "3 wide, not 2"),
        ("size 2x2\n: a\n##\n: b\n##\n##\n", 2, "1 high, not 2"),
        ("size 1x1\n: a\n#\n#\n", 2, "2 high, not 1"),
        ("size 1x1\n: a\n#\n: a\n.\n", 4, "already the name on line 2"),
        ("size 1x1\nnames\n: a,b\n#\n", 3, "only letters"),
    ],
)
def test_bad_art_names_the_line(pack, tmp_path, capsys, text, line, problem):
    assert pack(text) == 2
    message = capsys.readouterr().err
    assert f"demo.txt:{line}: " in message
    assert problem in message
    assert not (tmp_path / "demo.py").exists()


@pytest.mark.parametrize(
    ("head", "count", "problem"),
    [
        ("names", 31, "not 31: add 26"),
        ("names", 40, "not 40: add 17"),
        ("names", 58, "not 58: remove 1"),
        ("", 57, "'names'"),
    ],
)
def test_pictures_that_would_crash_in_play_are_refused(
    pack, tmp_path, capsys, head, count, problem
):
    sprites = "".join(f": p{number}\n" + ("#" * 11 + "\n") * 11 for number in range(count))
    (tmp_path / "pictures.txt").write_text(f"size 11x11\n{head}\n{sprites}")
    assert pack("", "pictures") == 2
    assert problem in capsys.readouterr().err
    assert not (tmp_path / "pictures.py").exists()


def test_a_missing_file_is_named(pack, capsys):
    assert pack("", "absent") == 2
    assert "absent.txt" in capsys.readouterr().err


def test_contact_sheet_enlarges_each_lit_pixel(pack, tmp_path):
    out = tmp_path / "sheet.png"
    assert pack("size 2x2\n: a\n#.\n##\n: b\n..\n.#\n", "--sheet", "demo", str(out)) == 0
    with Image.open(out) as sheet:
        assert sheet.histogram()[255] == 4 * 6 * 6


def test_there_are_57_pictures_with_short_distinct_names(pictures):
    names = [sprite.name for sprite in pictures.sprites]
    assert (pictures.width, pictures.height, pictures.named) == (11, 11, True)
    assert len(names) == len(set(names)) == 57
    assert [name for name in names if not re.fullmatch("[a-z]{1,8}", name)] == []


def test_every_pair_of_pictures_is_well_apart(pictures):
    pixels = {sprite.name: lit(sprite) for sprite in pictures.sprites}
    gaps = {(a, b): distance(pixels[a], pixels[b]) for a, b in itertools.combinations(pixels, 2)}
    assert {pair: gap for pair, gap in gaps.items() if gap < MIN_DISTANCE} == {}


def test_no_two_pictures_blur_together(pictures):
    """At their real size. Pairs that were mixed up scored 13 to 16."""
    blurred = {}
    for sprite in pictures.sprites:
        image = Image.new("L", (17, 17))
        for x, y in lit(sprite):
            image.putpixel((x + 3, y + 3), 255)
        blurred[sprite.name] = image.filter(ImageFilter.GaussianBlur(1))
    for a, b in itertools.combinations(blurred, 2):
        assert sum(ImageChops.difference(blurred[a], blurred[b]).tobytes()) >= 17 * 255, (a, b)


def test_font_covers_ascii_in_order_with_distinct_glyphs(glyphs):
    names = ["32 space"] + [f"{code} {chr(code)}" for code in range(33, 127)]
    assert [glyph.name for glyph in glyphs] == names
    assert len({tuple(glyph.rows) for glyph in glyphs}) == 95


def test_every_glyph_but_space_starts_in_the_first_column(glyphs):
    assert [g.name for g in glyphs if all(row[0] == "." for row in g.rows)] == ["32 space"]


def test_only_descenders_use_the_last_row(glyphs):
    assert "".join(g.name[-1] for g in glyphs if "#" in g.rows[7]) == ",;_gjpqy|"


def test_digits_are_all_four_wide(glyphs):
    digits = [glyphs[ord(digit) - 32] for digit in "0123456789"]
    assert {max(x for x, _ in lit(digit)) + 1 for digit in digits} == {4}
