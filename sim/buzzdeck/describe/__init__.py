"""A view of a match as plain data, for phones, the TV and `replay`. See docs/descriptions.md.

This package also runs on MicroPython, in a phone's page. No board loads it.
"""

from engine.catalog import mode_row

if False:  # for annotations only
    from collections.abc import Sequence

    from buzzdeck.describe.describer import Describer
    from engine.game import Game

_found: "dict[str, type[Describer] | None]" = {}


def describe(
    view: "Game", seat: int, names: "Sequence[str]", times: "Sequence[int]" = ()
) -> "dict | None":
    """None if the mode has no description. A public view's seat is NOBODY."""
    mode = describer_of(view, seat, names, times)
    return mode.description() if mode else None


def judge(view: "Game", seat: int, names: "Sequence[str]", action: int) -> "dict | None":
    """What to tell a seat about its claim in this view's race."""
    mode = describer_of(view, seat, names)
    return mode.judge(action) if mode else None


def own_match(view: "Game", seat: int, names: "Sequence[str]") -> "dict | None":
    """The picture that would have won this view's race, for a seat that was beaten to it."""
    mode = describer_of(view, seat, names)
    return mode.own_match() if mode else None


def describer_of(
    view: "Game", seat: int, names: "Sequence[str]", times: "Sequence[int]" = ()
) -> "Describer | None":
    """For those who want only a part of the description."""
    name = mode_row(view.state[0])[0]
    if name not in _found:
        _found[name] = _load(name) or _load(mode_row(view.state[0])[3])
    kind = _found[name]
    return kind(view, seat, names, times) if kind else None


def forget() -> None:
    """For a computer whose packs have changed."""
    _found.clear()


def _load(name: str) -> "type[Describer] | None":
    path = "buzzdeck.describe.modes." + name.replace("-", "_")
    try:
        module = __import__(path, None, None, ["Description"])
    except ImportError as error:
        if "'%s'" % path not in str(error):  # it is there, and one of its own imports is not
            raise
        return None
    kind: type[Describer] = module.Description
    return kind
