"""How to play: a tuple of short pages for each mode."""
