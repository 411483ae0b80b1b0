"""Picture decks: making one from images, and using it in the picture games. See docs/decks.md."""
