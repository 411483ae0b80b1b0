"""One file of rules for each mode, and the decks that they share."""
