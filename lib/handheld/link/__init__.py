"""The table protocol: bytes and time in, bytes out. See docs/link.md."""
