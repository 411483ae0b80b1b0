HELP = (
    "Nine cards stand in columns. One picture is on three of them. Find it to take all three. "
    "Most cards wins.",
    "When you see it, press and keep the button down. Let go when the cursor is on that picture.",
    "A wrong answer is fined two cards, and you sit out until the cards change.",
)
