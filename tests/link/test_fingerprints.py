"""A mode's fingerprint covers its name and all its rules, however they are imported or saved."""

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.maker import bundle
from buzzdeck.packs.in_use import file_on_drive, using
from buzzdeck.packs.pack import read_pack
from handheld.boot.connect import KEPT, connect
from handheld.boot.prints import fingerprints
from handheld.drivers.unlinked import Unlinked
from handheld.link.packet import print_at

FORMS = [
    "from engine.modes import helper",
    "from engine.modes import first, helper as other  # import ignored, (",
    "from engine.modes import (  # these)\n    first,\n    helper,\n)",
    "from engine.modes import(helper)",
    "from engine.modes import first, \\\n    helper",
    "from engine.modes.helper import ignored",
    "from engine.modes.helper import (\n    name,\n    ignored,\n)",
    "from  engine.modes.helper  import *",
    "import engine.modes.helper as ignored",
    "import gc, engine.modes.first, engine.modes.helper",
    "def later():\n    from engine.modes import helper; ignored = 1",
    "from . import helper",
    "from .helper import ignored",
]


def towers(**sources):
    files = {f"engine/modes/{name}.py": text.encode() for name, text in sources.items()}
    return bytes(print_at(fingerprints(lambda path: files.get(path, b"")), 0))


@pytest.mark.parametrize("form", FORMS)
def test_it_covers_what_the_rules_import_and_no_other_mode(form):
    plain = towers(tower=form, helper="A = 1")
    assert plain != towers(tower=form, helper="A = 2")
    assert plain == towers(tower=form, helper="A = 1", ignored="A = 3")
    assert plain == towers(tower="\ufeff" + form.replace("\n", "\r\n"), helper="\ufeffA = 1")


def test_source_and_compiled_drives_agree_on_a_pack_as_windows_saves_it(tmp_path):
    def on_a_drive(read):
        return connect(Unlinked(), read, b"")[0].prints

    def source(name):
        return file_on_drive(name).read_bytes() if file_on_drive(name).is_file() else b""

    for name in ("pack.toml", "rules.py", "screen.py"):
        text = (DRIVE / "examples/quiz" / name).read_text()
        (tmp_path / name).write_text(text, "utf-8-sig", newline="\r\n")
    with using([read_pack(DRIVE / "examples/quiz")]):
        clean = on_a_drive(source)
    with using([read_pack(tmp_path)]):
        paths = {n: path for n, path in bundle.source_files().items() if n.startswith("engine/")}
        compiled = {KEPT: bundle._prints(paths)[KEPT]}
        assert on_a_drive(source) == on_a_drive(lambda name: compiled.get(name, b"")) == clean
    assert any(print_at(clean, 12)) and not any(print_at(clean, 13))
