HELP = (
    "Four of a type is a match. When the deck runs out, most matches wins.",
    "Ask a player for a type that you hold. If they have none, you draw. Else they hand all "
    "over, or challenge.",
    "In a challenge both pick a way up. The same: the asker gets the cards and a match. Else "
    "nothing moves.",
)
