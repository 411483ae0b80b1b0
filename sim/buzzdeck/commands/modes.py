"""`buzzdeck modes`."""

import argparse
import json

from buzzdeck.commands.arguments import describe, spellings
from engine.catalog import mode_rows, rules


def register(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("modes", help="list the games and their options")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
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
            print(json.dumps(row | {"options": options}))
        else:
            listed = ", ".join(f"{k}={v['default']} ({v['values']})" for k, v in options.items())
            print(f"{name:14}{title:18}{fewest}-8 players  {listed}".rstrip())
    return 0
