HELP = (
    "You are one team. You win when everyone holds a whole lizard: head, body and tail of one "
    "colour and pattern.",
    "Each round everyone passes any one card to the next player, all at once.",
    "Lay a whole lizard open, and you are done. You may take it back to help. Try for as few "
    "rounds as you can.",
)
