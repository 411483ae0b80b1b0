HELP = (
    "Four rounds, each with a secret role. Cards that fit it add points, and misfits (dotted) "
    "cost points.",
    "Hoarder: ranks 6 to 12\nMinimalist: ranks 1 to 6\n"
    "River Rat: runs of 3 or more\nLove Monkey: pairs and sets",
    "Ranks 1 to 6 are worth 5, and 7 to 12 are worth 10. Wilds (stars) are worth 20, and stand "
    "for any card.",
    "Draw one or two cards, then discard as many. When all fit, go out. The others then get one"
    " last turn.",
    "Or draw on, and keep what fits for more points. Four action cards hide in the pile, and "
    "play when drawn.",
)
