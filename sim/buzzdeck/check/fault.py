"""What a check finds."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    file: Path
    line: int
    message: str  # one line: what is wrong, and what to do

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"
