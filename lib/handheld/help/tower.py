HELP = (
    "Match your card with the pile's to take it. When the pile is gone, most cards wins.",
    "Two cards share exactly one picture. When you see it, press the button and keep it down.",
    "A cursor circles the left card. Let go when it is on the match. The earliest right press "
    "wins.",
    "A wrong answer is fined two cards, and you sit out until the cards change.",
)
