"""The menu inside a match, which goes on meanwhile."""

from handheld.pages.menu import Menu, heading
from handheld.pages.standings import standings

if False:  # for annotations only
    from handheld.canvas import Canvas


class Page(Menu):
    def items(self) -> list[tuple]:
        app = self.app
        sure = [("Leave; a bot plays on", "leaving")]
        return [
            ("Back to the game", app.go_back),
            ("How to play", app.open, "help", app.game().state[0]),
            ("Leave the match", self.ask, "Really leave?", sure, app.open),
        ]

    def head(self, canvas: "Canvas") -> int:
        game = self.app.game().view(self.app.node.seat)
        heading(canvas, "Scores (%s wins)" % ("low" if game.LOWEST_WINS else "high"))
        return standings(canvas, self.app.names(), game.scores(), game.LOWEST_WINS)
