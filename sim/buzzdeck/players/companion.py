"""A bot with a handheld of its own, in the window."""

from buzzdeck.hardware.unit import Unit
from buzzdeck.players.hands import HOLD_MS, TAP_MS, Script
from buzzdeck.players.player import Player
from handheld.names import table_number


class Companion(Player):
    """Also finds its way round the menus: it joins a table, and leaves rather than lead people."""

    def __init__(self, unit: Unit, seed: int, level: int, leads: bool) -> None:
        self.leads = leads
        self.left: set[str] = set()  # or bots would keep an abandoned table alive between them
        super().__init__(unit, seed, level)

    def act(self) -> Script:
        unit, page = self.unit, self.unit.page
        rows = [row[0] for row in getattr(page, "rows", ())]
        wanted = ["Join table", "Party scores"]
        if "Play again" in rows or "Next game" in rows or "Choose a game" in rows:
            wanted = ["Play again"] if self.leads else ["Leave the table"]
        if "Start now" in rows and not self.leads:
            wanted = ["Leave the table"]
        if wanted == ["Leave the table"]:
            self.left.add(f"Join table {table_number(unit.session.table)}")
        places = [
            place
            for place, row in enumerate(rows)
            if row.startswith(tuple(wanted)) and not row.startswith(tuple(self.left))
        ]
        if not places:
            yield from super().act()
            return
        yield from self.wait(3000 if unit.page_name == "result" else 300)
        if unit.page is page:
            yield from self.push(HOLD_MS if page.index == places[0] else TAP_MS)
