HELP = (
    "Match your card with the well's to drop it in. The first with no cards wins.",
    "Two cards share exactly one picture. When you see it, press the button and keep it down.",
    "A cursor circles the left card. Let go when it is on the match. The earliest right press "
    "wins.",
    "A wrong answer gives you two cards from the well, and you sit out until the cards change.",
)
