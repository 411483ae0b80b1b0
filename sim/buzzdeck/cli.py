"""The `buzzdeck` command."""

import argparse
import os
import sys
from importlib import metadata
from typing import NoReturn

from buzzdeck.commands import case, judge, modes, new, party, play, replay, sim
from buzzdeck.errors import UsageError
from buzzdeck.maker import commands as maker
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack

_TAKE_PACKS = ("modes", "play", "sim", "replay", "party", "site", "bundle", "flash")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(arguments: list[str] | None = None) -> int:
    parser = _Parser(prog="buzzdeck", description="A one-button card-game console.")
    parser.add_argument("--version", action="version", version=metadata.version("buzzdeck"))
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in (party, play, modes, sim, replay, judge, maker, case, new):
        command.register(subparsers)
    for name in _TAKE_PACKS:
        text = "a game or a picture deck; a game is code that runs, so load only one that you trust"
        add = subparsers.choices[name].add_argument
        add("--pack", action="append", default=[], dest="packs", metavar="DIR", help=text)
    try:
        args = parser.parse_args(arguments)
        with using([read_pack(place) for place in getattr(args, "packs", ())]):
            return args.run(args)
    except UsageError as error:
        words = str(error).encode(errors="backslashreplace").decode()  # it may quote a file
        print("buzzdeck:", *words.splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # such as `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
