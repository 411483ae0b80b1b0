"""The host's job. Only the handheld that has it loads these."""

from engine import const

UNDECIDED = const(-1)  # in place of the seat that moves next
