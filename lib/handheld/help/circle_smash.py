HELP = (
    "Pass a card each round. Look for a combination: a head, a body and a tail...",
    "...with colours all alike or all different, and patterns all alike or all different. Then "
    "press to smash!",
    "When another smashes, press fast. The slowest get a penalty. Pressing for nothing makes"
    " you last.",
    "Three penalties and you are out. A smasher may take one back. Fewest penalties wins.",
)
