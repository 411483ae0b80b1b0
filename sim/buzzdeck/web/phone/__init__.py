"""The Python that makes a browser one more board. It runs on MicroPython, in the page."""
