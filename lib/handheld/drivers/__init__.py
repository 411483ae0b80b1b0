"""Thin adapters between a board's modules and the interfaces in interfaces.py."""
