"""How long a bot takes to react."""

if False:  # for annotations only
    from engine.game import Game


def human_time(dice: "Game", typical_ms: int) -> int:
    """Like people's times: never under half the typical one, and with a long slow tail."""
    percent = 50 + dice.roll(50) + dice.roll(100) * dice.roll(130) // 100
    return typical_ms * percent // 100
