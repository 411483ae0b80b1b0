"""Wins per seat, match lengths and reaction times over many matches."""

import statistics
from collections import Counter
from pathlib import Path
from typing import Any

from buzzdeck.matches.match import Match


def percentile(values: list[Any], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


class Balance:
    """Keeps a few numbers for each match, and no moves."""

    def __init__(self, mode: str, players: int) -> None:
        self.mode = mode
        self.wins = [0.0] * players
        self.points = [0] * players
        self.reactions = [[0] * 600 for _ in range(players)]  # counts, in steps of 50 ms
        self.actions: list[int] = []
        self.seconds: list[float] = []

    def add(self, match: Match, report: dict[str, Any]) -> None:
        for seat, score in enumerate(report["scores"]):
            self.points[seat] += score
            self.wins[seat] += seat in report["winners"]
        for seat, _, ms in match.moves:
            if ms:
                self.reactions[seat][min(ms // 50, 599)] += 1
        self.actions.append(report["actions"])
        if "seconds" in report:
            self.seconds.append(report["seconds"])

    def _median_reaction(self, seat: int) -> str:
        left = sum(self.reactions[seat]) / 2
        for step, count in enumerate(self.reactions[seat]):
            left -= count
            if count and left <= 0:
                return f"{(step + 0.5) / 20:.2f} s"
        return "-"

    def table(self) -> str:
        games = len(self.actions)
        lines = [f"{self.mode}: {games} matches (a shared win counts for each winner)"]
        lines.append("seat    wins   share  mean score  median buzz")
        for seat, wins in enumerate(self.wins):
            mean, buzz = self.points[seat] / games, self._median_reaction(seat)
            lines.append(f"{seat:4}  {wins:6.0f}  {wins / games:6.1%}  {mean:10.1f}  {buzz:>11}")
        for name, values in (("actions", self.actions), ("seconds", self.seconds)):
            if values:
                middle, high = statistics.median(values), percentile(values, 0.95)
                lines.append(f"length in {name}: median {middle:.0f}, 95th percentile {high:.0f}")
        return "\n".join(lines)

    def plot(self, path: Path) -> None:
        from buzzdeck.charts import Bars, histogram, save_charts

        shares = [100 * count / len(self.actions) for count in self.wins]
        lengths = Counter[float](self.seconds or self.actions)
        buzzes = {step / 20: sum(counts) for step, counts in enumerate(zip(*self.reactions))}
        charts = [
            Bars("wins (%)", "seat", [str(seat) for seat in range(len(shares))], [shares]),
            histogram("matches", "seconds" if self.seconds else "actions", lengths),
        ]
        if any(buzzes.values()):
            counted = {seconds: count for seconds, count in buzzes.items() if count}
            charts.append(histogram("buzzes", "reaction time (s)", counted, 40))
        save_charts(path, f"{self.mode}: {len(self.actions)} matches", charts)
