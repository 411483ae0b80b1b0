"""Runs a pack's source on the test VM, for the faults that only a real MicroPython shows."""

import ast
import json
import re
from pathlib import Path

from buzzdeck import describe
from buzzdeck.check.fault import Fault
from buzzdeck.check.heap_need import LARGEST_HEAP, PLAYBACK, ran_out
from buzzdeck.maker.profiles import board_for
from buzzdeck.maker.selection import files_for
from buzzdeck.packs.blame import line_defining
from buzzdeck.packs.in_use import overlay_in_use
from buzzdeck.packs.pack import Pack
from buzzdeck.portable.facts import measured
from buzzdeck.vm import machine
from buzzdeck.vm.tape import Tape, feed
from engine.autoplay import RANDOM, Autoplay
from engine.newgame import new_game

_FRAME = re.compile(r'File "/?(.+?)", line (\d+)')
_MOVES = 200  # of each match
_SEEDS = range(3)


class SourceDrive:
    """A drive that is not compiled, so that its tracebacks have the author's own lines."""

    def __init__(self, pack: Pack, folder: Path) -> None:
        self.pack = pack
        describing = Path(describe.__file__).parent
        paths = files_for(board_for(machine.BOARD), as_source=True)
        for path in describing.rglob("*.py"):
            paths[path.relative_to(describing.parents[1]).as_posix()] = path
        paths |= {f"guest/{path.name}": path for path in machine.GUEST.glob("*.py")}
        paths |= overlay_in_use()
        self._drive = machine.write_drive(folder, {n: p.read_bytes() for n, p in paths.items()})

    def run(self, guest: str, lines: list[str]) -> str:
        feed(self._drive, "".join(line + "\n" for line in lines).encode())
        return machine.run(self._drive, f"import {guest};{guest}.main()", LARGEST_HEAP).output

    def faults_in_rules(self) -> list[Fault]:
        """The same moves must give the same states there, and no bot or description may crash."""
        matches, states = [], []
        for players, seed in ((n, seed) for n in (self.pack.fewest, 8) for seed in _SEEDS):
            game = new_game(self.pack.name, players, seed)
            bots = Autoplay(game, [RANDOM] * players, seed)
            moves: list[tuple[int, int]] = []
            states.append(game.state.hex())
            while not game.over() and len(moves) < _MOVES:
                moves.append(bots.step()[:2])
                states.append(game.state.hex())
            matches.append(json.dumps([self.pack.name, players, seed, moves]))
        output = self.run("retracing", matches)
        theirs = re.findall(r"^state (\w+)", output, re.MULTILINE)
        return [self._difference()] if theirs != states[: len(theirs)] else self._crash(output)

    def faults_in_playback(self, tape: Tape) -> list[Fault]:
        tape.save(self._drive)
        return self._crash(machine.run(self._drive, PLAYBACK, LARGEST_HEAP).output)

    def _crash(self, output: str) -> list[Fault]:
        files, last = self.pack.code(), "".join(output.splitlines()[-1:])
        frames = [
            (files[name], int(line)) for name, line in _FRAME.findall(output) if name in files
        ]
        if not frames or ran_out(last) or is_the_vms_own_lack(last):
            return []
        return [Fault(*frames[-1], f"on MicroPython, as on boards and phones, this raises {last}")]

    def _difference(self) -> Fault:
        file = self.pack.folder / "rules.py"
        nodes = ast.walk(ast.parse(file.read_bytes()))
        lines = [
            node.lineno for node in nodes if isinstance(node, ast.Call) and _sorts_by_key(node)
        ]
        return Fault(
            file,
            min(lines, default=line_defining(file, "play")),
            "the same moves give another state on MicroPython, so records would not replay; there "
            "a sort does not keep ties in order, and nor does a set or dict: sort by a full key",
        )


def is_the_vms_own_lack(complaint: str) -> bool:
    """Phones have some modules that it has not."""
    modules = measured("phones")["modules"].keys() - measured("test VM")["modules"].keys()
    return any(complaint.endswith(f"no module named '{name}'") for name in modules)


def _sorts_by_key(call: ast.Call) -> bool:
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    return name in ("sort", "sorted") and any(each.arg == "key" for each in call.keywords)
