"""Every screen at its fullest, and what each may give away."""

import functools
import random

import pytest
from rigging import rigged
from stage import WIDEST_NAME, Stage, states
from tables import FEWEST, MODES

from buzzdeck.check.findings import Findings
from buzzdeck.check.grammar import slips
from buzzdeck.check.screens import Screens
from buzzdeck.check.subject import Subject
from buzzdeck.testing import DrawingError, Table
from engine.game import HIDDEN
from engine.modes import minimalist_table as minimalist
from handheld.screens import rings

OPTIONS = {"minimalist": {"suits": 4, "same_suit": 1}, "tower": {"practice": 1}}
OPTIONS |= {mode: {"easy": 1} for mode in ("potato", "triplet")} | {"gift": {"fines": 0}}


def varied(mode, players, options=None, level=-1):
    """One state of each kind that a match goes through, and every twentieth besides."""
    seen = set()
    for seed in range(3):
        for index, game in enumerate(states(mode, players, seed, options, level, 600)):
            kind = game.phase, game.event, game.waiting & 1
            if kind not in seen or index % 20 == 0:
                seen.add(kind)
                yield game


@functools.cache
def with_easy_bots(mode, players):
    return list(varied(mode, players, level=0))


def seats_of_interest(game):
    return {0, *game.seats(game.waiting)[:1]}


@pytest.mark.parametrize("mode", MODES)
def test_nothing_clips_or_overlaps_and_the_bottom_line_says_what_the_button_does(mode):
    found = Findings(Subject.of_mode(mode))
    screens = Screens(found)
    assert screens.check_file()
    for players, options, level in (
        (8, None, -1),
        (5 if mode == "abyssal" else 8, None, 1),
        (FEWEST[mode], OPTIONS.get(mode), -1),
    ):
        for game in varied(mode, players, options, level):
            screens.check(game, seats_of_interest(game))
    assert found.faults == [] and screens.texts
    for text in screens.texts:
        assert not slips(text)
        last = text.splitlines()[-1]
        assert any(word in last for word in ("hold", "press", "let go", "tap: skip"))


@pytest.mark.parametrize("size", [1, 19, 20, 45])
@pytest.mark.parametrize("mode", ["abyssal", "minimalist"])
def test_every_card_of_a_big_hand_can_be_reached(mode, size):
    deck = list(range(48)) * 2 if mode == "abyssal" else [c for c in range(48) if c & 3 < 2] * 4
    cards = random.Random(size).sample(deck, size)
    game = rigged(mode, [cards, []])
    if mode == "minimalist":
        game.turn, game.owed = 0, 2
        game.ask(minimalist.DISCARD, 1)
    frames = {frame for what, _, frame in Stage().frames(game, 0) if what == "choice"}
    assert len(frames) == len(set(cards))


@pytest.mark.parametrize("role", range(4))
def test_the_wild_is_on_every_minimalist_screen(role):
    stage = Stage()
    for game in varied("minimalist", 4):
        if game.wild != HIDDEN and not game.over():
            for _, text, _ in stage.frames(game, list(game.roles).index(role)):
                assert f"wild {game.wild // 4 + 1}" in text.splitlines()[0]


def with_other_secrets(game, seat, chance):
    """The same table to this seat's eyes. Secrets are listed here, not taken from the view."""
    twin = type(game)(bytearray(game.state))
    name = type(game).__module__
    others = game.seats(~(1 << seat) & ~getattr(game, "opened", 0))
    face_up = dict.fromkeys([*others, 8], 0)
    if hasattr(game, "faces"):
        face_up = dict.fromkeys(range(9), 0 if "triplet" in name else 1)
    elif "minimalist" in name and game.phase == minimalist.SCORE:
        face_up = {8: 0, 9: 1}
    elif "minimalist" in name:
        face_up[9] = 1
        face_up[8] = 10 if game.phase == minimalist.PILE_RUN and game.turn == seat else 0
        for other in others:
            twin.roles[other] = chance.randrange(4)
            twin.arrange(other, twin.hand(other))
    covered = {pile: max(twin.size(pile) - count, 0) for pile, count in face_up.items()}
    pool = [card for pile, count in covered.items() for card in twin.pile(pile)[:count]]
    chance.shuffle(pool)
    for pile, count in covered.items():
        twin.arrange(pile, [pool.pop() for _ in range(count)])
    for row in ("committed", "laid", "received"):
        for other in game.seats(~(1 << seat)) if hasattr(game, row) else ():
            getattr(twin, row)[other] = chance.randrange(27)
    if "go_shark" in name and game.phase == 2:
        for side, shower in enumerate((game.turn, game.target)):
            twin.shown[side] = game.shown[side] if shower == seat else chance.randrange(48)
    twin.state[2:5] = chance.randbytes(3)
    return twin


@pytest.mark.parametrize("mode", MODES)
def test_other_seats_secrets_change_neither_the_frames_nor_the_bot(mode):
    stage, chance, changed = Stage(), random.Random(mode), 0
    for game in with_easy_bots(mode, 4):
        for seat in seats_of_interest(game):
            twin = with_other_secrets(game, seat, chance)
            changed += twin.cards() != game.cards()
            assert list(stage.frames(twin, seat)) == list(stage.frames(game, seat))
            if game.waiting >> seat & 1:
                for level in range(3):
                    choices = [each.bot_view(seat, 9).bot(seat, level) for each in (game, twin)]
                    assert choices[0] == choices[1]
    assert changed > 3


@pytest.mark.parametrize("mode", MODES)
def test_a_watcher_sees_the_true_scores_and_no_seats_secrets(mode):
    stage, chance = Stage(WIDEST_NAME), random.Random(mode)
    for players in (4, 7):
        for game in with_easy_bots(mode, players):
            assert game.view(0).view(1).scores() == game.scores()
            twin = with_other_secrets(with_other_secrets(game, 0, chance), 1, chance)
            assert list(stage.watched(twin)) == list(stage.watched(game))


def test_the_pictures_in_a_ring_are_at_least_14_pixels_apart():
    places = list(zip(rings.PLACES[::2], rings.PLACES[1::2]))
    gaps = [max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a in places for b in places if a != b]
    assert len(places) == 8 and min(gaps) >= 14


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.text("too far right", 100, 0),
        lambda canvas: canvas.text("caf\xe9", 0, 0),
        lambda canvas: canvas.invert(0, 60, 4, 5),
        lambda canvas: [canvas.text("one", 0, 0), canvas.text("two", 3, 2)],
    ],
)
def test_the_simulator_refuses_bad_drawing(draw):
    canvas = Table(1)._rig.units[0].app.canvas
    canvas.clear()
    with pytest.raises(DrawingError):
        draw(canvas)
