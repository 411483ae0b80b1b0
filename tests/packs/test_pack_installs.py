"""With --source where it makes no difference, as a weld takes seconds."""

import json
import shutil

import pytest
from deck_images import folder_of, make
from drives import new_drive, snapshot
from pack_folders import change, refusal, write_pack

from buzzdeck.drive import DRIVE
from buzzdeck.maker.manifest import Installed, decode
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.selection import files_for
from buzzdeck.maker.volume import FolderVolume, Space
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.places import data_folder
from buzzdeck.testing import Table

PICO = "raspberry_pi_pico"


@pytest.fixture(params=["flash", "bundle"])
def kind(request):
    return request.param


@pytest.fixture
def drive(tmp_path):
    return tmp_path / "drive"


@pytest.fixture
def kept_quick(monkeypatch):
    """Nothing here is unplugged."""
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def put(run, drive, kept_quick):
    def install(*flags, kind="flash"):
        if kind == "bundle":
            return run("bundle", PICO, "--source", "--out", drive, *flags)
        if not drive.exists():
            new_drive(drive)
        return run("flash", "--source", "--drive", drive, *flags)

    return install


def games_on(drive):
    table = (drive / "engine/catalog.py").read_text().split('"""')[3]
    return [row.partition(",")[0] for row in table.splitlines()[13:]]


def test_packs_are_kept_as_they_were_until_they_are_removed(put, drive, tmp_path, kind):
    put(kind=kind)
    stock = snapshot(drive)
    snap, slap = write_pack(tmp_path / "snap"), write_pack(tmp_path / "slap")
    assert "With the pack snap" in put("--pack", snap, kind=kind).out
    packed = snapshot(drive)
    shutil.rmtree(snap)
    assert "Keeping the pack snap" in put(kind=kind).out and snapshot(drive) == packed
    put("--pack", slap, kind=kind)
    assert games_on(drive) == ["slap", "snap"]
    said = put("--remove-pack", "snap", "--remove-pack", "slap", kind=kind).out
    assert "Removing the pack snap" in said and snapshot(drive) == stock


def test_a_deck_is_kept_with_its_pictures(put, drive, tmp_path):
    make(folder_of(tmp_path / "images", 31, ["Grandma"]), tmp_path / "family")
    put("--pack", tmp_path / "family")
    shutil.rmtree(tmp_path / "family")
    assert "Keeping the pack family" in put().out
    assert "Grandma" in (drive / "lib/handheld/art/pictures.py").read_text()


def test_a_pack_that_is_kept_is_not_run(put, tmp_path):
    snap = write_pack(tmp_path / "snap")
    change(snap / "rules.py", "BUZZING, ANS", "print('it ran')\nBUZZING, ANS")
    assert "it ran" in put("--pack", snap).out
    said = put().out
    assert "Keeping the pack snap" in said and "it ran" not in said


@pytest.mark.parametrize("loss", ["another computer", "a changed copy", "a path"])
def test_a_pack_that_cannot_be_kept_is_removed_aloud(put, run, drive, tmp_path, loss):
    snap = write_pack(tmp_path / "snap")
    put("--pack", snap)
    (copy,) = (data_folder() / "packs").iterdir()
    if loss == "another computer":
        shutil.rmtree(copy)
    elif loss == "a changed copy":
        change(copy / "rules.py", "FIELDS = 8", "FIELDS = 9")
    else:
        change(drive / "buzzdeck.json", copy.name, snap.as_posix())
    assert "no copy of the pack snap" in run("doctor", "--drive", drive).out
    assert "Removing the pack snap: this computer has no copy" in put().out
    assert games_on(drive) == [] and not list(drive.rglob("snap*"))


def test_a_full_drive_is_left_alone_and_told_how_to_make_room(put, drive, tmp_path, monkeypatch):
    *four, fifth = [f"--pack={write_pack(tmp_path / name)}" for name in "abcde"]
    put(*four)
    before = snapshot(drive)
    said = refusal(put(fifth))
    assert "room for 4" in said and "--remove-pack" in said
    monkeypatch.setattr(FolderVolume, "space", lambda _: Space(0, 1024))
    said = refusal(put(fifth, "--remove-pack", "a"))
    assert "not enough space" in said and "(e, b, c, d)" in said and snapshot(drive) == before


def test_a_pulled_cable_loses_no_pack(put, drive, tmp_path, monkeypatch):
    def pulled(*_):
        raise OSError(5, "Input/output error")

    put("--pack", write_pack(tmp_path / "snap"), "--pack", write_pack(tmp_path / "slap"))
    with monkeypatch.context() as patch:
        patch.setattr(FolderVolume, "remove", pulled)
        assert put("--remove-pack", "slap").status == 1
    said = put("--remove-pack", "slap").out
    assert "Removing the pack slap" in said and games_on(drive) == ["snap"]


def test_a_bundle_with_a_pack_takes_more_at_a_table(put, drive, tmp_path):
    put("--pack", write_pack(tmp_path / "snap"), kind="bundle")
    table = Table(1, drive=drive, packs=write_pack(tmp_path / "slap"), render=False)
    catalog = table._rig.units[0].importer.load("engine.catalog")
    assert [row[0] for row in catalog.mode_rows()[12:]] == ["snap", "slap"]


def test_a_welded_bundle_holds_the_pack_and_doctor_knows_it(run, drive, tmp_path, kept_quick):
    snap = write_pack(tmp_path / "snap")
    assert run("bundle", PICO, "--out", drive, "--pack", snap).status == 0
    compiled = b"".join(path.read_bytes() for path in drive.rglob("*.mpy"))
    assert b"snap,Snap,2,snap" in compiled and b"press to buzz" in compiled
    report = run("doctor", "--drive", drive)
    assert report.status == 0 and "with the pack snap" in report.out
    label = compiled[compiled.index(b"buzzdeck:") :][:22].decode()
    (tmp_path / "crash").write_text(
        "".join(f'File "{label}", line {n}, in <module>\n' for n in range(99))
    )
    assert (
        f'File "{snap / "rules.py"}"' in run("doctor", "--traceback", "crash", "--pack", snap).out
    )
    (drive / "engine/modes/snap.mpy").unlink()
    assert "engine/modes/snap.mpy is missing" in run("doctor", "--drive", drive).out


def test_both_versions_of_a_drives_record_open():
    data = (DRIVE / "tests/formats/buzzdeck-v2.json").read_bytes()
    manifest = decode(data)
    assert manifest.encode() == data and manifest.packs[1] == Installed("quizmaster", "shipped")
    first = {key: json.loads(data)[key] for key in ("board", "files", "finished")}
    earlier = decode(json.dumps(first).encode())
    assert (earlier.files, earlier.packs) == (manifest.files, ())
    assert json.loads(earlier.encode()) == first


@pytest.mark.parametrize(
    ("pack", "needed"), [("quizmaster", True), (DRIVE / "examples/quiz", False)]
)
def test_only_a_drive_with_a_patient_game_has_its_host_and_buzzer(pack, needed):
    with using([read_pack(pack)]):
        files = files_for(board_for(PICO))
    assert ("lib/handheld/link/host/patient.py" in files) == needed
    assert ("lib/handheld/pages/buzzer.py" in files) == needed
