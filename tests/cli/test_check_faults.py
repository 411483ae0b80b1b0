"""Each kind of fault, planted in a copy of the template: one line, and the right one, is blamed.

Only the checks of the file in question run here. bench/planted.py runs them all, at full effort.
"""

import pytest
from checking import faults_in
from planted import CASES, planted

from buzzdeck.check import playing, watchdog


@pytest.mark.parametrize(("file", "words", "edits"), CASES, ids=[case[1] for case in CASES])
def test_a_planted_fault_is_named_once_at_its_line(tmp_path, monkeypatch, file, words, edits):
    monkeypatch.setattr(playing, "MOST_MOVES", 600)
    if "loop never" in words:
        monkeypatch.setattr(watchdog, "LONGEST_CALL_S", 0.2)
    pack, line = planted(tmp_path, file, edits)
    faults = faults_in(pack, file)
    assert [(fault.file.name, fault.line) for fault in faults] == [(file, line)], faults
    assert words in faults[0].message
