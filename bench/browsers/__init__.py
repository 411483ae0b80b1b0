"""Phones in headless Chromium, at a party on loopback."""
