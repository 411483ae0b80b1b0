"""The rows that a single game's set-up and a party's share: players, and how good the bots are."""

from handheld.link.replica import count
from handheld.pages.menu import Menu
from handheld.pages.saved import Saved

if False:  # for annotations only
    from handheld.app import App

_LEVELS = ("easy", "middling", "sharp")


class SeatingMenu(Menu):
    fewest = 2

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.saved = Saved()
        # With company, start without bots; alone, with as many as last time.
        self.wanted = self.saved.players if self._people() < 2 else 0

    def _people(self) -> int:
        return count(self.app.node.held.members)

    def _least(self) -> int:
        return max(self.fewest, len(bin(self.app.node.held.members)) - 2)

    def players(self) -> int:
        return min(max(self.wanted, self._least()), 8)

    def _players_label(self, players: int) -> str:
        bots = players - self._people()
        return "%d (%s bot%s)" % (players, bots or "no", "s" * (bots != 1))

    def seating_rows(self) -> list[tuple]:
        players, least = self.players(), self._least()
        counts = [(self._players_label(each), each) for each in range(least, 9)]
        label = "Players: " + self._players_label(players)
        rows: list[tuple] = [
            (label, self.ask, "Players", counts, self._set_players, players - least)
        ]
        if players > self._people():
            rows.append(("Bots: " + _LEVELS[self.saved.level % 3], self._next_level))
        return rows

    def _set_players(self, players: int) -> None:
        self.wanted = self.saved.players = players

    def _next_level(self) -> None:
        self.saved.level = (self.saved.level + 1) % 3

    def send(self, request: int, details: list[int]) -> None:
        self.saved.save()
        self.app.node.mine.details[:] = bytes((details + [0] * 6)[:6])
        self.app.node.request(request, self.app.now)
