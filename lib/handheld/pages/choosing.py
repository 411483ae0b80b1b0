"""Why a game cannot be picked."""

from handheld.link.extra.readiness import lacking
from handheld.pages.menu import listed

if False:  # for annotations only
    from handheld.app import App

NOT_ON_ALL = " (not on all)"


def why_not(app: "App", mode: int) -> str:
    """Nothing, if it can."""
    slots = lacking(app.session.roster, mode)
    if not slots:
        return ""
    # If this handheld is the one that differs from the host, the fault may be either's.
    who = "another handheld" if app.session.slot in slots else listed(app, slots)
    return (
        "This game is missing, or has other rules or pictures, on %s. Flash all handhelds alike."
        % who
    )
