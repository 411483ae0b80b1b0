import shutil

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.packs.pack import read_pack


@pytest.fixture
def quiz(tmp_path):
    """Makes a copy of the example, with changes given as (file, old text, new text)."""

    def changed(*changes):
        folder = shutil.copytree(DRIVE / "examples/quiz", tmp_path / "quiz")
        for name, old, new in changes:
            text = (folder / name).read_text() if (folder / name).exists() else ""
            assert old in text
            (folder / name).write_text(text.replace(old, new, 1))
        return read_pack(folder)

    return changed


@pytest.fixture
def line_of():
    return lambda file, words: file.read_text().partition(words)[0].count("\n") + 1
