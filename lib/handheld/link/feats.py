"""What the awards are given for. A record keeps a match's, by seat; a roster a party's, by slot."""

from handheld.fields import Layout

if False:  # for annotations only
    from typing import Any


def places(scores: list[int], lowest_wins: bool) -> list[int]:
    """For each score, how many are better."""
    ranked = sorted(scores, reverse=not lowest_wins)
    return [ranked.index(score) for score in scores]


class Feats:
    layout = Layout()
    buzz_ms = layout.word()  # the fastest right press by a person, or 0
    buzzer = layout.byte()
    lows = layout.row(3)  # three bits each: the lowest place that a player has been in
    SIZE = layout.size

    def __init__(self, state: "Any") -> None:
        self.state = state

    def note_buzz(self, ms: int, who: int) -> None:
        if ms and not 0 < self.buzz_ms <= ms:
            self.buzz_ms, self.buzzer = ms, who

    def low(self, who: int) -> int:
        return int.from_bytes(self.lows, "little") >> 3 * who & 7

    def note_places(self, now: list[int]) -> None:
        lows = int.from_bytes(self.lows, "little")
        for who, place in enumerate(now):
            lows += max(place - (lows >> 3 * who & 7), 0) << 3 * who
        self.lows[:] = lows.to_bytes(3, "little")
