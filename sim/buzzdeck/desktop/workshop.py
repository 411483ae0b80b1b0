"""The window of `buzzdeck play`, which starts afresh each time that a pack is saved."""

import sys
from collections.abc import Callable
from pathlib import Path

from buzzdeck.desktop.room import Room
from buzzdeck.desktop.window import Window
from buzzdeck.errors import UsageError, one_line
from buzzdeck.packs.blame import blaming
from buzzdeck.packs.in_use import games_in_use, packs_in_use
from buzzdeck.packs.loading import load
from buzzdeck.packs.watch import Watch
from buzzdeck.players.fingers import Stuck


class Workshop:
    """`open_room` is given the game that was last saved, if any. `leave` is given each old room."""

    def __init__(
        self, open_room: Callable[[str | None], Room], leave: Callable[[Room], None]
    ) -> None:
        self._open_room, self._leave = open_room, leave
        self._folders = [pack.folder for pack in packs_in_use()]
        self._watch = Watch(self._folders)
        self._saved: list[Path] = []
        self.room: Room | None = open_room(None)  # there is none after a broken save

    def run(self, window: Window, done: Callable[[Room], bool]) -> None:
        def interrupted() -> bool:
            self._saved = self._watch.saved()
            return bool(self._saved or self.room and done(self.room))

        while True:
            try:
                with blaming():
                    if not (window.follow(interrupted) and self._saved):
                        return
                    window.show(self._reload().rig)
            except (UsageError, Stuck) as error:
                print("buzzdeck:", one_line(error), file=sys.stderr, flush=True)
                window.halt(one_line(error), "Save the pack again to go on.")

    def _reload(self) -> Room:
        old, self.room = self.room, None
        if old:
            self._leave(old)
            old.close()
        load(self._folders)
        saved = {file.parent for file in self._saved}
        self.room = self._open_room(
            next((p.name for p in games_in_use() if p.folder in saved), None)
        )
        print(f"Reloaded {self._saved[0]}", file=sys.stderr, flush=True)
        return self.room
