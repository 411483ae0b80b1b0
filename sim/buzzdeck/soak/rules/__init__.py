"""Checks of the five rules in docs/link.md, each made from outside the handhelds."""

from buzzdeck.soak.rules.history import FollowsThePlayer, NothingIsUndone
from buzzdeck.soak.rules.one_table import OneTable
from buzzdeck.soak.rules.patience import NoBlame, PhonesRemember
from buzzdeck.soak.rules.rule import Rule

RULES: dict[int, type[Rule]] = {
    1: OneTable,
    2: NothingIsUndone,
    3: FollowsThePlayer,
    4: NoBlame,
    5: PhonesRemember,
}
