"""The list of time trials, with the player's best in each."""

from engine.catalog import mode_row
from handheld.fields import word_at
from handheld.pages.medals import EASY, MEDALS, medal
from handheld.pages.menu import Menu


class Page(Menu):
    title = "Time trial"

    def items(self) -> list[tuple]:
        saved = self.app.owner.saved
        rows: list[tuple] = []
        for mode in range(EASY):
            trial, label = mode + EASY * bool(saved.easy_trial), mode_row(mode)[1]
            if best := word_at(saved.trials, trial):
                label += " (%d s) %s" % (best // 100, (MEDALS + ("",))[medal(trial, best)])
            rows.append((label, self.app.open, "trial", trial))
        deck = "Deck: " + ("easy" if saved.easy_trial else "full")
        return rows + [(deck, self._change_deck), ("Back", self.app.go_back)]

    def _change_deck(self) -> None:
        saved = self.app.owner.saved
        saved.easy_trial = not saved.easy_trial
