"""Keeps each added game's saved data with its name, as games come, go and change rows.

Only a drive with added games loads this. The shelf's format is in docs/formats.md.
"""

from binascii import crc32

from engine import const
from engine.catalog import BUILT_IN, MOST_MODES, PACKED, mode_rows
from handheld.fields import Layout, word_at
from handheld.saved import CHECKSUM_AT, ENTRY_SIZE, SHELF_SIZE_AT, UNSET

if False:  # for annotations only
    from handheld.saved import Saved

_VERSION = const(3)
_MOST_ABSENT = const(15)
_TAGS_AT = const(195)
_ABSENT_AT = const(211)
_TAG_SIZE = const(4)
_GAME_SIZE = const(11)
_MARKS = const(3)  # a tag's last two bits, which say "ticked" and "learned" on the shelf
_NOBODYS = const(0)  # the tag of an empty row


class _Figures:
    """All that is saved of one game, as it lies on the shelf."""

    layout = Layout(3)
    marks = layout.byte()  # in the tag's last byte
    options = layout.row(3)
    wins = layout.word()
    record = layout.word()

    def __init__(self, state: bytearray) -> None:
        self.state = state

    def tag(self) -> int:
        return int.from_bytes(self.state[:_TAG_SIZE], "big") & ~_MARKS

    def absorb(self, older: "_Figures") -> None:
        self.marks |= older.marks & _MARKS
        self.wins = min(self.wins + older.wins, 0xFFFF)
        self.record = self.record or older.record
        if self.options[0] == UNSET:
            self.options[:] = older.options

    def take_from(self, saved: "Saved", row: int) -> None:
        self.marks |= (saved.playlist >> row & 1) << 1 | saved.learned >> row & 1
        self.options[:] = saved.options[3 * row : 3 * row + 3]
        self.wins, self.record = word_at(saved.wins, row), word_at(saved.records, row)

    def put_in(self, saved: "Saved", row: int) -> None:
        saved.playlist = saved.playlist & ~(1 << row) | (self.marks >> 1 & 1) << row
        saved.learned = saved.learned & ~(1 << row) | (self.marks & 1) << row
        saved.options[3 * row : 3 * row + 3] = self.options
        saved.wins[2 * row : 2 * row + 2] = self.wins.to_bytes(2, "big")
        saved.records[2 * row : 2 * row + 2] = self.record.to_bytes(2, "big")


def _blank(tag: int) -> _Figures:
    return _Figures(bytearray(tag.to_bytes(_TAG_SIZE, "big") + bytes([UNSET] * 3) + bytes(4)))


def _nameless(row: int) -> int:
    """The tag of what a save from before the shelf had in this row."""
    return row << 2


def _games_in(saved: "Saved") -> list[_Figures]:
    """Those in the added rows, and then the absent ones, with the longest absent last."""
    state, games = saved.state, []
    for row in range(BUILT_IN, MOST_MODES):
        start = _TAGS_AT + _TAG_SIZE * (row - BUILT_IN)
        tag = state[start : start + _TAG_SIZE]
        games.append(_blank(int.from_bytes(tag, "big") if tag else _nameless(row)))
        games[-1].take_from(saved, row)
    starts = range(_ABSENT_AT, len(state) - _GAME_SIZE + 1, _GAME_SIZE)
    return games + [_Figures(state[start : start + _GAME_SIZE]) for start in starts]


def _claim(tags: list[int], games: list[_Figures]) -> _Figures:
    """Whatever has any of these tags is taken out of `games`, and given the first."""
    found = _blank(tags[0])
    for tag in tags:
        for game in [each for each in games if each.tag() == tag]:
            found.absorb(game)
            games.remove(game)
    return found


def _worth_keeping(games: list[_Figures]) -> list[_Figures]:
    """Nameless data goes first, so that it is never forgotten."""
    games = [game for game in games if game.state != _blank(game.tag()).state]
    nameless = [game for game in games if game.tag() < _nameless(MOST_MODES)]
    return (nameless + [game for game in games if game not in nameless])[:_MOST_ABSENT]


def _claims() -> list[list[int]]:
    """For each of the added rows, the tags of what belongs in it: its game's own, first."""
    names = [row[0] for row in mode_rows()]
    claims = [[crc32(name.encode()) & ~_MARKS] for name in names[BUILT_IN:]]
    for row in range(BUILT_IN, len(names) - PACKED):  # which were added by hand
        claims[row - BUILT_IN].append(_nameless(row))
    return claims + [[_NOBODYS]] * (MOST_MODES - len(names))


def rearrange(saved: "Saved") -> None:
    """Give each row the figures of the game that is in it now, and shelve the others."""
    games, claims = _games_in(saved), _claims()
    last = [game.tag() for place, game in enumerate(games, BUILT_IN) if place == saved.mode]
    wins = int.from_bytes(saved.absent_wins, "big")
    games = [game for game in games if game.tag() != _NOBODYS]
    shelf = b""
    for row, tags in enumerate(claims, BUILT_IN):
        game = _claim(tags, games)
        wins += word_at(saved.wins, row) - game.wins
        game.put_in(saved, row)
        shelf += tags[0].to_bytes(_TAG_SIZE, "big")
    for game in _worth_keeping(games):
        claims.append([game.tag()])
        shelf += bytes(game.state)
    if saved.mode >= BUILT_IN:
        places = [place for place, tags in enumerate(claims, BUILT_IN) if set(tags) & set(last)]
        saved.mode = places[0] if places else 0
    _attach(min(max(wins, 0), 0xFFFF).to_bytes(2, "big") + shelf, saved)


def _attach(shelf: bytes, saved: "Saved") -> None:
    state = saved.state[:ENTRY_SIZE] + b"\0" + shelf
    state[2], state[SHELF_SIZE_AT] = _VERSION, len(shelf)
    state[SHELF_SIZE_AT + 1 : CHECKSUM_AT] = crc32(shelf).to_bytes(4, "big")
    saved.state = state
