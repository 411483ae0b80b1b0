"""The self-test's count of the packets lost from each neighbour, by the gaps in their serials."""

from engine import const
from handheld.fields import printable
from handheld.link.packet import NO_SLOT, STATUS, Status, seal

if False:  # for annotations only
    from handheld.link.packet import Packet

_EVERY_MS = const(100)
_MOST_NEIGHBOURS = const(8)
_TAGS = const(1000)  # no table's name is this small


class Probe:
    """It knocks at a table that does not exist, and listens to other probes and to players."""

    def __init__(self, mine: Status, chance: int) -> None:
        self.tag = chance % (_TAGS - 1) + 1
        self.due = self._serial = 0
        self.neighbours: dict[int, list] = {}  # a name, the last serial, heard, lost
        self._mine = mine

    def outgoing(self, now: int) -> bytes:
        self.due, self._serial = now + _EVERY_MS, self._serial + 1 & 255
        return seal(STATUS, self.tag, self._mine.state, NO_SLOT, 0, self._serial)

    def hear(self, packet: "Packet") -> None:
        probing = packet.slot == NO_SLOT
        if packet.table == self.tag or probing and packet.table >= _TAGS:
            return
        key = packet.table ^ (packet.slot + 1 & 15) << 24
        if key not in self.neighbours:
            if packet.kind != STATUS or len(self.neighbours) == _MOST_NEIGHBOURS:
                return
            given = printable(Status(packet.body).name)
            plain = "#%d" % packet.table if probing else "P%d" % (packet.slot + 1)
            self.neighbours[key] = [given or plain, packet.serial - 1, 0, 0]
        counts = self.neighbours[key]
        gap = packet.serial - counts[1] & 255
        if 0 < gap < 128:  # and not a repeat
            counts[1:] = [packet.serial, counts[2] + 1, counts[3] + gap - 1]
