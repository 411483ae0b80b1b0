"""The winners and the awards, on every handheld. Its topic says whether they are a party's."""

from engine import const
from handheld.art.badges import SHEET as BADGES
from handheld.art.marks import SHEET as MARKS
from handheld.canvas import fit
from handheld.light import WON
from handheld.link.extra.standings import is_bot, party_standings
from handheld.link.feats import Feats, places
from handheld.motion import WHOLE, glide
from handheld.names import Names
from handheld.pages import page
from handheld.pages.page import heading
from handheld.pages.standings import who_won
from handheld.screens.faces import draw_face
from handheld.wording import counted

if False:  # for annotations only
    from typing import Any

    from handheld.app import App
    from handheld.canvas import Canvas

_CROWN = const(6)  # in the marks
_STAR = const(3)  # in the badges, and then a hollow one
_MATCH_MS = const(4000)
_PARTY_MS = const(7000)
_PLACES = "1st 2nd 3rd 4th 5th 6th 7th 8th"
PARTY_TUNE = "G.G.G.c---G.c.e---c.e.g-----e.g-a-g-e.g-----"
WINNING_TUNE = "CEGc-.Gc-e-g---"


class Page(page.Page):
    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        session = self.session
        roster = topic and session.finale or session.roster
        view: Any = None if topic else session.view()
        self.view = view
        players = list(roster.seated()) if view else party_standings(roster)[0]
        self.scores: list[int] = view.scores() if view else [roster.points[p] for p in players]
        names = Names(roster, session.slot) if topic else app.names
        self.names = [names.players[player] for player in players]
        self._places = places(self.scores, view and view.LOWEST_WINS)
        leaders = [at for at, place in enumerate(self._places) if not place]
        self.winners = view.winners() if view else leaders
        self.awards = self._awards(players, session.feats() if view else Feats(roster.feats))
        if len(leaders) > len(self.winners) and view.TIE_BREAK_TEXT:
            self.awards = [view.TIE_BREAK_TEXT] + self.awards[:1]
        self._until = app.now + (_PARTY_MS if topic else _MATCH_MS)
        app.canvas.motion.begin(app.now)
        won = session.slot in [players[at] for at in self.winners]
        if won:
            app.light.signal(WON)
        if topic:
            app.light.tunes.play(PARTY_TUNE)
        else:
            app.light.tunes.play(WINNING_TUNE if won else "c-G-A-E---")

    def _awards(self, players: list[int], feats: Feats) -> list[str]:
        """They are for people. A party's feats are kept by slot, and a match's by seat."""
        buzz, comebacks = [], []
        for at, name in enumerate(self.names):
            who, place = players[at] if self.topic else at, self._places[at]
            if not (is_bot(players[at]) or self.view and self.view.unranked_seats >> at & 1):
                if feats.buzz_ms and feats.buzzer == who:
                    seconds = "%d.%02d" % divmod(feats.buzz_ms // 10, 100)
                    buzz.append("Fastest buzz: %s %s" % (name, seconds))
                if feats.low(who) > place:
                    comebacks.append((place - feats.low(who), place, at))
        if not comebacks:
            return buzz
        climb, place, at = min(comebacks)  # a tie goes the same way on every handheld
        name, words = self.names[at], _PLACES.split()
        return buzz + ["Comeback: %s %s to %s" % (name, words[place - climb], words[place])]

    def tick(self, now: int) -> None:
        if self.topic and self.session.finale and now > self._until - _PARTY_MS + _MATCH_MS:
            self.session.end_finale()  # it has been seen, so the table may move on
        if now < self._until:
            self.app.wake_at(self._until)
        else:
            self.hold()

    def tap(self, time: int) -> None:
        self.hold()

    def hold(self) -> None:
        if self.topic:
            self.session.end_finale()
            self.app.go_back()
        else:
            self.app.open("result", 0, True)

    def draw(self, canvas: "Canvas") -> None:
        if not self.topic and self.view.TEAM:
            self._draw_team(canvas)
        else:
            self._draw_winners(canvas)
        canvas.hint("skip", "")
        if self.app.owner.broke_record and not self.topic:
            view = self.view
            best = view.RECORD_TEXT.split(":")[0] if view.TEAM_RECORD_ROW < 0 else "team record"
            canvas.text(fit("New %s!" % best, 84), 128, 56, 2)

    def _draw_winners(self, canvas: "Canvas") -> None:
        motion, shown = canvas.motion, self.winners[:3]
        deed = "won!" if not self.topic else "tied!" if shown[1:] else "won the party!"
        heading(canvas, who_won([self.names[seat] for seat in self.winners], deed))
        for place, seat in enumerate(shown):
            x = 65 - 9 * len(shown) + 18 * place
            draw_face(canvas, self.names[seat], x, 19)
            motion.over(100, 500, _crown, canvas, x + 4)
        motion.over(100, 1400 << self.topic, _confetti, canvas)
        if shown and (self.topic or not self.view.LOWEST_WINS):
            motion.over(1500 << self.topic, 800, self._count_up, canvas)
        for line, award in enumerate(self.awards):
            motion.at(1300 + 600 * line, canvas.text, award, 64, 37 + 8 * line, 1)

    def _count_up(self, part: int, canvas: "Canvas") -> None:
        score = self.scores[self.winners[0]]
        canvas.text(str(score * part // WHOLE), 112, 18, 1)
        canvas.text(counted(score, "point").split()[1], 112, 26, 1)

    def _draw_team(self, canvas: "Canvas") -> None:
        view, motion, seat = self.view, canvas.motion, self.session.seat
        team = "They" if seat < 0 else "You"
        heading(canvas, team + " all won!" if self.winners else "Out of rounds")
        if not self.winners or view.TEAM_RECORD_ROW < 0:
            return
        from handheld.screens import lizards

        motion.over(0, 1280, lizards.wriggle, canvas, view.pile(max(seat, 0)), 12)
        for star in range(3):
            hollow = star >= view.stars(self.scores[0])
            motion.at(1500 + 400 * star, canvas.sprite, BADGES, _STAR + hollow, 17 * star, 37)
        canvas.text("Rounds: %d" % self.scores[0], 128, 38, 2)
        canvas.text("Par: %d" % view.par(), 128, 46, 2)


def _crown(part: int, canvas: "Canvas", x: int) -> None:
    canvas.sprite(MARKS, _CROWN, glide(part, 0, x), 11)


def _confetti(part: int, canvas: "Canvas") -> None:
    for flake in range(10 * (part < WHOLE)):
        x = flake * 37 % 30 + 96 * (flake & 1)
        canvas.invert(x, 11 + (flake * 7 + part * (2 + flake % 3) // 3) % 23, 2, 2)
