HELP = (
    "Four of a type is a match. When the deck runs out, most matches wins. The latest match "
    "breaks a tie.",
    "Ask a player for a type that you hold. If they have none, you draw. Else they hand all "
    "over, or challenge.",
    "In a challenge both show a card. Same way up: the asker gets the cards and a match. Else "
    "nothing moves.",
)
