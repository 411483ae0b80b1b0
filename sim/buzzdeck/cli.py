"""The `buzzdeck` command."""

import argparse
import os
import sys
from importlib import metadata
from typing import NoReturn

from buzzdeck.commands import case, check, deck, judge, modes, new, party, play, replay, sim
from buzzdeck.errors import UsageError, one_line
from buzzdeck.maker import commands as maker
from buzzdeck.packs.blame import blaming
from buzzdeck.packs.in_use import using
from buzzdeck.packs.loading import load

_TAKE_PACKS = ("modes", "play", "sim", "replay", "party", "site", "bundle", "flash", "doctor")

_PACK_HELP = (
    "a folder with a game or a picture deck, or the name of a pack that comes with Buzzdeck; it "
    "may be repeated. A pack is code that runs, so load only one that you trust"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(arguments: list[str] | None = None) -> int:
    parser = _Parser(prog="buzzdeck", description="A one-button card-game console.")
    parser.add_argument("--version", action="version", version=metadata.version("buzzdeck"))
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in (party, play, modes, sim, replay, judge, maker, case, deck, new, check):
        command.register(subparsers)
    for name in _TAKE_PACKS:
        add = subparsers.choices[name].add_argument
        add("--pack", action="append", default=[], dest="packs", metavar="DIR", help=_PACK_HELP)
    try:
        args = parser.parse_args(arguments)
        with using(()), blaming():
            load(getattr(args, "packs", ()))
            return args.run(args)
    except UsageError as error:
        print("buzzdeck:", one_line(error), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # such as `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
