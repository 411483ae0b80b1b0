"""Shortens the games' own waits, so that a soak spends its time on what it tests."""

from types import ModuleType

from engine.catalog import mode_rows

_SHORT_GAMES = ("potato", "circle-share", "circle-simple")


def quick_reflexes(module: ModuleType) -> None:
    if module.__name__ == "engine.modes.reflex":
        slow = module.human_time
        vars(module)["human_time"] = lambda dice, ms: slow(dice, max(ms // 5, 250))
    elif module.__name__ == "engine.modes.circle_smash":
        vars(module)["_RACE_MS"] = 600


def short_party(module: ModuleType) -> None:
    short_news(module)
    if module.__name__ in ("handheld.boot.recall", "handheld.saved"):
        short = [at for at, row in enumerate(mode_rows()) if row[0] in _SHORT_GAMES]
        vars(module)["_FIRST_PLAYLIST"] = sum(1 << mode for mode in short)


def short_news(module: ModuleType) -> None:
    if module.__name__ == "engine.game":
        module.Game.pause_ms = lambda game: game.PAUSES[game.event] * 5
