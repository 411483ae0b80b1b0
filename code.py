"""CircuitPython runs this file at boot."""

import sys
import time

if False:  # for annotations only
    from handheld.app import App


def boot() -> "App":
    from engine.catalog import load, unload

    app = load("handheld.boot.start").start()
    unload("handheld.boot")
    unload("boards")
    return app


def play(app: "App") -> None:
    from adafruit_ticks import ticks_ms

    while True:
        if app.step(ticks_ms()):
            time.sleep(0.001)


def main() -> None:
    try:
        import handheld  # noqa: F401
    except ImportError:  # a board looks in lib/ by itself, and a Raspberry Pi does not
        import os

        os.chdir(sys.path[0])
        sys.path.append("lib")
    app = None
    try:
        app = boot()
        play(app)
    except Exception as error:
        display = app.panel.display if app and hasattr(app, "panel") else None
        app = None  # which makes room, if it was memory that ran out
        from handheld.boot.notice import crash

        crash(error, display)


if __name__ == "__main__":
    main()
