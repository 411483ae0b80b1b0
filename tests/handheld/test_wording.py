"""Every sentence reads right with "You" in it, and with 1."""

import ast
import importlib
import re

import pytest
from stage import Stage, states
from tables import FEWEST, MODES

from buzzdeck.check.grammar import slips
from buzzdeck.drive import DRIVE
from engine.catalog import mode_rows
from engine.game import MISS
from handheld import records
from handheld.canvas import Canvas
from handheld.names import bot_names
from handheld.pages.standings import who_won
from handheld.saved import Saved


class Listener(Canvas):
    """Keeps the words and draws nothing, which is quick enough for whole matches."""

    def __init__(self):
        super().__init__()
        self.said = set()

    def text(self, text, x, y, align=0):
        self.said.add(text)
        return x

    def paragraph(self, text, y, pitch=9):
        self.said.add(text)

    sprite = slice = invert = card = lambda *_: None


def show_everything(screen):
    view, seat = screen.view, screen.seat
    screen.update()
    if view.pause_ms():
        for age_ms in (0, 60_000):  # its first screen, and its last
            screen.motion.begin(0)
            screen.motion.before_redraw(age_ms)
            screen.news()
    if view.over():
        return
    if not view.racing():
        actions = view.choices(seat)
        for key in {*actions, *map(screen.group, actions), *range(-screen.looks(), 0)}:
            screen.draw(key)
            screen.canvas.said.add(screen.label(key) if key >= 0 else "")
    elif view.waiting >> seat & 1:
        screen.draw_race(0)
        screen.note_miss(0, MISS)
        screen.draw_out("Too long!")
    else:
        screen.draw_out("")


def words_of_matches(mode):
    kind = importlib.import_module("handheld.screens." + mode_rows()[MODES.index(mode)][3]).Screen
    canvas = Listener()
    for players, seed, level in ((FEWEST[mode], 0, 1), (3, 1, 0), (4, 2, 2)):
        screens = [kind(canvas, seat) for seat in range(2)]
        for game in states(mode, players, seed, level=level, most=100_000):
            for screen in screens:
                names = bot_names()
                names[screen.seat] = "You"
                screen.take_view(game.view(screen.seat), names, [0] * 8)
                show_everything(screen)
    return canvas.said


# Each shows that the matches did reach a sentence that is easy to get wrong.
HEARD = {
    "tower": ["1 pt"],
    "potato": ["You are stuck", "Amp is stuck", "passed to you"],
    "abyssal": ["Discard 1 card", "traded with you"],
    "go-shark": ["You keep them", "Bleep keeps them", "1 match"],
    "circle-share": ["Lizards open: 1 of 3"],
    "circle-smash": ["1 colour and 3 patterns"],
    "minimalist": ["Discard 1 card", "Discard 2 cards", "got none of rank", "robbed you"],
}


@pytest.mark.parametrize("mode", MODES)
def test_whole_matches_read_right(mode):
    said = words_of_matches(mode)
    assert {text for text in said if slips(text)} == set()
    assert len(said) > 20
    for sentence in HEARD.get(mode, ()):
        assert any(re.search(rf"\b{sentence}\b", text) for text in said), sentence


@pytest.mark.parametrize(
    "text",
    "You is stuck|You keeps them|-1 pts|Won 1 of 1 games|Amp and You won!|passed to You|"
    "Discard 2|Amp collected 0 3s|1 of 3 lizards are open".split("|"),
)
def test_the_check_finds_each_kind_of_fault(text):
    assert slips(text)


def test_no_page_or_screen_puts_a_plural_after_a_number_that_can_be_one():
    never_one = {"%d players", "%d finds", "%d taps", "%d rounds", "%d cards"}
    homes = {}
    for path in (DRIVE / "lib/handheld").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                for phrase in re.findall(r"%d [a-z]{2,}s\b", node.value):
                    homes.setdefault(phrase, set()).add(path.stem)
    assert set(homes) == never_one
    assert homes["%d rounds"] == {"circle"}  # a par
    assert homes["%d cards"] == {"abyssal", "minimalist"}  # but for the last; over a page of them


def test_winners_and_records_read_right():
    assert who_won(["Amp", "You"], "won!") == "Amp and you won!"
    assert who_won(["You", "Amp"], "won!") == "You and Amp won!"
    saved, mode = Saved(None, bytearray(192)), MODES.index("circle-share")
    saved.count_game(1, mode, True)
    saved.team_rounds[0] = 2
    assert records.describe(saved, mode) == ["3 players: 1 round"]


@pytest.mark.parametrize(
    ("mode", "news"),
    [
        ("tower", "New best buzz!"),
        ("abyssal", "New quickest win!"),
        ("go-shark", "New best score!"),
        ("circle-simple", "New team record!"),
    ],
)
def test_a_new_record_says_what_it_is_of(mode, news):
    stage = Stage()
    stage.unit.app.owner.broke_record = True
    *_, game = states(mode, 3, 1, level=2, most=100_000)
    assert any(text.endswith(news) for what, text, _ in stage.frames(game, 0) if what == "ceremony")
