"""The host's job. Only the handheld that has it loads these."""
