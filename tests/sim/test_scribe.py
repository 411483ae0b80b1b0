"""The scribe, told of records made by hand."""

from records import roster_with

from buzzdeck.matches.scribe import Scribe
from buzzdeck.rig import Rig
from engine.newgame import new_game
from handheld.link.packet import MATCH, Record


def test_each_deal_is_written_down_once_though_its_number_has_come_round():
    scribe, unit = Scribe(), Rig(1).switch_on().units[0]
    for seed in [*range(300), 299, 7]:
        roster = roster_with(2, stage=MATCH, match=seed % 255 + 1)
        record = Record(roster, bytearray(Record.SIZE), new_game("tower", 2, seed))
        record.last[:] = seed.to_bytes(4)
        scribe._note(unit, 1 << 28, record)
    assert [match.deal for match in scribe.matches] == list(range(300))
