"""Opens what a handheld has saved, in any version of docs/formats.md."""

from binascii import crc32

from engine import const
from engine.catalog import MOST_MODES
from handheld.fields import word_at
from handheld.saved import ENTRY_SIZE, UNSET, Saved

if False:  # for annotations only
    from handheld.drivers.interfaces import Storage

_VERSION = const(2)
_VERSION_1_SIZE = const(103)
_FIRST_PLAYLIST = const(0b10000100101)


def _is_whole(entry: bytes) -> bool:
    return entry[:2] == b"BZ" and entry[-4:] == crc32(entry[:-4]).to_bytes(4, "big")


def recall(storage: "Storage") -> Saved:
    """An entry's checksum tells its version, as the byte that says so may be the damaged one."""
    entry = storage.read(_is_whole)
    if _is_whole(b"BZ\2" + entry[3:]):
        return Saved(storage, bytearray(b"BZ\2" + entry[3:]))
    saved = Saved(None, bytearray(b"BZ\2" + bytes(ENTRY_SIZE - 3)))
    ours = entry[:2] == b"BZ"
    if ours and _migrate(entry, saved):
        return Saved(storage, saved.state)
    saved.players, saved.level, saved.playlist = 3, 1, _FIRST_PLAYLIST
    saved.options[:] = bytes([UNSET] * len(saved.options))
    if ours and _VERSION < entry[2] < UNSET:
        return Saved(None, saved.state, "Save is newer: left alone")
    message = "Nothing saved yet" if min(entry) == max(entry) else "Save damaged: using defaults"
    return Saved(storage, saved.state, message)


def _migrate(entry: bytes, saved: Saved) -> bool:
    """Version 1 is version 2 up to `wins`, and then a CRC-16."""
    from handheld.crc16 import crc16

    if crc16(b"BZ\1" + entry[3:_VERSION_1_SIZE]):
        return False
    saved.state[3 : _VERSION_1_SIZE - 2] = entry[3 : _VERSION_1_SIZE - 2]
    saved.learned = sum(bool(word_at(saved.wins, mode)) << mode for mode in range(MOST_MODES))
    return True
