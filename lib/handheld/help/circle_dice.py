HELP = (
    "You are one team. You win when everyone holds a whole lizard: head, body and tail of one "
    "colour and pattern.",
    "Each round a die is rolled. You may pass one card with its colour or its pattern, to the "
    "next who passes.",
    "Lay a whole lizard open, and you are done. You may take it back to help. Try for as few "
    "rounds as you can.",
)
