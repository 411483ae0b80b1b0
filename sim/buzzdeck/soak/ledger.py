"""The safety check: every record that any handheld shows must extend one history."""

from typing import Any


class Violation(AssertionError):
    pass


class Ledger:
    def __init__(self) -> None:
        self.histories: dict[int, list[Any]] = {}  # each branch's games, move by move
        self.newest: dict[int, int] = {}
        self.chosen: set[int] = set()  # branches that a player asked for
        self.moves = 0

    def watch(self, node: Any) -> None:
        """Check at the very moment of showing, since one step can show two records."""
        show = node._show

        def checked_show(now: int) -> None:
            show(now)
            if node.shown.game:
                self.check(node.table, node.version, node.shown)

        node._show = checked_show

    def check(self, table: int, version: int, record: Any) -> None:
        game = record.game
        if table not in self.histories:
            if self.histories and table not in self.chosen:
                raise Violation("a second result, and no player chose it")
            self.histories[table] = [None] * record.moves + [game]
        history = self.histories[table]
        last = len(history) - 1
        index = last + (record.moves - last + 250) % 256 - 250
        if version > self.newest.get(table, 0):
            self.newest[table] = version
            if index < last:
                raise Violation(f"lost move: the table went back from move {last} to {index}")
        if index > last + 1:
            raise Violation(f"move {index} was shown before move {last + 1}")
        if index > last:
            expected = type(game)(bytearray(history[-1].state))
            move = int.from_bytes(record.last)
            try:
                expected.apply(move >> 16, move & 0xFFFF)
            except ValueError as error:
                raise Violation(
                    f"move {index} does not follow from the one shown before"
                ) from error
            history.append(expected)
            self.moves += 1
        if history[index] and history[index].state != game.state:
            raise Violation(f"disagreement: two handhelds showed different states at move {index}")
