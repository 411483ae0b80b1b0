"""Whole matches: running them, writing them down, and telling them."""
