"""Simulated people, who see a screen and press a button."""
