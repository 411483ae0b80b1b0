"""Too few handhelds are in reach to agree on a move."""

from handheld.link.desk import finder
from handheld.pages.menu import Menu, heading

if False:  # for annotations only
    from handheld.app import App
    from handheld.canvas import Canvas


class Page(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        finder.follow_branches(app.node)

    def items(self) -> list[tuple]:
        app = self.app
        label = "Go on with bots" if app.node.held.game else "Go on without them"
        return [
            (label, lambda: finder.go_on_alone(app.node, app.now)),
            ("Leave", app.open, "leaving"),
        ]

    def _cause(self) -> str:
        app, node = self.app, self.app.node
        names = app.names()
        heard = [seat for seat in range(8) if node.fresh(app.now) >> seat & 1 and seat != node.seat]
        hops = getattr(app.link, "hops", None)
        if hops:  # on a ring, nothing is heard from beyond the gap
            after = names[max(heard, key=lambda seat: hops[seat])] if heard else "you"
            return "The ring is broken just before %s." % after
        silent = node.held.members & ~node.fresh(app.now)
        missing = [names[seat] for seat in range(8) if silent >> seat & 1]
        if len(missing) > 2:
            missing = [missing[0], "%d more" % (len(missing) - 1)]
        return "Waiting for %s to come back." % (" and ".join(missing) or "the others")

    def head(self, canvas: "Canvas") -> int:
        heading(canvas, "Paused: link lost")
        canvas.paragraph(self._cause(), 13)
        return 35
