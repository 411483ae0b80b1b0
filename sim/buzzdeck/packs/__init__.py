"""Packs: folders that hold a game or a picture deck. See docs/packs.md."""
