"""A spreadsheet's CSV file as rows of text. No cell is ever taken for a number or a formula."""

import contextlib
import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

import chardet

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
SAVE_AS = 'save it from the spreadsheet as "CSV UTF-8"'
# Among more than these, a short file with a few accents is often taken for another script.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx, .ods, .numbers and .xls start
_EXCELS_HINT = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)


class Unreadable(ValueError):
    """`line` is 0 if the whole file is at fault."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class Row(NamedTuple):
    line: int  # where it starts
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class Sheet:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_WORKBOOKS):
            raise Unreadable(0, f"it is a workbook, and not a CSV file; {SAVE_AS}")
        found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
        try:
            text = io.TextIOWrapper(io.BytesIO(data), found["encoding"] or "utf-8").read()
        except UnicodeError:
            text = "\0"
        if "\0" in text:
            raise Unreadable(0, f"it is not text that Buzzdeck can read; {SAVE_AS}")
        hint = _EXCELS_HINT.match(text)
        self.separators = [hint[1]] if hint else list(SEPARATORS)
        self._text = text[hint.end() :] if hint else text

    def rows(self, separator: str) -> list[Row]:
        """Those that are not empty."""
        return list(self._read(separator, strict=True))

    def rough_rows(self, separator: str) -> list[Row]:
        """For trying a separator, which may make good quotes look stray."""
        with contextlib.suppress(Unreadable):
            return list(self._read(separator, strict=False))
        return []

    def _read(self, separator: str, strict: bool) -> Iterator[Row]:
        lines = io.StringIO(self._text)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        start = 1
        try:
            for cells in reader:
                row = Row(start, [cell.strip() for cell in cells])
                if row.filled():
                    yield row
                start = reader.line_num + 1
        except csv.Error:
            raise Unreadable(
                start,
                'a " opens a cell here, but none closes it at its end; put the whole cell in '
                'quotes, and write each " inside it as ""',
            ) from None
