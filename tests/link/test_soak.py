"""The quick sets of both fault simulations, and proof that they can fail."""

import pytest
from tables import copy_of_drive

from buzzdeck.soak import __main__ as soak
from buzzdeck.soak.evening import Evening
from buzzdeck.soak.trial import WHOLE_EVERY, Trial


@pytest.mark.parametrize("first", range(0, 100, 20))
def test_faulty_matches(first):
    seeds = [*range(first + 1, first + 20), WHOLE_EVERY * first]
    results = [soak.attempt(seed) for seed in seeds]
    assert [failure for _, failure in results if failure] == []
    assert sum(counts["reboots"] for counts, _ in results) > 10
    assert sum(counts["of them one-way"] for counts, _ in results) > 3


@pytest.mark.parametrize("first", range(0, 20, 5))
def test_evenings_with_unruly_guests(first):
    results = [soak.attempt(seed, guests=True) for seed in range(first, first + 5)]
    assert [failure for _, failure in results if failure] == []
    assert sum(counts["choices"] for counts, _ in results) > 50
    assert sum(counts["with a whole party"] for counts, _ in results) >= 2


REPLICA = "lib/handheld/link/replica.py"
PLANTED = {
    "a move is shown before a majority holds it": (
        REPLICA,
        "if self.shown is not self.held and self._quorum(self._holding):",
        "if self.shown is not self.held:",
    ),
    "half is taken for a majority": (
        REPLICA,
        "count(mask) > total // 2 and",
        "count(mask) >= total // 2 or",
    ),
    "a rebooted handheld's vote is trusted": (
        REPLICA,
        "count(mask & self.sound) >= total - total // 2",
        "True",
    ),
    "nobody takes over": (REPLICA, "self._elect(self.held, now)", "pass"),
    "the checksum is not checked": (
        "lib/handheld/link/packet.py",
        " or crc32(data) != _CRC_OF_WHOLE",
        "",
    ),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(fault, tmp_path):
    drive = copy_of_drive(tmp_path, [PLANTED[fault]])
    with pytest.raises(
        AssertionError, match="lost move|disagreement|hang|does not follow|before move|damage"
    ):
        for seed in range(1, WHOLE_EVERY):
            Trial(seed, drive).run()


RUDE = {
    "cannot affect": ("lib/handheld/link/membership.py", "<= FRESH_MS:", "<= _NEVER:"),
    "for nothing": ("lib/handheld/link/extra/dealer.py", "order == TO_LOBBY", "False"),
    "never got its next game": ("lib/handheld/link/extra/dealer.py", "or not busy", ""),
    "one name": ("lib/handheld/names.py", "lower not in taken and ", ""),
    "counted a game twice": ("lib/handheld/saved.py", "self.counted = match", "pass"),
}


@pytest.mark.parametrize("complaint", RUDE)
def test_a_planted_discourtesy_is_found(complaint, tmp_path, monkeypatch):
    """It may show first as something else, so the evenings go on, and are kept short."""
    monkeypatch.setattr("buzzdeck.soak.evening._LONGEST_MS", 240_000)
    if complaint == "cannot affect":  # an outage between matches would end the evening before it
        monkeypatch.setattr("buzzdeck.soak.outages._CHANCES", (0, 0, 0.1, 0))
    unwarned = "lib/handheld/banner.py", "if session.link_lost and", "if False and"
    drive = copy_of_drive(tmp_path, [RUDE[complaint]] + [unwarned] * (complaint == "cannot affect"))

    def failure(seed):
        try:
            Evening(seed, drive, [3] * (complaint == "one name")).run()
        except AssertionError as error:
            return str(error)
        return ""

    assert any(complaint in failure(seed) for seed in range(60))


MERGING = "lib/handheld/link/extra/merging.py"
BROKEN = {
    1: (MERGING, "        if _is_settled_in_a_match(ours):", "        if ours.stage > 1:"),
    2: (MERGING, "max(points[own], other.points[player])", "points[own]"),
    3: (
        "lib/handheld/link/extra/scorer.py",
        "draft.points[player] = min(draft.points[player] +",
        "draft.points[seat] = min(draft.points[seat] +",
    ),
    4: ("lib/handheld/link/session.py", "self._active_at + self._lapse", "self._active_at"),
    5: ("lib/handheld/link/extra/resuming.py", "replica.publish(record, now, version - 1)", "pass"),
}


@pytest.mark.parametrize("rule", BROKEN)
def test_a_broken_rule_is_found(rule, tmp_path):
    drive = copy_of_drive(tmp_path, [BROKEN[rule]])
    with pytest.raises(AssertionError, match=f"rule {rule}"):
        for seed in range(1, 100):
            Evening(seed, drive, [rule]).run()


def test_a_failure_prints_the_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(Trial, "_finished", lambda self: False)
    assert "make soak ARGS='--seed 3 --matches 1'" in soak.attempt(3)[1]
