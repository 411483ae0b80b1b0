"""`buzzdeck deck`, and a deck that has been edited."""

import os
import shutil

import pytest
from deck_images import OURS, folder_of, ink, make, pictures_of
from PIL import Image

from buzzdeck.decks.checks import check_deck
from buzzdeck.decks.overlay import deck_overlay
from buzzdeck.errors import UsageError
from buzzdeck.packs.pack import read_pack

ODD = ["Zoe\u0308", "кот", "猫", 'Al, "Jr"', "007", "it's \\n", "St. Ives"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    base = tmp_path_factory.mktemp("deck")
    folder = folder_of(base / "in", 31, ODD)
    for litter in (".DS_Store", "Thumbs.db", "._007.png", "desktop.ini"):
        (folder / litter).write_bytes(b"\0")
    (folder / "originals").mkdir()
    exif = Image.Exif()
    exif[0x010E] = "our address"
    (folder / "Tree.png").unlink()
    ink("tree").save(folder / "Tree.JPG", exif=exif, comment="our address")
    assert make(folder, base / "pack") == 0
    return base


@pytest.fixture
def base(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def refusal(capsys, folder, out):
    capsys.readouterr()
    assert make(folder, out) == 2
    printed = capsys.readouterr()
    assert not printed.out and printed.err.count("\n") == 1
    return printed.err


def test_names_are_kept_whole_and_spelt_for_the_oled(original):
    spelt = {name: picture.oled for name, picture in pictures_of(original / "pack").items()}
    odd = {"Zoë": "Zoe", "кот": "kot", "猫": "Mao", 'Al, "Jr"': 'Al "Jr"', "007": "007"}
    assert len(spelt) == 31 and odd.items() <= spelt.items() and "St. Ives" in spelt


def test_names_reach_the_modules_as_text(original):
    pictures, found = pictures_of(original / "pack"), []
    for source in deck_overlay(read_pack(original / "pack")).values():
        exec(source, module := {})
        found.append(module)
    art, facts, whole = found
    assert art["NAMES"].split(",") == [picture.oled for picture in pictures.values()]
    assert whole["NAMES"] == list(pictures) and "it's \\n" in pictures
    assert len(art["SHEET"]) == 2 + 31 * 22 and facts["EASY_ONLY"] and facts["CUSTOM"]


def test_a_photos_metadata_stays_behind(original):
    assert b"our address" in (original / "in/Tree.JPG").read_bytes()
    assert not any(b"our address" in data for data in contents(original / "pack").values())


@pytest.mark.parametrize(
    ("count", "advice"),
    [(0, "add 31"), (30, "add 1"), (40, "remove 9 or add 17"), (58, "remove 1")],
)
def test_a_wrong_count_says_what_to_do(tmp_path, capsys, count, advice):
    line = refusal(capsys, folder_of(tmp_path / "in", count), tmp_path / "out")
    assert line.endswith(f"has {count} pictures, and a deck takes 31 or 57: {advice}\n")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("Great Aunt Wilhelmina.png", 'too long: the OLED has room for "Great Aunt Wil"'),
        ("TREE.png", 'both named "'),
        ("Zoë.jpg", 'both named "Zoë"'),
        (",.png", "no letter"),
        (os.fsdecode(b"caf\xe9.png"), "cannot be shown"),
    ],
    ids=range(5),
)
def test_a_bad_name_is_refused(base, capsys, name, problem):
    (base / "in/007.png").rename(base / "in" / name)
    assert problem in refusal(capsys, base / "in", base / "new")


def test_a_bad_image_leaves_the_earlier_deck_as_it_was(base, capsys):
    Image.new("L", (9, 9)).save(base / "in/Cat.png")
    before = contents(base)
    assert "Cat.png is blank" in refusal(capsys, base / "in", base / "pack")
    (base / "in/notes.txt").write_text("hello")
    assert "notes.txt is not an image" in refusal(capsys, base / "in", base / "pack")
    assert contents(base) == before | {base / "in/notes.txt": b"hello"}


def test_nothing_of_the_makers_is_overwritten(base, capsys):
    manifest = base / "pack/pack.toml"
    manifest.write_text(manifest.read_text().replace("Mao", "Neko"))
    before = contents(base)
    assert "pack.toml was changed by hand" in refusal(capsys, base / "in", base / "pack")
    assert "did not write" in refusal(capsys, base / "in", base / "in")
    assert "cannot write there" in refusal(capsys, base / "in", manifest)
    assert contents(base) == before


def test_a_second_run_replaces_the_first_and_names_copies(base, capsys):
    assert make(folder_of(base / "more", 57), base / "pack") == 0
    (base / "pack/notes.txt").write_text("mine")
    shutil.copy(base / "in/Cat.png", base / "in/Dog.png")
    assert make(base / "in", base / "pack") == 0
    printed = capsys.readouterr().out
    assert 'Too alike on the OLED: "Cat" with "Dog"' in printed
    assert 'The same in colour: "Cat" and "Dog"' in printed
    assert len(list((base / "pack/pictures").iterdir())) == 31
    assert (base / "pack/notes.txt").read_text() == "mine"


def test_a_retouched_deck_loads_as_windows_saves_it_and_has_another_fingerprint(base):
    manifest, path = base / "pack/pack.toml", "engine/modes/picture_deck.py"
    before = deck_overlay(read_pack(base / "pack"))[path]
    old = "\n".join(pictures_of(base / "pack")["Cat"].sprite)
    text = manifest.read_text().replace(old, "\n".join(OURS["castle"]))
    manifest.write_text(text, "utf-8-sig", newline="\r\n")
    assert pictures_of(base / "pack")["Cat"].sprite == OURS["castle"]
    assert deck_overlay(read_pack(base / "pack"))[path] != before
    faults, notes, sheet = check_deck(read_pack(base / "pack"))
    assert not faults and notes and sheet.width > 1000


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('name = "007"', "name = 7", "needs `name`, as text"),
        ('oled = "007"', 'oled = "a,b"', "no comma"),
        ('oled = "007"', 'oled = "é"', "plain ASCII"),
        ('oled = "007"', f'oled = "{"W" * 11}"', "too long"),
        ('oled = "007"', 'oled = "007"\nsize = 3', "has no 'size'"),
        ("pictures/01.png", "../in/Cat.png", "not inside the pack"),
        ("pictures/01.png", "pictures/none.png", "cannot read"),
        ("sprite = '''\n", "sprite = '''\n#\n", "has 12 rows"),
        ("sprite = '''\n", "sprite = '''\n#", "is 12 wide in row 1"),
        ("sprite = '''\n", "sprite = '''\nx", "has 'x' in row 1"),
    ],
)
def test_a_bad_edit_is_named_with_its_line(base, old, new, problem):
    manifest = base / "pack/pack.toml"
    manifest.write_text(manifest.read_text().replace(old, new, 1))
    with pytest.raises(UsageError, match=f"pack.toml:9: .*{problem}"):
        deck_overlay(read_pack(base / "pack"))


def test_check_names_every_fault(base):
    manifest = base / "pack/pack.toml"
    manifest.write_text(manifest.read_text().rpartition("[[picture]]")[0])
    (base / "pack/pictures/01.png").write_text("")
    faults = check_deck(read_pack(base / "pack"))[0]
    assert [fault.line for fault in faults] == [1, 9] and "add 1" in faults[0].message
