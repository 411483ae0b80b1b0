"""Plays My Game on simulated handhelds. Run it with `pytest`."""

import re
from pathlib import Path

from buzzdeck.testing import Handheld, Table, deal, using_packs

PACK = Path(__file__).parent


def number_after(words: str, handheld: Handheld) -> int:
    found = re.search(words + r" (\d+)", handheld.text())
    assert found, handheld.text()
    return int(found[1])


def test_the_heaviest_crate_scores_unless_the_raft_sinks() -> None:
    table = Table(2, packs=[PACK])
    table.start("my-game")
    table.wait_for("hold: load", handheld=0)
    table.wait_for("hold: load", handheld=1)
    table[1].tap()  # on to a heavier crate
    limit = number_after("The raft holds", table[0])
    crates = [number_after("hold: load", handheld) for handheld in table]

    table[0].hold()
    table.wait_for("Waiting for P2")
    table[1].hold()

    floats = sum(crates) <= limit
    table.wait_for("Floats!" if floats else "Sinks!")
    best = max(crates) if floats else min(crates)
    for seat, crate in enumerate(crates):
        table.wait_for("Round 2/5", handheld=seat)
        assert number_after("Points:", table[seat]) == (1 if crate == best else 0)


def test_a_full_table_plays_to_the_end() -> None:
    table = Table(1, packs=[PACK])
    table.start("my-game", players=8, options={"rounds": 3})
    scores = table.play_out()["scores"]
    assert max(scores) <= 3 <= sum(scores)  # someone scores in each round


def test_a_match_on_the_rules_alone() -> None:
    with using_packs(PACK):
        game = deal("my-game", 4, seed=1, options={"rounds": 3})
        while not game.over():
            seat = game.seats(game.waiting)[0]
            game.apply(seat, game.choices(seat)[-1])  # everyone loads their heaviest
        assert max(game.scores()) <= 3 <= sum(game.scores())
