"""The window, and pictures of handhelds."""
