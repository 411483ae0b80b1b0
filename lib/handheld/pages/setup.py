"""Players, bots and house rules for one game."""

from engine.catalog import mode_row, rules
from engine.options import pack, unpack
from handheld.pages.choosing import NOT_ON_ALL, why_not
from handheld.pages.seating import SeatingMenu

if False:  # for annotations only
    from handheld.app import App


class Page(SeatingMenu):
    def __init__(self, app: "App", mode: int) -> None:
        super().__init__(app, mode)
        self.mode = mode
        self.title, self.fewest = mode_row(mode)[1:3]

    def picking(self) -> int:
        return self.mode

    def _options(self) -> list[tuple]:
        """Each as its name, its value now and the values that it allows."""
        options = rules(self.mode).options(self.players())
        values = unpack(options, self.saved.options[3 * self.mode :])
        return [(name, value, allowed) for (name, _, allowed), value in zip(options, values)]

    def items(self) -> list[tuple]:
        starts: list[tuple] = [("Start", self._start, 0)]
        if not self.saved.learned >> self.mode & 1:
            starts.insert(0, ("Learn it, then start", self._start, 0, False))
        rows = self.seating_rows()
        for index, (name, value, allowed) in enumerate(self._options()):
            if name == "practice":
                starts.append(("Practice first", self._start, 1))
            elif len(allowed) > 1:
                name = name[0].upper() + name[1:].replace("_", " ")
                label = "%s: %s" % (name, ("off", "on")[value] if allowed == (0, 1) else value)
                rows.append((label, self._change, index, name, value, list(allowed)))
        why = why_not(self.app, self.mode)
        if why:
            starts = [("Start" + NOT_ON_ALL, self.tell, why)]
        help_row = ("How to play", self.app.open, "rules", self.mode)
        return starts + rows + [help_row, ("Back", self.app.go_back)]

    def _change(self, index: int, name: str, value: int, allowed: list[int]) -> None:
        def keep(chosen: int) -> None:
            values = [option[1] for option in self._options()]
            values[index] = chosen
            self.saved.options[3 * self.mode : 3 * self.mode + 3] = pack(values)

        if len(allowed) == 2:
            keep(allowed[1 - allowed.index(value)])
        else:
            self.ask(name, [(str(each), each) for each in allowed], keep, allowed.index(value))

    def _start(self, practice: int, ready: bool = True) -> None:
        self.saved.mode = self.mode
        if ready:
            self.app.owner.learn(self.mode)
        values = [practice if name == "practice" else value for name, value, _ in self._options()]
        self.orders.start(self.mode, self.players(), self.saved.level, pack(values))
