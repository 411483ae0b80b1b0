"""A lone player's match, which the browser's tab keeps, goes on after an upgrade."""

import importlib
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from buzzdeck.drive import DRIVE
from handheld.boot.connect import connect
from handheld.drivers.unlinked import Unlinked

KEPT = (Path(__file__).parents[1] / "formats/lone-table-2.hex").read_text().split()


@pytest.fixture
def recalled(monkeypatch):
    for module in ("browser", "buzzdeck.web.phone.parts"):
        monkeypatch.setitem(sys.modules, module, Mock())
    keepsake = importlib.import_module("buzzdeck.web.phone.keepsake")

    def recall(text):
        files = {path.relative_to(DRIVE).as_posix(): path for path in DRIVE.glob("engine/**/*.py")}
        node = connect(Unlinked(), lambda n: files[n].read_bytes() if n in files else b"", b"")[0]
        keepsake.recall(node, text, int(text[2:10], 16))
        return node.replica

    return recall


@pytest.mark.parametrize("text", KEPT, ids=["abyssal", "potato", "circle-smash"])
def test_one_that_an_earlier_release_kept_is_whole(recalled, text):
    game = recalled(text).shown.game
    assert text.endswith(game.state.hex()) and not game.over()


def test_one_whose_state_these_rules_cannot_have_made_is_ignored(recalled):
    assert recalled(KEPT[0][:-2] + "ee") is None
