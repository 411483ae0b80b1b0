"""CircuitPython runs this file at boot."""

import sys

if False:  # for annotations only
    from handheld.app import App
    from handheld.boot.notice import Blinker


def boot() -> "App | Blinker":
    from handheld.boot.start import start

    return start()


def main() -> None:
    try:
        import handheld  # noqa: F401
    except ImportError:  # a board looks in lib/ by itself, and a Raspberry Pi does not
        import os

        os.chdir(sys.path[0])
        sys.path.append("lib")
    app = None
    try:
        from adafruit_ticks import ticks_ms

        app = boot()
        try:
            while True:
                wait = app.step(ticks_ms())
                if wait:
                    app.rest(wait)
        finally:  # after Ctrl-C or a reload too
            app.close()
    except Exception as error:
        panel, light = (app.panel, app.light) if app else (None, None)
        app = None  # which makes room, if it was memory that ran out
        from handheld.boot.notice import crash

        crash(error, panel, light)  # type: ignore[arg-type]  # it has a BoardPanel


if __name__ == "__main__":
    main()
