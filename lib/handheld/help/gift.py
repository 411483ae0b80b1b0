HELP = (
    "Match the pile's card with another player's, and they get it. Fewest cards wins. Tap to "
    "see the next player.",
    "Two cards share exactly one picture. When you see it, press the button and keep it down.",
    "A cursor circles the left card. Let go when it is on the match. The earliest right press "
    "wins.",
    "A wrong answer is fined two cards, and you sit out until the cards change.",
)
