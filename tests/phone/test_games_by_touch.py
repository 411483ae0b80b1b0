"""Every game, from the lobby to its result, with nothing but what the scenes offer."""

import re

import pytest
from tables import MODES
from touch_tables import TITLES, Room

from buzzdeck.check.grammar import slips
from buzzdeck.players.toucher import choice, touch

BUTTON_WORDS = re.compile(r"\b(tap|hold:|hold down|hold until|let go|cursor|the button)", re.I)
QUICK = dict.fromkeys(("tower", "well", "potato", "gift", "triplet"), ("Easy",))


def sentences(scene):
    play = scene["play"] or {}
    said = [scene["heading"], scene["banner"], *scene["text"], play.get("prompt", "")]
    return said + [each["label"] for each in scene["choices"]]


@pytest.mark.parametrize("mode", MODES)
def test_a_game_is_finished_by_touch(mode):
    room = Room("Łukasz")
    (phone,) = room.phones
    phone.button.set = None  # so that any press would raise
    touch(phone, "How to play", TITLES[mode])
    assert len(phone.scene["text"]) > 1
    touch(phone, "Back", "Back")
    room.start(mode, *QUICK.get(mode, ()))
    room.organiser.autoplay(phone, "sharp")
    assert room.clock.until(lambda: choice(phone, "Play again"), 3_600_000, 500), phone.scene
    match, game = room.rig.scribe.matches[-1], room.rig.scribe.games[-1]
    assert game.over() and any(move[0] == 0 for move in match.moves)
    assert {scene["face"] for scene in room.scenes} == {"touch"}
    said = {sentence for scene in room.scenes for sentence in sentences(scene)}
    assert [each for each in said if BUTTON_WORDS.search(each) or slips(each)] == []
    if not game.TEAM:
        shown = {row["name"]: row["score"] for row in phone.scene["standings"]}
        assert shown["Łukasz"] == game.scores()[0] and len(shown) == game.players
