"""Opens what a handheld has saved, in any version of docs/formats.md."""

from binascii import crc32

from engine import const
from engine.catalog import BUILT_IN, MOST_MODES, mode_rows
from handheld.fields import word_at
from handheld.saved import CHECKSUM_AT, ENTRY_SIZE, SHELF_AT, SHELF_SIZE_AT, UNSET, Saved

if False:  # for annotations only
    from handheld.drivers.interfaces import Storage

_VERSION = const(3)
_VERSION_1_SIZE = const(103)
_FIRST_PLAYLIST = const(0b10000100101)


def _sums_to(data: bytes, checksum: bytes) -> bool:
    return crc32(data).to_bytes(4, "big") == checksum


def _shelf(entry: bytes) -> bytes:
    return entry[SHELF_AT : SHELF_AT + entry[SHELF_SIZE_AT]]


def _is_whole(entry: bytes) -> bool:
    if entry[:2] != b"BZ" or not _sums_to(entry[:CHECKSUM_AT], entry[CHECKSUM_AT:ENTRY_SIZE]):
        return False
    return entry[2] != _VERSION or _sums_to(_shelf(entry), entry[SHELF_SIZE_AT + 1 : CHECKSUM_AT])


def recall(storage: "Storage") -> Saved:
    """An entry's checksum tells its version, as the byte that says so may be the damaged one."""
    entry = storage.read(_is_whole)
    for label, shelf in ((b"BZ\2", b""), (b"BZ\3", b"\0" + _shelf(entry))):
        state = label + entry[3:ENTRY_SIZE] + shelf
        if _is_whole(state):
            return _for_this_drive(Saved(storage, bytearray(state)))
    saved = Saved(None, bytearray(b"BZ\2" + bytes(ENTRY_SIZE - 3)))
    ours, entry = entry[:2] == b"BZ", entry[:ENTRY_SIZE]
    if ours and _migrate(entry, saved):
        return _for_this_drive(Saved(storage, saved.state))
    saved.players, saved.level, saved.playlist = 3, 1, _FIRST_PLAYLIST
    saved.options[:] = bytes([UNSET] * len(saved.options))
    if ours and _VERSION < entry[2] < UNSET:
        return Saved(None, saved.state, "Save is newer: left alone")
    message = "Nothing saved yet" if min(entry) == max(entry) else "Save damaged: using defaults"
    return Saved(storage, _for_this_drive(saved).state, message)


def _for_this_drive(saved: Saved) -> Saved:
    if len(mode_rows()) > BUILT_IN:
        from handheld.boot.shelf import rearrange

        rearrange(saved)
    return saved


def _migrate(entry: bytes, saved: Saved) -> bool:
    """Version 1 is version 2 up to `wins`, and then a CRC-16."""
    from handheld.crc16 import crc16

    if crc16(b"BZ\1" + entry[3:_VERSION_1_SIZE]):
        return False
    saved.state[3 : _VERSION_1_SIZE - 2] = entry[3 : _VERSION_1_SIZE - 2]
    saved.learned = sum(bool(word_at(saved.wins, mode)) << mode for mode in range(MOST_MODES))
    return True
