"""The limits of a race's times, which the player's handheld and the referee share."""

from engine import const

FALSE_START_MS = const(100)
LONGEST_MS = const(60000)  # later presses tie, since a time has 16 bits
NEVER = const(0xFFFF)  # the time of a seat that will not press
