"""What `buzzdeck check` estimates for each of the twelve games, beside what a Pico used."""

import re
import tempfile
from pathlib import Path

from buzzdeck.check.heap_boards import HEAPS
from buzzdeck.check.heap_need import need_of, tape_a_match
from buzzdeck.drive import DRIVE
from buzzdeck.vm import machine
from engine.catalog import mode_rows


def used_on_a_pico() -> dict[str, int]:
    """In kB, from the table that `make firmware` filled."""
    text = (DRIVE / "docs/figures.md").read_text("utf-8").partition("Used on a Pico, kB")[2]
    rows = re.findall(r"^\| `([\w-]+)` \|.*?\|.*?\| (\d+) \|", text.partition("\n\n")[0], re.M)
    return {mode: int(used) for mode, used in rows}


def main() -> None:
    print("| Mode | Live on the VM | Estimated use | Used on a Pico | Needs | Too much for |")
    print("| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        drive, used = machine.make_drive(Path(folder)), used_on_a_pico()
        for mode, *_ in mode_rows():
            need = need_of(drive, tape_a_match(mode).tape)
            small = [h.boards for h in HEAPS if need.on_a_pico / 1000 + h.extra_kb > h.free_kb]
            sizes = (
                need.live / 1000,
                need.in_use_on_a_pico / 1000,
                used[mode],
                need.on_a_pico / 1000,
            )
            cells = [f"`{mode}`", *(f"{size:.0f}" for size in sizes), ", ".join(small)]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
