"""The limits of a race's times, which the player's handheld and the referee share."""

from engine import const

FALSE_START_MS = const(100)
NEVER = const(0xFFFF)  # the time of a seat that will not press
