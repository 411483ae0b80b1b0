"""Every limit on what Buzzdeck may cost a small board. docs/figures.md has what it costs today.

A budget only goes down. If a feature does not fit, make room, or keep it off that board.
"""

KIB = 1024

# On the test VM, held by tests/vm.
HEAP = 148 * KIB  # for any one match, and for a whole evening
EVENING_MATCHES = 100
ENGINE = round(15.1 * KIB)  # with one mode, its bots and their names
ENGINE_WITH_MINIMALIST = round(21.2 * KIB)
# Each layer's code and constants at its heaviest, without their names. See layers.py.
LAYERS = {
    "engine": round(17.5 * KIB),
    "link": 27 * KIB,
    "app": round(24.5 * KIB),
    "pages": 14 * KIB,
    "a screen": 11 * KIB,
}
NAMES = 1260  # one more table of names would take 7.7 kB, in one piece
# Thousands of instructions.
COSTS = {"a tap": 2250, "a new screen": 9400, "a packet": 650}

STACK = 1408  # bytes, of CircuitPython 9's 1,536

# A Pico W's bundle.
BUNDLE_FILES = 120
BUNDLE_BYTES = 180 * KIB

# On the firmware, held by `make firmware`.
PICO_HEAP = 112_000  # in use in any game, after all the others
PICO_W_LACKS = 29_000  # of a Pico's heap; every game must play with this held back
