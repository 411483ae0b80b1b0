"""Buzzdeck on the desktop: simulator, window, command line and maker tools."""

from buzzdeck.drive import make_importable

make_importable()
