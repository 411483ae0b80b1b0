"""Parts of `buzzdeck check`, with little effort."""

from buzzdeck.check import suite
from buzzdeck.check.chance import check_chance
from buzzdeck.check.findings import Findings
from buzzdeck.check.playing import Effort, Playing
from buzzdeck.check.shape import check_shape
from buzzdeck.check.subject import Subject
from buzzdeck.check.watchdog import watched
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack

QUICK = Effort(matches=3, moves=200, closely=20, positions=8)


def faults_in(folder, file):
    pack = read_pack(folder)
    with using([pack]):
        found = Findings(Subject.of_pack(pack))
        with watched(found):
            if file == "rules.py":
                check_chance(found)
                if check_shape(found):
                    suite.check_rules(found, QUICK)
            else:
                playing = Playing(found, Effort(2, 0, 20, 0))
                playing.play()
                check = suite.check_screens if file == "screen.py" else suite.check_descriptions
                check(found, playing.samples.positions(0))
    return found.faults
