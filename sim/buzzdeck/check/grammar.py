"""What goes wrong when a sentence is written for a third person, or for several."""

import re

_SLIPS = re.compile(
    r"\bYou (is|has|was|does|[a-z]*[a-rt-z]s)\b"  # You keeps
    r"|\bYou's"
    r"|\b(to|with|for|by|and|[Ff]rom|robbed|Ask|Asked) You\b"
    r"|(?<![\w.+/])(?<!\d-)(?<!rank )(?<!to )1 (?!is\b|has\b|ms\b|misfits\b)[a-z]+s\b"  # 1 cards
    r"|\b1 of \d+ \w+ are\b"
    r"|\b\d+s\b"  # the 3s
    r"|[Dd]iscard \d+(?!\d| (\w+ )?card)"  # which reads as a rank
)


def slips(text: str) -> list[str]:
    return [found[0] for found in _SLIPS.finditer(text)]
