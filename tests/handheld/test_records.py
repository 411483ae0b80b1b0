"""Each mode says what its personal record is, and the save keeps it where it always has."""

import ast

import pytest
from tables import MODES

from buzzdeck.drive import DRIVE, device_files
from engine.autoplay import Autoplay
from engine.newgame import new_game
from handheld import records
from handheld.saved import Saved


def after_a_win(mode):
    game = new_game(mode, 4, 1)
    bots = Autoplay(game, [2] * 4, 1)
    while not game.over():
        bots.step()
    saved, seat = Saved(None, bytearray(192)), game.winners()[0]
    saved.count_game(1, MODES.index(mode), True)
    broke = records.note_result(saved, game.view(seat), seat)
    assert not records.note_result(saved, game.view(seat), seat)
    return game, seat, saved, broke


@pytest.mark.parametrize("mode", MODES)
def test_a_result_sets_the_record_that_its_mode_names(mode):
    game, seat, saved, broke = after_a_win(mode)
    score = game.scores()[seat]
    if game.TEAM:
        expected = [f"4 players: {score} rounds"]
        assert saved.state[144 + 6 * (MODES.index(mode) - 7) + 1] == score + 1
    elif mode == "abyssal":
        expected = [f"quickest win: trick {game.tricks + 1}"]
    else:
        expected = [f"best score: {score}"] * (mode in ("go-shark", "minimalist"))
    assert records.describe(saved, MODES.index(mode)) == expected
    assert broke == bool(expected)


def test_shared_code_names_no_mode():
    own = ("engine/modes/", "engine/catalog.py", "lib/handheld/screens/", "lib/handheld/help")
    for path in device_files():
        if not path.relative_to(DRIVE).as_posix().startswith(own):
            nodes = ast.walk(ast.parse(path.read_text()))
            assert not {n.value for n in nodes if isinstance(n, ast.Constant)} & set(MODES), path
