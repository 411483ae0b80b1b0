"""Speed: the rules beside other libraries, and the simulator."""

import os
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable

import pyspiel
import rlcard

from buzzdeck.desktop.window import Window
from buzzdeck.matches.runs import Plan, on_rules
from buzzdeck.testing import Table
from engine.catalog import mode_rows
from engine.newgame import new_game

Playout = Callable[[random.Random], int]  # one random match; returns its decisions
_ROUNDS = 5
_SECONDS = 0.5


def ours(mode: str, players: int, view: bool) -> Playout:
    def play(chance: random.Random) -> int:
        game, count = new_game(mode, players, chance.getrandbits(28)), 0
        while waiting := game.waiting:
            seat = (waiting & -waiting).bit_length() - 1
            game.apply(seat, chance.choice((game.view(seat) if view else game).choices(seat)))
            count += 1
        return count

    return play


def theirs_rlcard(name: str, view: bool) -> Playout:
    """With the view is its environment. Without is its game, which still builds a raw state."""
    env = rlcard.make(name, config={"seed": 0})

    def play(chance: random.Random) -> int:
        count = 0
        state, _ = env.reset() if view else env.game.init_game()
        while not env.is_over():
            if view:
                state, _ = env.step(chance.choice(list(state["legal_actions"])))
            elif name == "uno":
                state, _ = env.game.step(chance.choice(state["legal_actions"]))
            else:
                env.game.step(chance.choice(env.game.judge.get_legal_actions()))
            count += 1
        return count

    return play


def theirs_openspiel(name: str, view: bool) -> Playout:
    game = pyspiel.load_game(name, {"players": 2} if name == "crazy_eights" else {})

    def play(chance: random.Random) -> int:
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                count += 1
                if view:
                    state.observation_tensor()
            state.apply_action(chance.choice(state.legal_actions()))
        return count

    return play


def decisions() -> None:
    makers: dict[str, Callable[[bool], Playout]] = {}
    for mode, _, fewest, _ in mode_rows():
        if not new_game(mode, fewest, 0).RACES:
            makers[mode] = lambda view, m=mode, n=fewest: ours(m, n, view)  # type: ignore[misc]
    for name in ("uno", "gin-rummy"):
        makers["RLCard " + name] = lambda view, n=name: theirs_rlcard(n, view)  # type: ignore[misc]
    for name in ("crazy_eights", "gin_rummy"):
        makers["OpenSpiel " + name] = lambda view, n=name: theirs_openspiel(n, view)  # type: ignore[misc]
    playouts = {(name, view): make(view) for name, make in makers.items() for view in (False, True)}
    rates: dict[tuple[str, bool], list[float]] = {key: [] for key in playouts}
    chance = random.Random(0)
    for _ in range(_ROUNDS):  # in turn, so that a busy moment hits all alike
        for key, play in playouts.items():
            count, start = 0, time.process_time()
            while (spent := time.process_time() - start) < _SECONDS:
                count += play(chance)
            rates[key].append(count / spent)
    print("random decisions a second, without and with the seat's view")
    for name in makers:
        print(
            f"  {name:24}", *(f"{statistics.median(rates[name, v]):9,.0f}" for v in (False, True))
        )


def simulator() -> None:
    print("simulated seconds for each real one, four handhelds: no pixels, pixels")
    for mode in ("tower", "abyssal", "minimalist"):
        speeds = []
        for render in (False, True):
            table, start = Table(4, seed=1, render=render), time.process_time()
            table.start(mode)
            table.play_out()
            speeds.append(table.now / 1000 / (time.process_time() - start))
        print(f"  {mode:24}", *(f"{speed:6.0f}" for speed in speeds))


def window() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    table = Table(8)
    table.start("tower")
    for handheld in table:
        handheld.autoplay("sharp")
    shown, start, cpu, clock = (
        Window(table._rig, 0),
        table.now,
        time.process_time(),
        time.perf_counter(),
    )
    shown.run(lambda: time.perf_counter() - clock > 30)
    busy, played = (time.process_time() - cpu) / 30, (table.now - start) / 1000
    print(f"the window, eight handhelds: {played:.1f} s played in 30, on {busy:.0%} of a core")


def scaling() -> None:
    print("abyssal on the rules: seconds, peak KiB")
    for count in (200, 2000):
        start = time.process_time()
        for seed in range(count):
            on_rules(Plan("abyssal", 4), seed)
        spent = time.process_time() - start
        tracemalloc.start()
        for seed in range(count):
            on_rules(Plan("abyssal", 4), seed)
        print(f"  {count:5} matches{spent:8.2f}{tracemalloc.get_traced_memory()[1] / 1024:8.0f}")
        tracemalloc.stop()


if __name__ == "__main__":
    for part in (decisions, simulator, window, scaling):
        part()
