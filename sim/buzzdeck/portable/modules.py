"""The standard modules that a simulated handheld is given, beside the fakes of its hardware."""

import importlib
import importlib.util
import random
from types import SimpleNamespace

from buzzdeck.portable.facts import measured


def standard_module(name: str, pythons: tuple[str, ...], seed: bytes) -> SimpleNamespace | None:
    """This computer's, with just the members that any of them has; None unless all have it."""
    offered = [measured(python)["modules"].get(name) for python in pythons]
    if None in offered or not importlib.util.find_spec(name):
        return None
    whole = random.Random(seed) if name == "random" else importlib.import_module(name)
    members = [each for names in offered for each in names if hasattr(whole, each)]
    return SimpleNamespace(**{each: getattr(whole, each) for each in members})
