"""A table that a browser has kept is taken up again, after an upgrade too."""

from pathlib import Path

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.web.phone import third_roster
from buzzdeck.web.phone.keepsake import Keepsake
from handheld.boot.connect import connect
from handheld.drivers.unlinked import Unlinked
from handheld.link.packet import NO_MODE, row_in
from handheld.names import Names

FORMATS = Path(__file__).parents[1] / "formats"
SECOND = (FORMATS / "lone-table-2.hex").read_text().split()
THIRD = (FORMATS / "table-3.hex").read_text().split()
FOURTH = (FORMATS / "table-4.hex").read_text().split()
IDENTITY_AT = {"02": 30, "03": 40, "04": 40}  # of slot 0, in each version's text


def recalled(text):
    files = {path.relative_to(DRIVE).as_posix(): path for path in DRIVE.glob("engine/**/*.py")}
    node = connect(Unlinked(), lambda n: files[n].read_bytes() if n in files else b"", b"")[0]
    node.mine.identity[:] = bytes.fromhex(text[IDENTITY_AT.get(text[:2], 0) :][:6].ljust(6, "0"))
    Keepsake(node, print).recall(text)
    for now in range(3):
        node.step(now)
    return node.membership.replica


@pytest.mark.parametrize("text", SECOND + THIRD + FOURTH, ids=lambda text: text[:10])
def test_one_that_any_release_kept_is_whole(text):
    game = recalled(text).shown.game
    assert text.endswith(game.state.hex()) and not game.over()


@pytest.mark.parametrize("by_hand", [True, False])
def test_an_added_row_of_version_3_is_a_hand_added_modes_and_never_a_packs(monkeypatch, by_hand):
    monkeypatch.setattr(third_roster, "mode_rows", lambda: range(13))
    monkeypatch.setattr(third_roster, "PACKED", int(not by_hand))
    todays = bytes(24) + b"new" + bytes(9)
    listed = third_roster.widened(b"ol" * 13 + bytes(6), todays)
    assert row_in(todays, listed, 12) == (12 if by_hand else NO_MODE)


def test_the_bots_and_points_of_version_2_stay_whose_they_were():
    old = bytearray.fromhex(SECOND[0])
    old[6 + 193], old[6 + 202] = 7, 5  # slot 0's points, and those of the bot in seat 1
    roster = recalled(old.hex()).shown.roster
    names = Names(roster, None)
    assert names.seats[:3] == ["P1", "Bleep", "Cog"]
    assert {name: own for name, own in zip(names.players, roster.points) if own} == {
        "P1": 7,
        "Bleep": 5,
    }


@pytest.mark.parametrize("text", [SECOND[0], THIRD[0], FOURTH[0]], ids=["2", "3", "4"])
def test_one_that_is_damaged_cut_short_or_newer_is_ignored(text):
    for spoilt in (text[:-2] + "ee", text[:100], text[:-1], "05" + text[2:], ""):
        assert recalled(spoilt) is None
