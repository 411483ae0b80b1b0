"""A drive's engine/catalog.py as text, of any release. It is read and added to, and never run."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from buzzdeck.errors import UsageError

CATALOG = "engine/catalog.py"
_TABLE = re.compile(r'^_TABLE = (""".*?^)"""\n(?:PACKED = const\((\d+)\))?', re.M | re.S)


@dataclass(frozen=True)
class CatalogFile:
    table: re.Match[str]

    @property
    def rows(self) -> list[list[str]]:
        return [line.split(",") for line in ast.literal_eval(self.table[1] + '"""').splitlines()]

    def with_packed(self, rows: Sequence[Sequence[object]]) -> bytes:
        """The whole file, with these after its own rows."""
        text, table = self.table.string, self.table
        added = "".join(",".join(map(str, row)) + "\n" for row in rows)
        added = added.replace("\\", "\\\\").replace('"', '\\"')
        # An earlier release has no such count, and may have no `const`.
        count = f"PACKED = const({int(table[2]) + len(rows)})" if table[2] else ""
        return f'{text[: table.end(1)]}{added}"""\n{count}{text[table.end() :]}'.encode()


def read_catalog(drive: Path) -> CatalogFile:
    path = drive / CATALOG
    table = _TABLE.search(path.read_text("utf-8-sig")) if path.is_file() else None
    if not table:
        raise UsageError(f"{drive} cannot take packs: it has no table of modes in {CATALOG}")
    return CatalogFile(table)
