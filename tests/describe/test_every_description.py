"""What holds of every mode's description, through whole matches."""

import functools
import itertools
import random
import re

import pytest
from tables import MODES

from buzzdeck.check.descriptions import (
    NAMES,
    check_description,
    check_file,
    seen_by,
    texts,
    typedef,
)
from buzzdeck.check.findings import Findings
from buzzdeck.check.grammar import slips
from buzzdeck.check.subject import Subject
from buzzdeck.describe import judge, own_match
from engine.game import MISS, NOBODY

pytestmark = pytest.mark.parametrize("mode", MODES)


@functools.cache
def _described(states, mode):
    """Each has passed what `buzzdeck check` asks of a pack's description."""
    found, seen = Findings(Subject.of_mode(mode)), itertools.product(states(mode), (0, 1, NOBODY))
    assert check_file(found, states(mode)[0])
    described = [(game, seat, check_description(found, game, seat)) for game, seat in seen]
    assert found.faults == []
    return described


@pytest.fixture
def described(states, mode):
    return _described(states, mode)


def test_it_has_only_the_fields_that_pages_expect(described):
    assert all(set(each) == typedef("Description") for _, _, each in described)


def with_other_secrets(game, seat, mode):
    """The same match, but for the order of what this seat has no way to see."""
    other = type(game)(bytearray(game.state))
    if hasattr(game, "pictures"):
        piles = [pile for pile in range(9) if game.size(pile) > 1]
        buried = {pile: game.size(pile) - 1 for pile in piles}
    else:
        shown = getattr(game, "opened", 0) | 1 << seat
        if mode == "minimalist" and game.phase in (2, 8):  # a Pile Run; the round's scoring
            return other
        hands = [each for each in game.seats() if not shown >> each & 1]
        buried = {pile: game.size(pile) for pile in [*hands, 8]}
    cards = [card for pile, count in buried.items() for card in game.pile(pile)[:count]]
    random.Random(1).shuffle(cards)
    for pile, count in buried.items():
        other.arrange(pile, [cards.pop() for _ in range(count)])
    for rival in set(game.seats()) - {seat}:
        if mode == "minimalist":
            other.roles[rival] ^= 1
        elif mode == "abyssal":
            other.committed[rival] ^= 65
        elif hasattr(game, "laid"):
            other.laid[rival], other.received[rival] = 5, 7
    return other


def test_secrets_make_no_difference(described, mode):
    changed = 0
    for game, seat, each in described:
        other = with_other_secrets(game, seat, mode)
        changed += other.state != game.state
        assert seen_by(other, seat) == each
    assert changed > len(described) / 2


def test_the_words_are_right_with_you_and_with_1(described):
    said = {text for _, _, each in described for text in texts(each)}
    faults = {fault for text in said for fault in slips(text)}
    assert {fault for fault in faults if not fault.startswith("Discard")} == set()
    assert not [text for text in said if re.search(r"iscard \d+(?!\d| [a-z])", text)]
    assert not [text for text in said if re.search(r"[.!?][a-z]|  |%[sd]|[a-z,] You\b", text)]
    for _, seat, each in described:
        assert re.fullmatch(r"[A-ZŁ\d].*[.!]", each["event"]["text"])
        assert seat != NOBODY or not re.search(r"\b[Yy]our\b", each["event"]["text"])


def test_a_race_is_won_by_touching_what_the_cards_share(described):
    for game, seat, each in described:
        race = each["race"]
        if not race or not race["open"] or race["kind"] == "slap":
            continue
        faces = {
            card["id"]: ({picture["id"] for picture in card["pictures"]}, pile)
            for pile in each["piles"]
            for card in pile["cards"]
        }
        # Hot Potato has no middle: the others' cards are matched with the seat's own.
        common = min(
            faces, key=lambda card: ("middle", "hand", "front").index(faces[card][1]["place"])
        )
        won = set()
        for touch in race["touches"]:
            holders = {card for card in faces if touch["picture"] in faces[card][0]}
            right = len(holders) == 3 if each["mode"] == "triplet" else {common} < holders
            assert touch["card"] in holders and game.allows(seat, touch["action"])
            assert game.wins_race(seat, touch["action"]) == right
            if right:
                won.add(touch["action"])
        assert won == {action for action in game.choices(seat) if game.wins_race(seat, action)}
        match = own_match(game.view(seat), seat, NAMES)
        assert [match and match["id"]] == [[*won][0] & 255 if len(won) == 1 else None]
        assert not judge(game.view(seat), seat, NAMES, MISS)["right"]
