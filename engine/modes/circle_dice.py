"""Circle Dice: Circle Share, with one of three dice in place of the turned card."""

from engine.modes import circle_share

# Each die lacks a different three of the nine looks, and still shows every colour and pattern.
DICE = (b"\1\2\3\5\6\7", b"\0\2\3\4\7\10", b"\0\1\4\5\6\10")


class Rules(circle_share.Rules):
    TEAM_RECORD_ROW = 1
    PARS = bytes((8, 11, 14, 17, 20, 24))

    def next_sign(self) -> int:
        return DICE[self.roll(3)][self.roll(6)]
