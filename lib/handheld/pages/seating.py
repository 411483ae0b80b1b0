"""The rows that a single game's set-up and a party's share: players, and how good the bots are."""

from handheld.fields import count
from handheld.pages.menu import LeadersMenu

if False:  # for annotations only
    from handheld.app import App

_LEVELS = ("easy", "middling", "sharp")


class SeatingMenu(LeadersMenu):
    fewest = 2

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self.saved = app.owner.saved
        # With company, start without bots; alone, with as many as last time.
        self.wanted = self.saved.players if self._people() < 2 else 0

    def _people(self) -> int:
        return count(self.session.roster.members)

    def _least(self) -> int:
        return max(self.fewest, self._people())

    def players(self) -> int:
        return min(max(self.wanted, self._least()), 8)

    def _players_label(self, players: int) -> str:
        bots = players - self._people()
        return "%d (%s bot%s)" % (players, bots or "no", "s" * (bots != 1))

    def seating_rows(self) -> list[tuple]:
        rows: list[tuple] = [("Players: " + self._players_label(self.players()), self._ask_players)]
        if self.players() > self._people():
            rows.append(("Bots: " + _LEVELS[self.saved.level % 3], self._next_level))
        return rows

    def _ask_players(self) -> None:
        counts = [(self._players_label(each), each) for each in range(self._least(), 9)]
        self.ask("Players", counts, self._set_players, self.players() - self._least())

    def _set_players(self, players: int) -> None:
        self.wanted = self.saved.players = players

    def _next_level(self) -> None:
        self.saved.level = (self.saved.level + 1) % 3
