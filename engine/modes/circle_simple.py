"""Circle Simple: Circle Share with nothing turned, where everyone passes any one card."""

from engine.modes import circle_share


class Rules(circle_share.Rules):
    TEAM_RECORD_ROW = 2
    MUST_LAY = True
    PARS = bytes((3, 4, 5, 7, 9, 11))

    def next_sign(self) -> int:
        return 0

    def may_lay(self, card: int) -> bool:
        return True
