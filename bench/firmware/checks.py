"""What the firmware's checks share: their command line, and lines for code.py's main loop."""

import argparse
from collections.abc import Callable
from pathlib import Path

from firmware.tables import Failed

_REST = b"                    app.rest(wait)\n"
PRINT_HEAP = (
    b"                    if app.now > said + 2000:\n"
    b"                        said = app.now\n"
    b"                        gc.collect()\n"
    b"                        print('heap', gc.mem_alloc(), gc.mem_free())\n"
)


def after_resting(lines: bytes) -> Callable[[bytes], bytes]:
    def edit(code: bytes) -> bytes:
        if _REST not in code:
            raise Failed("code.py no longer rests where this expects")
        start = code.replace(b"    app = None\n    try", b"    app, said = None, 0\n    try")
        return b"import gc, time\n" + start.replace(_REST, _REST + lines)

    return edit


def run_checks(description: str, *every: Callable[[Path], None]) -> None:
    checks = {check.__name__: check for check in every}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--uf2", type=Path, required=True)
    parser.add_argument("--checks", nargs="+", choices=checks, default=list(checks))
    args = parser.parse_args()
    for chosen in args.checks:
        checks[chosen](args.uf2)
