"""Lines that a check adds to the main loop in code.py."""

from collections.abc import Callable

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
