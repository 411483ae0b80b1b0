"""The list of time trials, with the player's best in each."""

from engine.catalog import mode_row
from engine.modes.picture_deck import EASY_ONLY
from handheld.fields import word_at
from handheld.pages.medals import EASY, MEDALS, in_seconds, medal
from handheld.pages.menu import Menu

if False:  # for annotations only
    from handheld.app import App


class Page(Menu):
    title = "Time trial"

    def __init__(self, app: "App", topic: int) -> None:
        super().__init__(app, topic)
        self._labels = [""] * 2 * EASY  # made once, since a medal needs its mode loaded
        for mode in range(EASY):
            for trial in (mode, mode + EASY):
                label = mode_row(mode)[1]
                if best := word_at(app.owner.saved.trials, trial):
                    label += " (%s) %s" % (in_seconds(best), (MEDALS + ("",))[medal(trial, best)])
                self._labels[trial] = label

    def items(self) -> list[tuple]:
        saved = self.app.owner.saved
        first = EASY * bool(EASY_ONLY or saved.easy_trial)
        rows: list[tuple] = [
            (self._labels[trial], self.app.open, "trial", trial)
            for trial in range(first, first + EASY)
        ]
        if not EASY_ONLY:
            rows.append(("Deck: " + ("easy" if first else "full"), self._change_deck))
        return rows + [("Back", self.app.go_back)]

    def _change_deck(self) -> None:
        saved = self.app.owner.saved
        saved.easy_trial = not saved.easy_trial
