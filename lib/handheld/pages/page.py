"""What the app asks of a page."""

if False:  # for annotations only
    from handheld.app import App


class Page:
    hold_ms = 500

    def __init__(self, app: "App") -> None:
        self.app = app

    def refresh(self) -> None:
        """The table changed."""
        self.app.dirty = True

    def tick(self, now: int) -> None:
        pass

    def press(self, time: int) -> None:
        pass

    def drawn(self, time: int) -> None:
        """The last byte of the frame reached the display."""

    def link_trouble(self) -> str:
        """Why the game is standing still, if the link is why."""
        absent = self.app.absent
        if absent > 255:
            return "Link lost: wait"
        return "Wait for " + self.app.names()[len(bin(absent)) - 3] if absent else ""
