"""The handheld's own settings."""

from handheld.pages.menu import Menu


class Page(Menu):
    title = "Settings"
    SHOWS_BATTERY = True

    def items(self) -> list[tuple]:
        app = self.app
        name, sweep_ms = app.owner.name, app.owner.sweep_ms
        sweeps = [("%d ms a step" % ms, ms) for ms in (200, 300, 400, 500, 650, 800)]
        rows: list[tuple] = [
            ("Name: " + (name or "(none)"), app.open, "name"),
            ("Sweep: %d ms" % sweep_ms, self.ask, "Cursor sweep", sweeps, self._set_sweep),
            ("My record", app.open, "record"),
            ("Self-test", app.open, "selftest"),
            ("Back", app.go_back),
        ]
        if app.power.percent >= 0:
            rows.insert(-1, ("Battery: %d%%" % app.power.percent, None))
        if app.light.has_sound:
            rows.insert(
                2, ("Sound: " + ("off" if app.owner.saved.mute else "on"), app.owner.toggle_sound)
            )
        return rows

    def _set_sweep(self, ms: int) -> None:
        saved = self.app.owner.saved
        saved.sweep = ms // 10
        self.app.owner.keep()
