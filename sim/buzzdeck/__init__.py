"""Buzzdeck on the desktop: simulator, window, command line and maker tools."""
