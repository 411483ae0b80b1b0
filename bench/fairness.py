"""Races between whole simulated handhelds, beside "first packet wins" on the same races."""

import argparse
import functools
import multiprocessing
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from buzzdeck.matches.balance import percentile
from buzzdeck.players.player import Player
from buzzdeck.hardware.unit import Unit
from buzzdeck.testing import Table

Draw = Callable[[random.Random, int], list[float]]


@dataclass
class Race:
    reactions: list[float]
    winner: int = -1
    first_packet: int = -1  # whose press the host heard of first
    releases: dict[int, float] = field(default_factory=dict)
    verdicts: dict[int, float] = field(default_factory=dict)

    def verdict_ms(self) -> float:
        """From the last release that the ruling had to wait for, to the last screen."""
        line = self.reactions[self.winner] + 5
        return max(self.verdicts.values()) - max(
            time for seat, time in self.releases.items() if self.reactions[seat] <= line
        )


def equals(chance: random.Random, players: int) -> list[float]:
    return [max(chance.gauss(600, 60), 200) for _ in range(players)]


def close_calls(chance: random.Random, players: int) -> list[float]:
    """One seat is 10 to 50 ms ahead of the next."""
    best = chance.uniform(300, 900)
    times = [best, best + chance.uniform(10, 50)]
    times += [best + chance.uniform(10, 200) for _ in range(players - 2)]
    chance.shuffle(times)
    return times


class Racer(Player):
    def __init__(self, unit: Unit, race_of: Callable[[int], Race]) -> None:
        self.race_of = race_of
        super().__init__(unit)

    def reaction_ms(self, race: Any) -> float:
        return self.race_of(race.race).reactions[self.unit.index]

    def mind(self, control: Any) -> Any:
        mind = super().mind(control)
        mind.bot = lambda seat, level: mind.answer(seat, 0)
        return mind

    def sweep_to(self, place: int, still: Callable[[], Any] = lambda: True) -> Any:
        release = self.world.now + 200 + (place + 0.5) * self.unit.app.sweep_ms
        self.race_of(self.control().race).releases[self.unit.index] = release
        return super().sweep_to(place, still)


def one_match(players: int, draw: Draw, rough: bool, link: str, seed: int) -> list[Race]:
    table, chance = Table(players, seed=seed, render=False, link=link), random.Random(seed)
    race_of = functools.cache(lambda number: Race(draw(chance, players)))
    table.start("tower")
    if rough:
        table.faults(loss=0.2, latency_ms=50)
        table._units[1].display_slowdown = 2

    def watch(unit: Unit) -> None:
        app, node = unit.app, unit.app.node
        if not app.record.game:
            return
        if node.host and race_of(number := node.held.race()).first_packet < 0:
            for seat, peer in enumerate(node.peers):
                if peer.race == number and node.held.asks(seat, peer):
                    race_of(number).first_packet = seat
        if app.record.moves:
            judged = race_of(app.record.race() - (not app.game().over()))
            judged.winner = app.game().actor
            judged.verdicts.setdefault(unit.index, unit.busy_until)

    for handheld, unit in zip(table, table._units):
        handheld._player = Racer(unit, race_of)
        unit.watchers.append(watch)
    moves = table.play_out()["actions"]
    return [race_of(1 << 8 | number) for number in range(1, moves + 1)]


def races(count: int, players: int, draw: Draw, rough: bool, link: str = "espnow") -> list[Race]:
    seeds = range(-(-count // (57 - players)))
    with multiprocessing.Pool() as pool:
        matches = pool.map(functools.partial(one_match, players, draw, rough, link), seeds)
    return [race for match in matches for race in match][:count]


def shares(results: list[Race], judge: str) -> list[float]:
    winners = [getattr(race, judge) for race in results]
    return [100 * winners.count(seat) / len(winners) for seat in range(len(results[0].reactions))]


def right(results: list[Race], judge: str) -> float:
    hits = sum(race.reactions[getattr(race, judge)] == min(race.reactions) for race in results)
    return 100 * hits / len(results)


_JUDGES = (("winner", "Buzzdeck"), ("first_packet", "first packet wins"))


def plot(path: Path, close: list[Race], even: list[list[Race]]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 3.4), layout="constrained")
    figure.suptitle("20% loss, 0 to 50 ms of delay, seat 0 hosts, seat 1's display at half speed")
    lead, *seats = figure.subplots(1, 3, width_ratios=(3, 2, 4))
    edges = range(10, 50, 5)
    bins = [
        [r for r in close if 0 <= sorted(r.reactions)[1] - min(r.reactions) - e < 5] for e in edges
    ]
    for side, (judge, label) in enumerate(_JUDGES):
        lead.plot(
            [e + 2.5 for e in edges], [right(each, judge) for each in bins], "o-", label=label
        )
        for axes, results in zip(seats, even):
            wins = shares(results, judge)
            axes.bar([seat - 0.2 + 0.4 * side for seat in range(len(wins))], wins, 0.4)
            axes.axhline(100 / len(wins), color="black", linewidth=0.6)
            axes.set(xticks=range(len(wins)), xlabel="seat", title=f"{len(wins)} equals: wins (%)")
    lead.set(xlabel="lead (ms)", title="the faster player won (%)", ylim=(0, 105))
    lead.legend()
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=5000)
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    for players, link in ((2, "espnow"), (8, "espnow"), (8, "udp"), (2, "uart"), (8, "uart")):
        waits = [
            race.verdict_ms() for race in races(args.races // 20, players, equals, False, link)
        ]
        print(
            f"verdict, {players} on clean {link}: 95th percentile {percentile(waits, 0.95):.0f} ms"
        )
    close = races(args.races, 4, close_calls, True)
    even = [races(args.races, 2, equals, True), races(args.races * 3 // 5, 8, equals, True)]
    for judge, label in _JUDGES:
        print(f"{label}: the faster by 10 ms won {right(close, judge):.2f}% of {len(close)}")
        for results in even:
            print("  equals:", " ".join(f"{share:.1f}%" for share in shares(results, judge)))
    if args.plot:
        plot(args.plot, close, even)


if __name__ == "__main__":
    main()
