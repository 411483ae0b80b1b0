"""The handheld's own settings, and its record of wins."""

from engine.catalog import mode_rows
from handheld.pages.menu import Menu
from handheld.pages.saved import Saved

if False:  # for annotations only
    from handheld.app import App


class Page(Menu):
    title = "Settings"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.saved = Saved()

    def items(self) -> list[tuple]:
        app = self.app
        name = bytes(app.node.mine.name).rstrip(b"\0")
        sweeps = [("%d ms a step" % ms, ms) for ms in (200, 300, 400, 500, 650, 800)]
        rows: list[tuple] = [
            ("Name: " + ("".join([chr(byte) for byte in name]) or "(none)"), app.open, "name"),
            ("Sweep: %d ms" % app.sweep_ms, self.ask, "Cursor sweep", sweeps, self._set_sweep),
            ("My record", self._show_record),
            ("Self-test", app.open, "selftest"),
            ("Back", app.go_back),
        ]
        if app.light.piezo:
            rows.insert(2, ("Sound: " + ("off" if self.saved.mute else "on"), self._toggle_sound))
        return rows

    def _keep(self) -> None:
        self.saved.save()
        self.saved.apply(self.app)

    def _set_sweep(self, ms: int) -> None:
        self.saved.sweep = ms // 10
        self._keep()

    def _toggle_sound(self) -> None:
        self.saved.mute ^= 1
        self._keep()

    def _show_record(self) -> None:
        saved = self.saved
        wins = [(mode[1], saved.wins_in(number)) for number, mode in enumerate(mode_rows())]
        lines = ["Won %d of %d games" % (sum(count for _, count in wins), saved.games)]
        if saved.best_ms:
            lines.append("Best buzz: %d ms" % saved.best_ms)
        lines += ["%s: %d" % pair for pair in wins if pair[1]]
        self.ask("My record", [(line, 0) for line in lines], lambda _: None)
