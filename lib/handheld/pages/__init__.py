"""Whole-screen pages. Only the one on show is in RAM."""
