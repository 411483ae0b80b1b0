"""Device code on a 32-bit MicroPython with a capped heap. See docs/figures.md."""
