"""Finds chance and time that do not come from the match, by reading the source."""

import ast

from buzzdeck.check.findings import Findings
from buzzdeck.check.subject import Source

_UNSEEDED = {"random", "secrets", "os", "time", "datetime", "uuid", "adafruit_ticks", "supervisor"}


def _unseeded_imports(source: Source) -> dict[int, set[str]]:
    """By line, the names that bring in chance or time from outside the match."""
    found: dict[int, set[str]] = {}
    for node in ast.walk(source.tree):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if (getattr(node, "module", None) or alias.name) in _UNSEEDED:
                found.setdefault(alias.lineno, set()).add(alias.asname or alias.name)
    return found


def check_chance(found: Findings) -> set[int]:
    """Returns the lines of the imports whose use it has blamed."""
    source, blamed = found.subject.rules, set()
    for line, names in _unseeded_imports(source).items():
        for node in ast.walk(source.tree):
            if isinstance(node, ast.Name) and node.id in names:
                blamed.add(line)
                found.add(
                    (source.path, node.lineno),
                    f"`{node.id}` is not from the match's seed, so a match cannot be replayed; "
                    "use self.roll, self.pick or self.shuffled, and limit_ms for time",
                    None if found.knows("outside") else "outside",
                )
    return blamed


def check_sleeps(found: Findings) -> None:
    """A handheld has one thread, so one that sleeps drops out of the table."""
    source = found.subject.screen
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("time.sleep", "sleep"):
            message = "sleeping stops the button and the link; use self.motion to show things later"
            found.add((source.path, node.lineno), message)
