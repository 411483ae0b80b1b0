"""What a handheld remembers. The format is in docs/formats.md."""

from binascii import crc32

from engine import const
from engine.catalog import MOST_MODES
from engine.game import Row
from handheld.fields import Layout, word_at

if False:  # for annotations only
    from handheld.drivers.interfaces import Storage

SHELF_SIZE_AT = const(183)  # and then its checksum
CHECKSUM_AT = const(188)
ENTRY_SIZE = const(192)  # without a shelf, which takes at most as much again
SHELF_AT = const(193)  # the byte before it is safemode.py's
UNSET = const(255)


class Saved:
    """boot/recall.py reads it. Its fields are for the pages to edit, and `save` writes them."""

    layout = Layout(3)
    name = layout.row(6)
    boost = layout.byte()
    sweep = layout.byte()  # in 10 ms, or 0 for the value in settings.toml
    mute = layout.byte()
    mode = layout.byte()
    players = layout.byte()
    level = layout.byte()
    playlist = layout.word()
    games = layout.word()
    best_ms = layout.word()
    options = layout.row(3 * MOST_MODES)
    wins = layout.row(2 * MOST_MODES)
    learned = layout.word()  # a bit for each mode that needs no briefing
    table = layout.row(4)  # where it last sat
    identity = layout.row(3)  # as whom
    expected = layout.byte()  # whether it still has a place there
    counted = layout.byte()  # the last match there that is in `games`
    records = layout.row(2 * MOST_MODES)  # see records.py
    team_rounds = layout.row(18)  # one more than the fewest, by mode and size; 0 for none
    trials = layout.row(20)  # each time trial's best
    easy_trial = layout.byte()
    absent_wins = Row(SHELF_AT, 2)  # in games that have no row now; empty with no shelf

    def __init__(self, storage: "Storage | None", state: bytearray, message: str = "") -> None:
        """With no storage it is never written. `message` says why it has only the defaults."""
        self._storage, self.state, self.message = storage, state, message
        self._written = crc32(state[:CHECKSUM_AT])

    def sit_at(self, table: int, identity: bytes, last_match: int) -> None:
        if self.identity != identity:  # if it has been here before, it counted that match then
            self.identity[:], self.counted = identity, last_match
        self.table[:] = table.to_bytes(4, "big")
        self.expected = True

    def has_counted(self, match: int) -> bool:
        """Another branch of the table may bring back news of an earlier match."""
        return bool(self.counted) and (self.counted - match) % 255 < 128

    def count_game(self, match: int, mode: int, won: bool) -> None:
        if not self.has_counted(match):
            self.counted = match
            self.games = min(self.games + 1, 0xFFFF)
            wins = min(word_at(self.wins, mode) + won, 0xFFFF)
            self.wins[2 * mode : 2 * mode + 2] = wins.to_bytes(2, "big")
            self.learned |= 1 << mode

    def note_buzz(self, ms: int) -> None:
        if ms and not 0 < self.best_ms < ms:
            self.best_ms = ms

    def save(self, tidy: bool = False) -> None:
        """Not during play, since a write stalls the board. One that fails is tried again next time.

        `tidy` says that nobody is likely to switch off just now.
        """
        if not self._storage:
            return
        checksum = crc32(self.state[:CHECKSUM_AT])
        self.state[CHECKSUM_AT:ENTRY_SIZE] = checksum.to_bytes(4, "big")
        try:
            if checksum != self._written:
                self._storage.write(self.state)
                self._written, self.message = checksum, ""
            if tidy:
                self._storage.tidy(self.state)
        except (OSError, RuntimeError, MemoryError) as error:
            print("Buzzdeck: could not save:", repr(error))
