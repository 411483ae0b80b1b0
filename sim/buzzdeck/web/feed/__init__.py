"""The table's events as JSON, for other programs. docs/feed.md has the format."""
