"""Thin adapters for the button, light, display and links."""
