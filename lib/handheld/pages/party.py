"""Choosing a party's playlist."""

from engine.catalog import mode_rows
from handheld.link.desk.requests import PARTY
from handheld.pages.seating import SeatingMenu


class Page(SeatingMenu):
    title = "Party night"

    def items(self) -> list[tuple]:
        playlist = self.saved.playlist
        chosen = [mode for number, mode in enumerate(mode_rows()) if playlist >> number & 1]
        self.fewest = max([2] + [mode[2] for mode in chosen])
        label = "Start %d game%s" % (len(chosen), "s" * (len(chosen) != 1))
        rows: list[tuple] = [
            (label, self._start) if chosen else ("Tick a game below", self.refresh)
        ]
        rows += self.seating_rows()
        for number, mode in enumerate(mode_rows()):
            tick = "[x] " if playlist >> number & 1 else "[  ] "
            rows.append((tick + mode[1], self._toggle, number))
        return rows + [("Back", self.app.go_back)]

    def _toggle(self, number: int) -> None:
        self.saved.playlist ^= 1 << number

    def _start(self) -> None:
        self.send(
            PARTY, list(divmod(self.saved.playlist, 256)) + [self.players(), self.saved.level]
        )
