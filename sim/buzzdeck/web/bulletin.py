"""What the big screen shows: who is at the table, and the description of the public view."""

from typing import Any

from buzzdeck.describe import describe
from buzzdeck.web import jukebox
from buzzdeck.web.phone.directory import Directory, WholeNames
from buzzdeck.web.phone.terms import BUZZ_FIRST
from buzzdeck.web.phone.words import WordedCanvas
from buzzdeck.web.quiz.paper import Paper
from engine.catalog import mode_rows
from engine.game import NOBODY, Game
from engine.lifetimes import load
from handheld.fields import bits, count
from handheld.link.extra.standings import is_bot, party_standings
from handheld.link.packet import BOTS, BRANCH_BITS, LOBBY, MATCH, Record, Roster
from handheld.names import Names, table_number

_MOST_EVENTS = 8
_STAGES = ("lobby", "briefing", "match", "result")
_NO_TABLE: dict[str, Any] = {
    "stage": "empty",
    "door": "open",
    "rule": "",
    "party": None,
    "description": None,
    "question": None,
    "people": [],
    "seats": [],
    "standings": [],
    "events": [],
    "frame": "",
    "tune": None,
}


class Bulletin:
    """`state` is ready to be sent as JSON. page/screen.js has its types."""

    def __init__(self, paper: Paper | None = None) -> None:
        self._paper = paper or Paper()
        self._no_table = _NO_TABLE | {"games": [row[:2] for row in mode_rows()]}
        self.state: dict[str, Any] = self._no_table
        self._directory = Directory()
        self._latest: tuple[int, Record] | None = None
        self._events: list[dict[str, Any]] = []
        self._match, self._news = (-1, -1), -1
        self._frame = ""
        self._tune: dict[str, Any] | None = None

    def set_directory(self, entries: dict[str, Any]) -> None:
        self._directory = Directory(entries)
        if self._latest:
            self.update(*self._latest)

    def update(self, table: int, record: Record) -> None:
        self._latest = table, record
        roster, modes = record.roster, mode_rows()
        names = WholeNames(roster, None, self._directory)
        view = record.game.public_view() if record.game else None
        described = describe(view, NOBODY, names.seats, record.press_times()) if view else None
        match = table >> BRANCH_BITS, roster.match
        if match != self._match or roster.stage < MATCH:
            self._match, self._news, self._events, self._frame = match, -1, [], ""
        if view and view.news != self._news:
            self._news = view.news
            self._note_news(view, record, described, names.seats)
        known = roster.stage != LOBBY and roster.mode < len(modes)
        seats = [_player(roster, player, names) for player in roster.seated()] if view else []
        self.state = self._no_table | {
            "stage": _STAGES[roster.stage],
            "table": table_number(table),
            "door": "locked" if roster.locked else "full" if roster.members == 255 else "open",
            "rule": self._rule(roster),
            "mode": modes[roster.mode][0] if known else "",
            "game": modes[roster.mode][1] if known else "",
            "people": [_player(roster, slot, names) for slot in bits(roster.members)],
            "seats": seats,
            "description": described,
            "question": self._paper.open_at(described),
            "standings": _standings(seats, view) if view else [],
            "lowestWins": bool(view and view.LOWEST_WINS),
            "winners": [names.seats[s] for s in view.winners()] if view and view.over() else [],
            "party": _party(roster, names),
            "events": self._events,
            "frame": self._frame,
            "tune": self._tune,
        }

    def _rule(self, roster: Roster) -> str:
        """Only where touch and one button really meet."""
        slots = bits(roster.members)
        touch = any(self._directory.touches(roster, slot) for slot in slots)
        return BUZZ_FIRST if touch and self._directory.is_mixed(roster, slots) else ""

    def _note_news(
        self, view: Game, record: Record, described: dict[str, Any] | None, names: list[str]
    ) -> None:
        canvas = WordedCanvas()
        screen = load("handheld.screens." + mode_rows()[view.state[0]][3]).Screen(canvas, NOBODY)
        screen.take_view(view, Names(record.roster, None).seats, record.press_times())
        tune = screen.tune() if screen.PUBLIC_NEWS else ""
        if view.over() and view.winners():
            tune = jukebox.after(tune, view.pause_ms(), record.roster.party_is_over())
        self._tune = {"id": [*self._match, view.news], "notes": jukebox.notes(tune)}
        if described:
            event = described["event"]
            times = [(names[time["seat"]], time["text"]) for time in event["times"]]
            self._tell(event["text"], times)
        elif screen.PUBLIC_NEWS and view.pause_ms():  # the handhelds' own picture will have to do
            screen.news()
            self._frame = canvas.frame.hex()
            self._tell(canvas.read(), [])

    def _tell(self, words: str, times: list[tuple[str, str]]) -> None:
        if words:
            self._events = [{"words": words, "times": times}, *self._events][:_MOST_EVENTS]


def _player(roster: Roster, player: int, names: Names) -> dict[str, Any]:
    away = player < BOTS and (bool(roster.away >> player & 1) or roster.is_idle(player))
    return {
        "name": names.players[player],
        "number": player,
        "leads": player == roster.leader,
        "away": away,
        "bot": is_bot(player),
    }


def _ranked(
    players: list[dict[str, Any]], scores: list[int], lowest_wins: bool
) -> list[dict[str, Any]]:
    rows = [player | {"score": score} for player, score in zip(players, scores)]
    return sorted(rows, key=lambda row: row["score"], reverse=not lowest_wins)


def _standings(seats: list[dict[str, Any]], view: Game) -> list[dict[str, Any]]:
    ranked, scores = view.seats(~view.unranked_seats), view.scores()
    return _ranked([seats[s] for s in ranked], [scores[s] for s in ranked], view.LOWEST_WINS)


def _party(roster: Roster, names: Names) -> dict[str, Any] | None:
    if not roster.in_party:
        return None
    players, points = party_standings(roster)
    standings = _ranked([_player(roster, player, names) for player in players], points, False)
    return {
        "played": count(roster.played),
        "games": count(roster.playlist),
        "over": roster.party_is_over(),
        "standings": standings if roster.played else [],
    }
