"""For mypy: a pack imports its own rules from here, where they lie on a drive."""

from buzzdeck.shipped.biter.rules import *  # noqa: F403
