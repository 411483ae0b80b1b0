"""`buzzdeck modes`."""

import argparse
import json
import sys

from buzzdeck.commands.arguments import describe, spellings
from buzzdeck.packs.in_use import games_in_use
from buzzdeck.packs.pack import shipped_names
from engine.catalog import mode_rows, rules


def register(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("modes", help="list the games and their options")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    folders = {pack.name: str(pack.folder) for pack in games_in_use()}
    names = max(len(row[0]) for row in mode_rows())
    titles = max(len(row[1]) for row in mode_rows())
    for number, (name, title, fewest, _) in enumerate(mode_rows()):
        options = {
            option: {
                "default": {v: k for k, v in spellings(allowed).items()}[default],
                "values": describe(allowed),
            }
            for option, default, allowed in rules(number).options(fewest)
        }
        if args.json:
            row = {"mode": name, "title": title, "min_players": fewest, "max_players": 8}
            pack = {"pack": folders[name]} if name in folders else {}
            print(json.dumps(row | {"options": options} | pack))
        else:
            listed = ", ".join(f"{k}={v['default']} ({v['values']})" for k, v in options.items())
            print(f"{name:{names}} {title:{titles}}  {fewest}-8 players  {listed}".rstrip())
    if not args.json and (more := [name for name in shipped_names() if name not in folders]):
        sys.stdout.flush()
        print("More come with Buzzdeck:", ", ".join(f"--pack {n}" for n in more), file=sys.stderr)
    return 0
