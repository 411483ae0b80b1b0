HELP = (
    "The cards stand in columns. One picture is on three of them. Find it to take all three. "
    "Most cards wins.",
    "When you see it, press and keep the button down. Find it in the ring, and let go when the "
    "cursor is on it.",
    "A wrong answer is fined two cards, and you sit out until the cards change.",
)
