HELP = (
    "Match your card with another player's, and they get all of yours. Tap to see the next player.",
    "Whoever ends a round with every card keeps them. Fewest at the end wins. Ties play off.",
    "Two cards share exactly one picture. When you see it, press the button and keep it down.",
    "A cursor circles the left card. Let go when it is on the match. The earliest right press "
    "wins.",
    "A wrong answer is fined two cards, and you sit out until the cards change.",
)
