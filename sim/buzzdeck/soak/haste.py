"""Shortens the games' own waits, so that a soak spends its time on what it tests."""

from types import ModuleType


def quick_reflexes(module: ModuleType) -> None:
    if module.__name__ == "engine.modes.reflex":
        slow = module.human_time
        vars(module)["human_time"] = lambda dice, ms: slow(dice, max(ms // 5, 250))
    elif module.__name__ == "engine.modes.circle_smash":
        vars(module)["_RACE_MS"] = 600


def short_news(module: ModuleType) -> None:
    if module.__name__ == "engine.game":
        module.Game.pause_ms = lambda game: game.PAUSES[game.event] * 5
