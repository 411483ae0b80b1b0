import errno
import itertools
import json
import shutil

import pytest
from drives import NEW, OLD, put, snapshot

from buzzdeck.errors import UsageError
from buzzdeck.maker.install import install
from buzzdeck.maker.plan import PLACEHOLDER
from buzzdeck.maker.volume import FolderVolume, Space

MAKERS_FILES = {
    "settings.toml": b'BUZZDECK_NAME = "Ada"\r\n',
    "notes.txt": b"mine",
    "lib/neopixel.mpy": b"C\x06 theirs",
    "boards/my_board.py": b'TITLE = "Mine"\n',
}


class CutVolume(FolderVolume):
    """Loses its cable at one change. A write stops half way, and so does FAT's rename."""

    def __init__(self, root, changes):
        super().__init__(root)
        self.changes = changes

    def _change(self, half_done=lambda: None):
        self.changes -= 1
        if self.changes < 0:
            half_done()
            raise OSError(errno.EIO, "Input/output error")

    def write(self, path, data):
        self._change(lambda: (self.root / path).write_bytes(data[: len(data) // 2]))
        (self.root / path).write_bytes(data)

    def rename(self, old, new):
        self._change()
        self._change(lambda: (self.root / new).unlink(missing_ok=True))
        super().rename(old, new)

    def remove(self, path):
        self._change()
        super().remove(path)

    def make_folder(self, path):
        self._change()
        super().make_folder(path)

    def remove_folder_if_empty(self, path):
        self._change()
        super().remove_folder_if_empty(path)


class SmallVolume(FolderVolume):
    """Holds a fixed number of 512-byte clusters."""

    def __init__(self, root, spare):
        super().__init__(root)
        self.clusters = self._used() + spare

    def _used(self):
        return sum(1 if d is None else -(-len(d) // 512) for d in snapshot(self.root).values())

    def space(self):
        return Space((self.clusters - self._used()) * 512, 512)

    def write(self, path, data):
        (self.root / path).write_bytes(data)
        if self._used() > self.clusters:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(params=["first install", "upgrade"])
def used_drive(request, drive):
    put(drive, MAKERS_FILES)
    if request.param == "upgrade":
        install(FolderVolume(drive), OLD)
    return drive


def holds(files, bundle):
    return all(files.get(name) == data for name, data in bundle.files.items())


def test_the_makers_files_and_settings_are_kept(used_drive):
    install(FolderVolume(used_drive), NEW)
    after = snapshot(used_drive)
    assert holds(after, NEW)
    assert {name: after[name] for name in MAKERS_FILES} == MAKERS_FILES


def test_an_empty_settings_file_gets_the_template(drive):
    install(FolderVolume(drive), NEW)
    assert (drive / "settings.toml").read_bytes() == NEW.settings


def test_a_second_run_changes_nothing(used_drive):
    install(FolderVolume(used_drive), NEW)
    assert not install(CutVolume(used_drive, changes=0), NEW).writes


def test_each_foreign_code_py_gets_its_own_backup(drive):
    for program in (b"first = 1\n", b"second = 2\n"):
        put(drive, {"code.py": program})
        install(FolderVolume(drive), NEW)
    assert snapshot(drive / "buzzdeck_backup") == {
        "code.py": b"first = 1\n",
        "code.2.py": b"second = 2\n",
    }


def test_an_upgrade_removes_stale_files_and_folders_with_no_backup(tmp_path):
    upgraded, fresh = tmp_path / "upgraded", tmp_path / "fresh"
    for root, bundles in ((upgraded, (OLD, NEW)), (fresh, (NEW,))):
        root.mkdir()
        for bundle in bundles:
            install(FolderVolume(root), bundle)
    assert snapshot(upgraded) == snapshot(fresh)


@pytest.mark.parametrize(
    "name", ["code.txt", "engine/rules.py", "engine/retired/mode.py", "lib/adafruit_ticks.py"]
)
def test_a_makers_file_that_is_in_the_way_is_moved_not_lost(drive, name):
    install(FolderVolume(drive), OLD)
    put(drive, {name: b"edited = True\n"})
    install(FolderVolume(drive), NEW)
    assert not (drive / name).exists()
    assert (drive / "buzzdeck_backup" / name).read_bytes() == b"edited = True\n"


def test_our_source_copied_by_hand_is_removed(drive):
    put(drive, NEW.sources)
    plan = install(FolderVolume(drive), NEW)
    assert (plan.removals, plan.backups) == (["engine/rules.py"], {})
    assert not (drive / "engine/rules.py").exists()


def test_a_cable_pulled_at_any_step_harms_nothing_and_a_second_run_finishes(used_drive, tmp_path):
    before = snapshot(used_drive)
    whole = shutil.copytree(used_drive, tmp_path / "whole")
    install(FolderVolume(whole), NEW)
    wanted = snapshot(whole)
    for changes in itertools.count():
        root = shutil.copytree(used_drive, tmp_path / str(changes))
        try:
            install(CutVolume(root, changes), NEW)
            break
        except OSError:
            cut = snapshot(root)
        program = cut.get("code.py")
        if program == NEW.files["code.py"]:
            assert holds(cut, NEW)
        elif program not in (None, PLACEHOLDER):
            assert all(cut[name] == before[name] for name in before if name != "buzzdeck.json")

        install(FolderVolume(root), NEW)
        assert snapshot(root) == wanted, f"cut after {changes} changes"
    assert changes > 20


def test_any_amount_of_space_gives_success_or_an_untouched_drive(used_drive, tmp_path):
    refused = []
    for spare in range(16):
        root = shutil.copytree(used_drive, tmp_path / str(spare))
        try:
            install(SmallVolume(root, spare), NEW)
            assert holds(snapshot(root), NEW)
        except UsageError as error:
            assert "not enough space" in str(error)
            assert snapshot(root) == snapshot(used_drive)
            refused.append(spare)
    assert 0 in refused and 15 not in refused


def test_a_write_that_reads_back_wrong_never_gets_its_name(drive):
    class WornVolume(FolderVolume):
        def write(self, path, data):
            super().write(path, data.replace(b"ring", b"rang") if data[:1] == b"C" else data)

    with pytest.raises(OSError, match="link/ring.mpy read back wrong"):
        install(WornVolume(drive), NEW)
    assert not (drive / "lib/handheld/link/ring.mpy").exists()
    assert (drive / "code.py").read_bytes() == PLACEHOLDER


@pytest.mark.parametrize(
    "obstacle, message",
    [("engine", "engine is a file"), ("engine/rules.mpy/x", "engine/rules.mpy is a folder")],
)
def test_a_name_clash_is_refused_before_any_change(drive, obstacle, message):
    before = snapshot(put(drive, {obstacle: b"mine"}))
    with pytest.raises(UsageError, match=message):
        install(FolderVolume(drive), NEW)
    assert snapshot(drive) == before


@pytest.mark.parametrize("record", [b"", b"\xff\xfe{", b"[]", b'{"files": {"code.py": 3}}'])
def test_a_broken_record_is_replaced(drive, record):
    install(FolderVolume(put(drive, {"buzzdeck.json": record})), NEW)
    assert json.loads((drive / "buzzdeck.json").read_bytes())["files"].keys() == NEW.files.keys()


def test_an_edited_record_cannot_claim_other_files(drive):
    claimed = ["notes.txt", "../outside.txt", "lib/../../outside.txt"]
    record = {"board": "x", "finished": True, "files": dict.fromkeys(claimed, ["00000000"])}
    put(drive, {"notes.txt": b"", "../outside.txt": b""})
    install(FolderVolume(put(drive, {"buzzdeck.json": json.dumps(record).encode()})), NEW)
    assert all((drive / name).exists() for name in claimed)
