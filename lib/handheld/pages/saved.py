"""What a handheld remembers, in nvm. The format is in docs/formats.md."""

import microcontroller

from engine import const
from engine.catalog import load
from engine.game import Field, Row
from handheld.link.wire import Word, crc16

if False:  # for annotations only
    from typing import Any

    from handheld.app import App

_VERSION = const(1)
_SIZE = const(103)
UNSET = const(255)


class Saved:
    name = Row(3, 6)
    boost = Field(9)
    sweep = Field(10)  # in 10 ms, or 0 for the value in settings.toml
    mute = Field(11)
    mode = Field(12)
    players = Field(13)
    level = Field(14)
    playlist = Word(15)
    games = Word(17)
    best_ms = Word(19)
    options = Row(21, 48)  # three for each of 16 modes
    wins = Row(69, 32)

    def __init__(self) -> None:
        self.memory: Any = getattr(microcontroller, "nvm", None)
        if self.memory is None:
            self.memory = load("handheld.drivers.disk").FileMemory("buzzdeck.nvm")
        self.state = self.stored = bytearray(self.memory[0:_SIZE])
        self.locked = False
        self.message = ""
        if self.state[:2] == b"BZ" and _VERSION < self.state[2] < UNSET:
            self.message = "Save is newer: left alone"
            self.locked = True
        elif self.state[:3] != b"BZ\1" or crc16(self.state, _SIZE):
            blank = min(self.state) == max(self.state)
            self.message = "Nothing saved yet" if blank else "Save damaged: using defaults"
        if self.message:
            self.state = bytearray(b"BZ\1" + bytes(_SIZE - 3))
            self.players, self.level, self.playlist = 3, 1, 0b10000100101
            self.options[:] = bytes([UNSET] * len(self.options))
        else:
            self.state = bytearray(self.stored)

    def wins_in(self, mode: int) -> int:
        return self.wins[2 * mode] << 8 | self.wins[2 * mode + 1]

    def count_game(self, mode: int, won: bool, best_ms: int) -> None:
        self.games = min(self.games + 1, 0xFFFF)
        self.wins[2 * mode : 2 * mode + 2] = min(self.wins_in(mode) + won, 0xFFFF).to_bytes(
            2, "big"
        )
        if best_ms and not 0 < self.best_ms < best_ms:
            self.best_ms = best_ms

    def save(self) -> None:
        """Only between games: a write stalls the board, and wears its flash."""
        self.state[-2:] = crc16(self.state, _SIZE - 2).to_bytes(2, "big")
        if self.state != self.stored and not self.locked:
            try:
                self.memory[0:_SIZE] = self.state
            except (OSError, RuntimeError) as error:
                print("Buzzdeck: could not save:", error)
            self.stored = bytearray(self.state)

    def apply(self, app: "App") -> None:
        name, sweep_ms = app.defaults
        mine = app.node.mine
        mine.name[:] = self.name if self.name[0] else (name.encode() + bytes(6))[:6]
        mine.boost = min(self.boost, 4)
        app.sweep_ms = self.sweep * 10 or sweep_ms
        app.light.sound = not self.mute
