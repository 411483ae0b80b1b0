"""`buzzdeck check` as it is run, and games that are unusual but right."""

import json
import re
import textwrap

import pytest
from checking import QUICK, faults_in
from PIL import Image
from planted import CONCEAL, HIDE_CARDS, HIDE_CHOICES, LABEL, MOVE, POINT, SCORES, planted

from buzzdeck.check import suite
from buzzdeck.check.playing import Effort
from buzzdeck.cli import main
from buzzdeck.drive import DRIVE
from buzzdeck.packs.pack import SHIPPED


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr(suite, "THOROUGH", QUICK)
    # It takes seconds, and has tests of its own.
    monkeypatch.setattr(suite.heap, "measure", lambda pack: ([], [f"the heap of {pack.name}"]))


def test_the_template_passes_and_gets_a_sheet(tmp_path, capsys, quickly):
    pack, _ = planted(tmp_path, "rules.py", {POINT: POINT + "; print('a point')"})
    before = sorted(pack.iterdir())
    assert main(["check", str(pack), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["faults"], report["pack"]) == (True, [], "raft")
    assert any(re.match(r"Played a match of \d+ moves on sim", note) for note in report["notes"])
    assert report["notes"][-1] == "the heap of raft"
    with Image.open(report["sheet"]) as sheet:
        assert sheet.width > 4 * 256 and sheet.height > 3 * 128
    assert sorted(pack.iterdir()) == before


def test_faults_in_two_files_get_a_line_each(tmp_path, capsys, quickly, monkeypatch):
    _, first = planted(tmp_path, "rules.py", {HIDE_CHOICES: "", CONCEAL: CONCEAL + " #!"})
    pack, second = planted(tmp_path, "screen.py", {LABEL: "return [][key] #!"})
    text = (pack / "screen.py").read_bytes()
    (pack / "screen.py").write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    monkeypatch.chdir(tmp_path)
    assert main(["check", "raft", "--sheet", "seen.png"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith(f"raft/rules.py:{first}: a view leaks")
    assert lines[1].startswith(f"raft/screen.py:{second}: IndexError")
    assert lines[-2:] == ["Contact sheet: seen.png", "raft: 2 faults."]


def test_a_syntax_error_is_a_fault(tmp_path, capsys):
    pack, line = planted(tmp_path, "rules.py", {SCORES: "return = #!"})
    assert main(["check", str(pack)]) == 1
    assert capsys.readouterr().out.startswith(f"{pack / 'rules.py'}:{line}: SyntaxError")


def test_misuse_gets_one_line_and_overwrites_nothing(tmp_path, capsys):
    pack, _ = planted(tmp_path, "rules.py", {})
    photo = tmp_path / "photo.png"
    Image.new("RGB", (2, 2)).save(photo)
    before = photo.read_bytes()
    for arguments in ([tmp_path], [pack, "--sheet", photo], [pack, "--sheet", pack / "rules.py"]):
        assert main(["check", *map(str, arguments)]) == 2
        assert len(capsys.readouterr().err.splitlines()) == 1
    assert photo.read_bytes() == before


@pytest.mark.parametrize(
    "folder",
    [DRIVE / "examples/quiz", *(rules.parent for rules in SHIPPED.glob("*/rules.py"))],
    ids=lambda folder: folder.name,
)
def test_the_packs_that_come_with_buzzdeck_pass(folder):
    assert faults_in(folder, "rules.py", "screen.py", "description.py") == []


def declaring(line):
    return {"PILES = 9": f"PILES = 9\n    {line}"}


@pytest.mark.parametrize(
    "edits",
    [
        declaring('OPEN_TO_ALL = ("hands", 8, "chosen")')
        | {HIDE_CARDS + HIDE_CHOICES: "        pass\n"},
        declaring("NEGATIVE_SCORES = True") | {SCORES: SCORES.replace("[seat]", "[seat] - 1")},
        {
            "PILES = 9": "PILES = 10",
            MOVE: "self.move(crate, seat, 9)\n"
            + " " * 12
            + "self.draw(9, DECK, self.size(9) // 4)",
        },
    ],
    ids=["declared open", "declared fines", "face-up discards"],
)
def test_what_is_meant_is_no_fault(tmp_path, edits):
    assert faults_in(planted(tmp_path, "rules.py", edits)[0], "rules.py") == []


def test_a_turned_up_card_is_open_once_the_screen_shows_it(tmp_path):
    pack, _ = planted(tmp_path, "rules.py", {HIDE_CARDS: HIDE_CARDS.replace("DECK", "DECK, 1")})
    planted(tmp_path, "screen.py", {"% view.limit": "% view.top(8)"})
    assert faults_in(pack, "rules.py") == []


BASE = """
from engine.game import MISS, OWN, TIMEOUT, Field, Game, Row

class Rules(Game):
    FIELDS = 18
    PAUSES = bytes((10, 10))
    points, secret = Row(OWN), Row(OWN + 8)
    round, turn = Field(OWN + 16), Field(OWN + 17)

    def deck(self): return []
    def scores(self): return list(self.points)[: self.players]
    def bot(self, seat, level): return self.pick(self.offer(seat))
    def conceal(self, seat): self.hide_others(self.secret, seat)
    def deal(self):
        self.gather(0, [])
        self.begin()
    def go_on(self):
        self.round += 1
        self.finish() if self.round == 12 else self.begin()
"""
UNUSUAL = {
    "a team that votes, and may lose": """
        TEAM = True
        def begin(self): self.ask(0, self.everyone())
        def offer(self, seat): return self.others(seat) + [8]
        def winners(self): return self.seats() if self.points[0] > 3 else []
        def play(self, seat, action):
            self.secret[seat] = action
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self.points[0] += list(self.secret).count(8) > 1
                self.announce(1, 0, max(self.secret))
                self.go_on()
    """,
    "a race with a limit, in which pressing may be wrong": """
        RACES = True
        def begin(self):
            self.turn = self.roll(2)
            self.start_race(0, self.everyone())
        def racing(self): return not self.over()
        def limit_ms(self): return 900 * self.racing()
        def reaction_ms(self, seat, level): return 300 + self.roll(1500)
        def offer(self, seat): return [0, MISS]
        def wins_race(self, seat, action): return action == 0 and bool(self.turn)
        def play(self, seat, action):
            if action != TIMEOUT:
                self.points[seat] += self.wins_race(seat, action)
            self.go_on()
    """,
    "hidden dice, and open bids": """
        def begin(self):
            for seat in self.seats():
                self.secret[seat] = 1 + self.roll(6)
            self.turn = self.roll(self.players)
            self.ask(0, 1 << self.turn)
        def offer(self, seat): return list(range(1, 7))
        def play(self, seat, action):
            self.points[seat] += list(self.secret).count(action)
            self.announce(1, seat, action, self.secret[seat])
            self.go_on()
    """,
    "asking for a rank, and playing openly": """
        PILES = 10
        def deck(self): return list(range(10)) * 8
        def conceal(self, seat): self.hide_all_but(seat, 8)
        def deal(self):
            self.gather(8, self.shuffled(self.deck()))
            for seat in self.seats():
                self.draw(8, seat, 5)
            self.begin()
        def begin(self):
            self.turn = (self.turn + 1) % self.players
            self.ask(0, 1 << self.turn)
        def offer(self, seat): return sorted(set(self.pile(seat))) or [20]
        def play(self, seat, action):
            other = self.others(seat)[0]
            self.announce(0, seat, action)
            if action in self.pile(other):
                self.move(action, other, seat)
                self.announce(1, seat, action)
            elif action < 20:
                self.move(action, seat, 9)
                self.draw(8, seat)
            self.go_on()
    """,
}


@pytest.mark.parametrize("game", UNUSUAL)
def test_an_unusual_game_raises_no_false_alarm(tmp_path, game):
    pack, _ = planted(tmp_path, "rules.py", {})
    (pack / "rules.py").write_text(BASE + textwrap.indent(textwrap.dedent(UNUSUAL[game]), "    "))
    (pack / "description.py").unlink()
    (pack / "screen.py").write_text(
        "from handheld.screens import racing\n"
        "class Screen(racing.RaceScreen):\n"
        "    news = draw = draw_race = label = prompt = lambda *_: ''\n"
    )
    assert faults_in(pack, "rules.py", effort=Effort(30, 0, 20, 20)) == []
