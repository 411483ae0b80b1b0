"""Wins per seat, match lengths and reaction times over many matches."""

import statistics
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
        from matplotlib.figure import Figure

        buzzes = [sum(counts) for counts in zip(*self.reactions)]
        figure = Figure(figsize=(11, 3.2), layout="constrained")
        figure.suptitle(f"{self.mode}: {len(self.actions)} matches")
        wins, lengths, *rest = figure.subplots(1, 3 if any(buzzes) else 2)
        shares = [100 * count / len(self.actions) for count in self.wins]
        wins.bar([str(seat) for seat in range(len(shares))], shares)
        wins.set(xlabel="seat", ylabel="wins (%)")
        lengths.hist(self.seconds or self.actions, bins=20)
        lengths.set(xlabel="seconds" if self.seconds else "actions", ylabel="matches")
        for axes in rest:
            used = max(step for step, count in enumerate(buzzes) if count) + 1
            axes.stairs(buzzes[:used], [step / 20 for step in range(used + 1)], fill=True)
            axes.set(xlabel="reaction time (s)", ylabel="buzzes")
        figure.savefig(path, format="svg" if path.suffix == ".svg" else "png")
