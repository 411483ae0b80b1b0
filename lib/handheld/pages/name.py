"""Spelling a name: pick a group of letters, then the letter."""

from handheld.pages.menu import Menu


class Page(Menu):
    name = ""

    def items(self) -> list[tuple]:
        self.title = "Name: " + self.name + "_" * (len(self.name) < 6)
        rows: list[tuple] = [("Done", self._done)] if self.name else []
        if len(self.name) < 6:
            for group in "ABCDE FGHIJ KLMNO PQRST UVWXYZ".split():
                letters = [(letter, letter) for letter in group]
                rows.append((" ".join(list(group)), self.ask, self.title, letters, self._add))
        if self.name:
            rows.append(("Delete a letter", self._delete))
        return rows + [("Back", self.app.go_back)]

    def _add(self, letter: str) -> None:
        self.name += letter.lower() if self.name else letter
        self.index = 0

    def _delete(self) -> None:
        self.name = self.name[:-1]

    def _done(self) -> None:
        self.app.owner.rename(self.name)
        self.app.go_back()
