HELP = (
    "Be first with no cards. All play one in secret. The lowest number wins, then the deepest. "
    "Twins cancel out.",
    "Play a card upside down, and it also wins if no other is upside down.",
    "Winners discard their card. Losers keep theirs, or swap it for a new one.",
    "An upright winner uses its power. Shark: others draw one. Fish: discard down to 4. Mammal:"
    " copy any power.",
    "Crunchy: drop a type, but keep 2. Squishy: trade hands. Bird: all played cards go, and one"
    " more of yours.",
)
