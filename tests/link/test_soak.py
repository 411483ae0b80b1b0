"""The quick set of the fault simulation, and proof that it can fail."""

import shutil

import pytest

from buzzdeck.drive import DRIVE
from buzzdeck.soak import __main__ as soak
from buzzdeck.soak.trial import WHOLE_EVERY, Trial


@pytest.mark.parametrize("first", range(0, 120, 20))
def test_faulty_matches(first):
    seeds = [*range(first + 1, first + 21), WHOLE_EVERY * first]
    results = [soak.attempt(seed) for seed in seeds]
    assert [failure for _, failure in results if failure] == []
    assert sum(counts["reboots"] for counts, _ in results) > 10


PLANTED = {
    "a move is shown before a majority holds it": (
        "if self.shown is not self.held and self.quorum(self.holding):",
        "if self.shown is not self.held:",
    ),
    "half is taken for a majority": (
        "count(mask) > total // 2 and",
        "count(mask) >= total // 2 or",
    ),
    "a rebooted handheld's vote is trusted": (
        "count(mask & self.sound) >= total - total // 2",
        "True",
    ),
    "nobody takes over": ("            self._elect(now)\n", "            pass\n"),
    "the checksum is not checked": (" or crc16(packet, size):", ":"),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(fault, tmp_path):
    for folder in ("engine", "lib", "boards"):
        shutil.copytree(DRIVE / folder, tmp_path / folder)
    path = tmp_path / "lib/handheld/link/replica.py"
    source = path.read_text()
    assert source.count(PLANTED[fault][0]) == 1
    path.write_text(source.replace(*PLANTED[fault]))
    with pytest.raises(
        AssertionError, match="lost move|disagreement|hang|does not follow|before move"
    ):
        for seed in range(1, WHOLE_EVERY):
            Trial(seed, tmp_path).run()


def test_a_failure_prints_the_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(Trial, "_finished", lambda self: False)
    assert "make soak ARGS='--seed 3 --matches 1'" in soak.attempt(3)[1]
