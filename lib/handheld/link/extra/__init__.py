"""What a match does not need while it is played. Each is loaded when it has work."""
