"""Table business that is seldom needed, so it is loaded for one task at a time."""
