"""Which game a command plays, and with how many, when it is not told."""

from buzzdeck.commands.arguments import mode_name
from buzzdeck.errors import UsageError
from buzzdeck.packs.in_use import games_in_use
from buzzdeck.packs.pack import shipped_names
from engine.catalog import mode_row
from engine.newgame import mode_number


def chosen_mode(text: str | None) -> str:
    packed = [pack.name for pack in games_in_use()]
    if text is None:
        return packed[0] if packed else "tower"
    if text in shipped_names() and text not in packed:
        raise UsageError(f"{text} is a pack that comes with Buzzdeck; add --pack {text}")
    return mode_name(text)


def fewest_for(mode: str) -> int:
    return mode_row(mode_number(mode))[2]
