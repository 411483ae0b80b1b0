"""Parts of `buzzdeck check`, with little effort."""

from buzzdeck.check import suite
from buzzdeck.check.chance import check_chance
from buzzdeck.check.findings import Findings
from buzzdeck.check.playing import Effort, Playing
from buzzdeck.check.shape import check_loading, check_shape
from buzzdeck.check.subject import Subject
from buzzdeck.check.watchdog import watched
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack

QUICK = Effort(matches=3, moves=200, closely=20, positions=8)


def faults_in(folder, *files, effort=QUICK):
    pack = read_pack(folder)
    with using([pack]):
        found = Findings(Subject.of_pack(pack))
        with watched(found):
            check_chance(found)
            if not (check_loading(found) and check_shape(found)):
                return found.faults
            if "rules.py" in files:
                playing = suite.check_rules(found, effort)
            else:
                playing = Playing(found, Effort(1, 0, 20, 0))
                playing.play()
            one_of_each = {(g.phase, g.event): g for g in playing.samples.positions(0)[::-1]}
            positions = list(one_of_each.values())[::-1]
            if "screen.py" in files:
                suite.check_screens(found, positions)
            if "description.py" in files:
                suite.check_descriptions(found, positions)
    return found.faults
