"""Each kind of fault, planted in a copy of the template: one line, and the right one, is blamed.

Only the checks of the file in question run here. bench/planted.py runs them all, at full effort.
"""

import pytest
from checking import faults_in
from planted import CASES, HOLDS, LABEL, PEEK, planted

from buzzdeck.check import playing, watchdog
from buzzdeck.check.peaks import Peaks
from buzzdeck.testing import deal, using_packs


@pytest.mark.parametrize(("file", "words", "edits"), CASES, ids=[case[1] for case in CASES])
def test_a_planted_fault_is_named_once_at_its_line(tmp_path, monkeypatch, file, words, edits):
    monkeypatch.setattr(playing, "MOST_MOVES", 600)
    if "loop never" in words:
        monkeypatch.setattr(watchdog, "LONGEST_CALL_S", 0.2)
    pack, line = planted(tmp_path, file, edits)
    faults = faults_in(pack, file)
    assert [(fault.file.name, fault.line) for fault in faults] == [(file, line)], faults
    assert words in faults[0].message


def test_one_seat_may_see_a_piles_top_card_if_its_screen_shows_it(tmp_path):
    pack, _ = planted(tmp_path, "rules.py", PEEK)
    (fault,) = faults_in(pack, "rules.py")
    assert "show it on its screen" in fault.message and "OPEN_TO_ALL" not in fault.message

    shown = HOLDS.replace("view.limit", "view.top(8)")
    longest = 'return "8" * 14'  # the label that the message promises room for
    planted(tmp_path, "screen.py", {HOLDS: shown, LABEL: longest})
    assert faults_in(pack, "rules.py", "screen.py") == []


def test_the_last_round_and_the_best_score_are_kept_for_drawing(tmp_path):
    with using_packs(planted(tmp_path, "rules.py", {})[0]):
        game = deal("raft", 3, seed=1, options={"rounds": 10})
        peaks, best = Peaks(type(game)), 0
        while not game.over():
            peaks.note(type(game)(bytearray(game.state)))
            seat, best = game.seats(game.waiting)[0], max(game.scores())
            game.apply(seat, game.choices(seat)[0])
        kept = [(each, seat) for each, seats in peaks.seats().items() for seat in seats]
        assert max(each.round for each, _ in kept) == 10
        assert max(each.points[seat] for each, seat in kept) == best > 0
