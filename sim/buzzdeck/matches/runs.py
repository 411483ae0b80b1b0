"""Playing one whole match: on simulated handhelds, or straight on the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from buzzdeck.hardware.unit import Unit
from buzzdeck.matches.match import LEVELS, Match, options_of, same_position
from buzzdeck.packs.blame import blaming
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from engine.autoplay import Autoplay
from engine.newgame import new_game

_CATCH_UP_MS = 20_000


@dataclass
class Plan:
    mode: str
    players: int
    options: dict[str, int] = field(default_factory=dict)
    level: str = "middling"
    rules_only: bool = False
    render: bool = False
    link: str = "espnow"
    loss: float = 0
    latency_ms: float = 0
    reboots: list[tuple[int, float]] = field(default_factory=list)  # seat, seconds


def on_rules(plan: Plan, seed: int) -> tuple[Match, dict[str, Any]]:
    game = new_game(plan.mode, plan.players, seed, plan.options)
    match = Match(plan.mode, plan.players, seed, options_of(game))
    bots = Autoplay(game, [LEVELS.index(plan.level)] * plan.players, seed)
    while not game.over():
        match.moves.append(bots.step())
    return match, match.report(game)


def on_handhelds(
    plan: Plan, seed: int, *watchers: Callable[[Unit], None]
) -> tuple[Match, dict[str, Any]]:
    """Raises Stuck if the link is too poor to finish. Watchers see every step from the deal."""
    rig = Rig(plan.players, seed, plan.link, render=plan.render)
    for unit in rig.units:
        unit.check_overlaps = plan.render
    organiser = Organiser(rig.switch_on())
    organiser.start(plan.mode, options=plan.options)
    dealt = rig.clock.now
    rig.set_faults(plan.loss, plan.latency_ms)
    for seat, seconds in plan.reboots:
        rig.clock.at(dealt + 1000 * seconds, rig.units[seat].reboot)
    for unit in rig.units:
        organiser.autoplay(unit, plan.level)
        for watcher in watchers:
            unit.watchers.append(watcher)
            watcher(unit)
    organiser.play_out()
    match, game = rig.scribe.matches[-1], rig.scribe.games[-1]

    def agreed() -> bool:
        return all(unit.game and same_position(unit.game, game) for unit in rig.units)

    rig.clock.until(agreed, _CATCH_UP_MS)  # one may have been rebooting as the match ended
    match.notes = {
        "seed": seed,
        "seconds": round((rig.clock.now - dealt) / 1000, 1),
        "agreed": agreed(),
    }
    return match, match.report(game)


def run(plan: Plan, seed: int) -> tuple[Match, dict[str, Any]]:
    with blaming():  # here, since a traceback does not leave a worker process
        return (on_rules if plan.rules_only else on_handhelds)(plan, seed)
