"""How to play: a tuple of short pages for each mode."""

_SHARE_ONE = (
    "Two cards share exactly one picture. When you see it, press the button and keep it down."
)
_SWEEP = (
    "A cursor circles the left card. Let go when it is on the match. The earliest right press wins."
)
_FINED = "A wrong answer is fined two cards, and you sit out until the cards change."
_ONE_TEAM = (
    "You are one team. You win when everyone holds a whole lizard: head, body and tail of one "
    "colour and pattern."
)
_PASS_ONE = "You may pass one card with its colour or its pattern, to the next who passes."
_LAY_OPEN = (
    "Lay a whole lizard open, and you are done. You may take it back to help. Try for as few "
    "rounds as you can."
)


def help_for(mode: str) -> tuple[str, ...]:
    """Nothing, for a mode that keeps its help in its screen file."""
    return {
        "tower": (
            "Match your card with the pile's to take it. When the pile is gone, most cards wins.",
            _SHARE_ONE,
            _SWEEP,
            _FINED,
        ),
        "well": (
            "Match your card with the well's to drop it in. The first with no cards wins.",
            _SHARE_ONE,
            _SWEEP,
            "A wrong answer gives you two cards from the well, and you sit out until the cards "
            "change.",
        ),
        "potato": (
            "Match your card with another player's, and they get all of yours. Tap to see the "
            "next player.",
            "Whoever ends a round with every card keeps them. Fewest at the end wins. Ties play "
            "off.",
            _SHARE_ONE,
            _SWEEP,
            _FINED,
        ),
        "gift": (
            "Match the pile's card with another player's, and they get it. Fewest cards wins. Tap"
            " to see the next player.",
            _SHARE_ONE,
            _SWEEP,
            _FINED,
        ),
        "triplet": (
            "The cards stand in columns. One picture is on three of them. Find it to take all "
            "three. Most cards wins.",
            "When you see it, press and keep the button down. Find it in the ring, and let go "
            "when the cursor is on it.",
            _FINED,
        ),
        "abyssal": (
            "Be first with no cards. All play one in secret. The lowest number wins, then the "
            "deepest. Twins cancel out.",
            "Play a card upside down, and it also wins if no other is upside down.",
            "Winners discard their card. Losers keep theirs, or swap it for a new one.",
            "An upright winner uses its power. Shark: others draw one. Fish: discard down to 4. "
            "Mammal: copy any power.",
            "Crunchy: drop a type, but keep 2. Squishy: trade hands. Bird: all played cards go, "
            "and one more of yours.",
        ),
        "go-shark": (
            "Four of a type is a match. When the deck runs out, most matches wins.",
            "Ask a player for a type that you hold. If they have none, you draw. Else they hand "
            "all over, or challenge.",
            "In a challenge both pick a way up. The same: the asker gets the cards and a match. "
            "Else nothing moves.",
        ),
        "circle-share": (
            _ONE_TEAM,
            "Each round a card is turned. " + _PASS_ONE,
            _LAY_OPEN,
        ),
        "circle-dice": (
            _ONE_TEAM,
            "Each round a die is rolled. " + _PASS_ONE,
            _LAY_OPEN,
        ),
        "circle-simple": (
            _ONE_TEAM,
            "Each round everyone passes any one card to the next player, all at once.",
            _LAY_OPEN,
        ),
        "circle-smash": (
            "Pass a card each round. Look for a combination: a head, a body and a tail...",
            "...with colours all alike or all different, and patterns all alike or all different."
            " Then press to smash!",
            "When another smashes, press fast. The slowest get a penalty. Pressing for nothing "
            "makes you last.",
            "Three penalties and you are out. A smasher may take one back. The last one in wins.",
            "A quick game's showdown starts in round 17. You swap with the pile, and penalties "
            "are double.",
        ),
        "minimalist": (
            "Four rounds, each with a secret role. Cards that fit it add points, and misfits "
            "(dotted) cost points.",
            "Hoarder: ranks 6 to 12\nMinimalist: ranks 1 to 6\nRiver Rat: runs of 3 or more\nLove "
            "Monkey: pairs and sets",
            "Ranks 1 to 6 are worth 5, and 7 to 12 are worth 10. The round's wild (a star) is "
            "worth 20, and stands for any card.",
            "Draw one or two, then discard as many. When all fit, go out: the others get one last "
            "turn. Or draw on, and keep what fits.",
            "Action cards play when drawn.\nTax: hands are cut to 20\nWrecker: steal two\n"
            "Collector: all give one rank\nPile Run: two of the top ten",
        ),
    }.get(mode, ())
