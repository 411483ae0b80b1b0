"""Plants each kind of fault in a copy of the template, and runs all of `buzzdeck check` on it.

A fault counts as found only if it is the one fault, at the right line, in the expected words.
"""

import argparse
import contextlib
import io
import sys
import tempfile
import time
from pathlib import Path

from buzzdeck import cli
from buzzdeck.check.suite import check_pack
from buzzdeck.packs.pack import read_pack

PLAY = "        self.chosen[seat] = action\n"
HIDE_CARDS = "        self.hide_all_but(seat, DECK)\n"
HIDE_CHOICES = "        self.hide_others(self.chosen, seat)\n"
CONCEAL = "def conceal(self, seat: int) -> None:"
OFFER = "return sorted(set(self.pile(seat)))"
SCORES = "return [self.points[seat] for seat in self.seats()]"
BOT = "        return crates[wins.index(max(wins))]"
ASK = "        self.ask(LOADING, self.everyone())"
DECK = "return list(range(1, HEAVIEST + 1)) * 4"
OPTIONS = 'return (("rounds", 5, (3, 5, 10)),)'
LIMIT = "limit = Field(OWN + 25)"
MOVE = "self.move(crate, seat, DECK, under=True)"
POINT = "self.points[seat] += 1"
LAUNCH = "self._launch()\n"
MARKED = {CONCEAL: CONCEAL + " #!"}


def in_play(*lines: str) -> dict[str, str]:
    return {PLAY: PLAY + "".join(f"        {line}\n" for line in lines)}


def at_the_end(*lines: str) -> dict[str, str]:
    return {"": "".join(f"\n{line}\n" for line in lines)}


# Words that the fault has, and the edits that plant it. `#!` marks the line to blame.
RULES = {
    "waits for nobody": {ASK: ASK.replace("())", "() * (self.round < 3)) #!")},
    "sticks in phase 0 (LOADING)": {LAUNCH: "pass\n", "&= ~(1 << seat)": "&= ~(1 << seat) #!"},
    "offered nothing": {OFFER: "return [c for c in sorted(set(self.pile(seat))) if c > 3] #!"},
    "never ends": {
        "self.round += 1": "self.round = 1",
        POINT: "pass",
        "self.finish()": "self.finish() #!",
    },
    "loop never ends": in_play("while self.round == 2: #!", "    self.scores()"),
    "use a loop": in_play("self.play(seat, action) #!"),
    "(level 0) makes an illegal move, 77": {
        BOT: "        if not level:\n" + " " * 12 + "return 77 #!\n" + BOT
    },
    "(level 2) makes an illegal move, None": {
        BOT: "        if level == 2:\n" + " " * 12 + "return #!\n" + BOT
    },
    "HIDDEN (255)": {BOT: "        card = self.top(DECK)\n        ([0] * 10)[card] #!\n" + BOT},
    "197 bytes with 8 players, rounds=5, and the limit is 184": {DECK: DECK + " * 4 #!"},
    "341 bytes": {DECK: DECK + " * 8 #!"},
    "263 bytes": {"FIELDS = 26": "FIELDS = 200 #!"},
    "event 2 (SANK) has no pause": {
        "45, 45))": "45))",
        "extra=self.limit)": "extra=self.limit) #!",
    },
    "overlaps `round`": {LIMIT: "limit = Field(OWN + 24) #!"},
    "in the header": {LIMIT: "limit = Field(9) #!"},
    "set FIELDS = 26": {"FIELDS = 26": "FIELDS = 24", "Field(OWN + 24)": "Field(OWN + 24) #!"},
    "hides the engine's own `top`": {LIMIT: "top = Field(OWN + 25) #!"},
    "rename the method": {"def scorers(self) -> int:": "def draw(self) -> int: #!"},
    "300 does not fit a byte": {"self.round += 1": "self.round += 300 #!"},
    "negative score": {POINT: "self.points[seat] -= 1 #!"},
    "score is negative": {SCORES: SCORES.replace("[seat]", "[seat] - 1") + " #!"},
    "8 scores for": {SCORES: "return list(self.points) #!"},
    "offered 40000": {OFFER: OFFER + " + [40000] #!"},
    "which is TIMEOUT": {OFFER: OFFER + " + [253] #!"},
    "which is MISS": {OFFER: OFFER + " + [254] #!"},
    "this has lost card": {MOVE: "self.arrange(seat, [9, 9, 9]) #!", "self.roll(HEAVIEST)": "0"},
    "is not in pile": {MOVE: "self.move(10, seat, DECK) #!"},
    "there is no pile 8": {"PILES = 9": "PILES = 8", "self.deck()))": "self.deck())) #!"},
    "`random` is not from": {
        "from engine.game": "import random\nfrom engine.game",
        "self.roll(2 * self.players + 1)": "random.randrange(3) #!",
    },
    "self.last is kept outside": in_play("self.last = action #!"),
    "`PLAYED` is kept outside": in_play("PLAYED.append(1) #!")
    | {"HAND_SIZE = 3": "HAND_SIZE, PLAYED = 3, []"},
    "only deal() and play() may": {OFFER: "return self.shuffled(sorted(set(self.pile(seat)))) #!"},
    "actor is 8": in_play("self.announce(DEALT, 8) #!"),
    "does not allow its default": {OPTIONS: OPTIONS.replace("5, (", "4, (") + " #!"},
    "must return a tuple of": {OPTIONS: 'return ("rounds", 5, (3, 5)) #!'},
    "whole numbers from 0 to": {OPTIONS: OPTIONS.replace("10", "300") + " #!"},
    "in phase 0 (LOADING) with 7 players": in_play("1 // (self.players + self.option[0] - 17) #!"),
    "offer() must not depend": {HIDE_CARDS: "        self.hide(0, 0, 9)\n"} | MARKED,
    "scores() must not depend": {
        HIDE_CHOICES: HIDE_CHOICES + HIDE_CHOICES.replace("chosen", "points")
    }
    | MARKED,
    "Rules lacks bot(": {"def bot(": "def robot(", "class Rules(Game):": "class Rules(Game): #!"},
    "NameError: name 'oops'": {"HAND_SIZE = 3": "HAND_SIZE = oops #!"},
    "positional argument": {"def scores(self) -> list[int]:": "def scores(self, seat): #!"},
    "SystemExit": in_play("raise SystemExit #!"),
    "play() changes nothing": at_the_end("Rules.play = lambda self, seat, action: None #!"),
    "264 bytes": at_the_end("Rules.FIELDS = 201 #!"),
    "it is not over, and waits": in_play(
        "if all(self.chosen[each] == max(self.pile(each)) for each in range(self.players)):",
        "    if self.players == 8:",
        "        self.waiting = 0 #!",
        "        return",
    ),
}

PEEK = {HIDE_CARDS: HIDE_CARDS.replace("DECK", "DECK, int(seat == self.round % self.players)")}
SPY = {  # which is kept well, until another edit gives it away
    "FIELDS = 26": 'FIELDS = 27\n    KEPT_SECRET = ("spy",)\n    spy = Field(OWN + 26)',
    "self.round += 1": "self.round += 1\n        self.spy = self.roll(2)",
    HIDE_CHOICES: HIDE_CHOICES + "        self.spy = 255\n",
}
SECRETS = {
    "hands, and the order of the face-down pile 8 (DECK), and a seat's choice, in `chosen`": {
        HIDE_CARDS + HIDE_CHOICES: "        pass\n"
    }
    | MARKED,
    "leaks other seats' hands;": {HIDE_CARDS: "        self.hide(DECK)\n"} | MARKED,
    "other seats' hands": {HIDE_CARDS: "        self.hide(seat + 1, 0, DECK - seat)\n"} | MARKED,
    "cards of other seats' hands": {
        HIDE_CARDS: "        if self.round < 3:\n    " + HIDE_CARDS + "        self.hide(DECK)\n"
    }
    | MARKED,
    "leaks the order of": {HIDE_CARDS: HIDE_CARDS.replace("DECK", "7")} | MARKED,
    "leaks the top card of": {HIDE_CARDS: HIDE_CARDS.replace("DECK", "DECK, 1")} | MARKED,
    "leaks a seat's choice, in `chosen`": {HIDE_CHOICES: ""} | MARKED,
    "leaks a seat's choice, in `detail`": in_play("self.announce(DEALT, seat, action) #!"),
    "top card of the face-down pile 8, in `extra`": in_play(
        "self.announce(DEALT, extra=self.top(DECK)) #!"
    ),
    "a card that went into a hand, in `detail`": in_play(
        "self.draw(DECK, seat)",
        "self.announce(DEALT, seat, self.top(seat) + 40) #!",
        "spare = self.pile(seat)[:3]",
        "spare.remove(action)",
        "self.move(spare[0], seat, DECK, True)",
    ),
    "dealt to the other seats in `roles`": {
        "FIELDS = 26": "FIELDS = 34\n    roles = Row(OWN + 26)",
        "self.deck()))": "self.deck()))\n        self.roles[:] = bytes(self.shuffled([1, 2] * 4))",
    }
    | MARKED,
    "`limit`, which is in KEPT_SECRET": {"PILES = 9": 'PILES = 9\n    KEPT_SECRET = ("limit",)'}
    | MARKED,
    "the public view, which the TV shows": {
        HIDE_CHOICES: "        if seat > 1:\n            self.limit = 0\n" + HIDE_CHOICES
    }
    | MARKED,
    "`spy`, which is in KEPT_SECRET, in `extra`": SPY
    | in_play("self.announce(DEALT, extra=self.spy) #!"),
    "`spy`, which is in KEPT_SECRET, to every seat": SPY
    | {
        HIDE_CHOICES: HIDE_CHOICES + "    def public_view(self):\n"
        "        view = super().public_view()\n"
        "        view.spy = 255\n"
        "        return view\n"
    }
    | MARKED,
    "OPEN_TO_ALL must be": {"PILES = 9": 'PILES = 9\n    OPEN_TO_ALL = ("bids",) #!'},
}

RACE = {
    "PILES = 9": "PILES = 9\n    RACES = True",
    "    def scorers(": "    def racing(self): return not self.over()\n"
    "    def reaction_ms(self, seat, level): return 500\n"
    "    def wins_race(self, seat, action): return False #!\n"
    "    def scorers(",
}
RACES = {
    "no action that is offered wins": RACE | {ASK: ASK.replace("ask", "start_race")},
    "call start_race()": RACE | {"False #!": "True", ASK: ASK + " #!"},
}

HOLDS = 'canvas.text("The raft holds %d" % view.limit, 64, 11, CENTRE)'
LABEL = 'return "load %d" % key'
NEWS = "        sank = view.event == SANK\n"
VERDICT = "motion.at(1200, canvas.text, verdict, 64, 45, CENTRE)"
SCREEN = {
    "leaves the screen": {HOLDS: HOLDS.replace("64", "120") + " #!"},
    "with 8 players": {
        NEWS: NEWS + "        canvas.text(self.names[7] * (view.players == 8), 120, 0) #!\n"
    },
    "over the bottom line": {HOLDS: HOLDS + "\n        canvas.invert(60, 56, 4, 4) #!"},
    "not printable ASCII": {HOLDS: HOLDS.replace("raft", "raf\xe9") + " #!"},
    "overlaps other ink": {HOLDS: HOLDS.replace("11", "1") + " #!"},
    "at 120": {VERDICT: VERDICT.replace("64, 45, CENTRE", "120, 45") + " #!"},
    "does not fit the bottom line; a label has 69 pixels": {LABEL: 'return "8" * 15 #!'},
    "at 99,0, 30x8": {
        NEWS: "        canvas.text(self.names[self.seat < 1], 99, 0) #!\n        return\n" + NEWS
    },
    "must return a text": {LABEL: "return key #!"},
    "no entry for 0 (KeyError), drawing event 0": {
        "if view.event == DEALT:": "if {1: False, 2: False}[view.event]: #!"
    },
    "for a watcher": {NEWS: NEWS + "        view.points[self.seat] #!\n"},
    "Screen lacks label(": {"def label(": "def lable(", "(screen.Screen):": "(screen.Screen): #!"},
    "there is no HELP": {"HELP = (": "TIPS = (", 'game\'s."""': 'game\'s.""" #!'},
    "help page 2 does not fit": {'lightest does.",': 'lightest does." * 2, #!'},
    "cannot be played": {'return ("CEG",': 'return "XYZ" #!\n        ("CEG",'},
}

DESCRIPTION = {
    "for the TV": {"if self.seated:": "if view.points[self.seat] + 1: #!"},
    "two choices say": {
        '"Load the %d" % action': '"Load it"',
        "int) -> dict:\n        detail": "int) -> dict: #!\n        detail",
    },
    "pages cannot draw": {
        'card("text", "crate': 'card("crate", "crate',
        "-> list[dict]:": "-> list[dict]: #!",
        "parts.reveal(seat, [card])": "parts.reveal(seat, [])",
    },
    'at "offer", which need not': {
        "sorted(view.pile(self.seat))]": "sorted(view.pile(self.seat)) + [1]]",
        "-> list[dict]:": "-> list[dict]: #!",
    },
    "Description lacks ask(": {"def ask(": "def asks(", "(Describer):": "(Describer): #!"},
}

# The tests leave these out: they need the whole check, or its full effort, or are slow.
BENCH_ONLY = [
    ("rules.py", "to one seat; cover it", PEEK | MARKED),
    ("screen.py", "help page 3 does not fit", at_the_end('HELP += ("word " * 60,) #!')),
    ("screen.py", "sleeping stops", at_the_end("import time", "time.sleep(1) #!")),
    ("rules.py", "no keyboard for input()", at_the_end('NAME = input("Who?") #!')),
    ("rules.py", "this loop never ends", at_the_end("while True: pass #!")),
    ("rules.py", "a view leaks", at_the_end("Rules.conceal = lambda self, seat: None #!")),
    (
        "screen.py",
        "'Last!' at 120,30",
        {HOLDS: HOLDS + '\n        canvas.text("Last!" * (view.round == 10), 120, 30) #!'},
    ),
    (
        "rules.py",
        "waits for, which leaks `spy`",
        SPY
        | {ASK: "        self.ask(1, 1 << self.spy) #!"}
        | in_play("if self.phase == 1:", "    return self.ask(LOADING, self.everyone())"),
    ),
]

CASES = [
    (file, words, edits)
    for file, cases in (
        ("rules.py", RULES | RACES | SECRETS),
        ("screen.py", SCREEN),
        ("description.py", DESCRIPTION),
    )
    for words, edits in cases.items()
]


def planted(folder: Path, file: str, edits: dict[str, str]) -> tuple[Path, int]:
    """Returns the pack's folder, and the line that an edit marks with `#!`."""
    pack = folder / "raft"
    if not pack.exists():
        with contextlib.redirect_stdout(io.StringIO()):
            assert cli.main(["new", "raft", "--out", str(pack)]) == 0
    text = (pack / file).read_text("utf-8")
    for old, new in edits.items():
        assert not old or text.count(old) == 1, old
        text = text.replace(old, new) if old else text + new
    (pack / file).write_text(text, "utf-8")
    return pack, text.count("\n", 0, text.find("#!")) + 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?", default="", help="only the faults with these words")
    wanted = parser.parse_args().words
    cases, found = [case for case in CASES + BENCH_ONLY if wanted in case[1]], 0
    for file, words, edits in cases:
        with tempfile.TemporaryDirectory() as folder:
            pack, line = planted(Path(folder), file, edits)
            start = time.process_time()
            faults = check_pack(read_pack(pack)).faults
        places = [(fault.file.name, fault.line) for fault in faults]
        is_right = places == [(file, line)] and words in faults[0].message
        found += is_right
        print(
            "found" if is_right else f"MISSED {words!r}", f"in {time.process_time() - start:.1f} s"
        )
        for fault in faults:
            print(f"    {fault.file.name}:{fault.line}: {fault.message}")
    print(f"{found} of {len(cases)} found")
    return found < len(cases)


if __name__ == "__main__":
    sys.exit(main())
