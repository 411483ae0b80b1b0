import pytest
from pack_folders import QUIZ, change, refusal, write_pack

from buzzdeck.drive import DRIVE

# Made by the release before packs, with the quiz added by hand in row 12, 13, 14 and then 15.
BY_HAND = DRIVE / "tests/formats/record-v3-added-rows.jsonl"


@pytest.fixture
def others(tmp_path):
    return [f"--pack={write_pack(tmp_path / name)}" for name in "abc"]


@pytest.mark.parametrize("how", ["--rules-only", "--no-render"])
def test_a_match_is_the_same_in_any_row(run, tmp_path, others, how):
    sim = "sim", "quiz", how, "--json", "--players", 2, "--option", "target=3", "--record"
    first = run(*sim, "first.rec", "--pack", QUIZ, *others)
    last = run(*sim, "last.rec", *others, "--pack", QUIZ)
    assert first.objects and first.objects == last.objects
    assert (tmp_path / "first.rec").read_bytes() == (tmp_path / "last.rec").read_bytes()
    assert run("replay", "first.rec", "--json", others[0], "--pack", QUIZ).objects == first.objects


@pytest.mark.parametrize("before", [0, 3])
def test_records_of_a_mode_that_was_added_by_hand_replay_with_its_pack(run, others, before):
    replayed = run("replay", BY_HAND, "--json", *others[:before], "--pack", QUIZ).objects
    digests = [match["digest"] for match in replayed]
    assert len(set(digests)) == 4 and all(digest in BY_HAND.read_text() for digest in digests)
    assert run("sim", "--pack", QUIZ, "--rules-only", "--json").objects == replayed[:1]


def test_a_missing_or_changed_pack_is_named(run, tmp_path):
    said = refusal(run("replay", BY_HAND))
    assert "'quiz'" in said and "--pack DIR" in said
    quiz = write_pack(tmp_path / "quiz")
    change(quiz / "rules.py", "# phases", "# the phases")
    assert run("replay", BY_HAND, "--pack", quiz).status == 0
    change(quiz / "rules.py", "action == RIGHT", "action == WRONG")
    assert f"the pack {quiz} has changed" in refusal(run("replay", BY_HAND, "--pack", quiz))
