"""What a table's leader may ask of the host, with the details that each request carries."""

from engine import const

START = const(4)  # mode, players, level, three options
PARTY = const(5)  # playlist (2), players, level
AGAIN = const(6)  # the same again, or the party's next game
LOBBY = const(7)
