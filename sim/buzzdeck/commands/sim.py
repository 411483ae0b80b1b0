"""`buzzdeck sim`."""

import argparse
import functools
import json
import multiprocessing
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from buzzdeck.commands import arguments
from buzzdeck.commands.arguments import bounded
from buzzdeck.commands.choosing import chosen_mode, fewest_for
from buzzdeck.errors import UsageError
from buzzdeck.matches import recordings
from buzzdeck.matches.match import Match
from buzzdeck.packs.in_use import overlay_in_use, packs_in_use, use, using

if TYPE_CHECKING:
    from buzzdeck.matches.runs import Plan

_LISTED = 20  # up to this many matches each get a line
_NEED_HANDHELDS = ("screens", "gif", "link", "loss", "latency", "reboot")


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "play whole matches on simulated handhelds"
    parser = subparsers.add_parser("sim", help=text, description=text)
    add = parser.add_argument
    add("mode", nargs="?", metavar="MODE", help="(default: the first pack's game, or tower)")
    arguments.add_match_options(parser)
    add("--seed", type=bounded(int, 0), default=0, metavar="S", help="match k uses seed S + k")
    add("--games", type=bounded(int, 1), default=1, metavar="G", help="several end with a table")
    add("--rules-only", action="store_true", help="bots straight on the rules, for bulk runs")
    add("--no-render", action="store_true", help="handhelds, buttons and link, but no pixels")
    add("--screens", type=Path, metavar="DIR", help="write a PNG of each distinct frame")
    add("--gif", type=Path, metavar="FILE", help="animate the first match")
    add("--plot", type=Path, metavar="FILE", help="plot wins, lengths and reaction times")
    add("--link", choices=("espnow", "uart", "udp"), help="(default: espnow)")
    add("--loss", type=bounded(float, 0, 1), metavar="P", help="the fraction of packets lost")
    add("--latency", type=bounded(float, 0, 2000), metavar="MS", help="delay each by up to this")
    add("--reboot", action="append", metavar="SEAT@SECONDS", help="counted from the deal")
    parser.set_defaults(run=run)


def _reboot(text: str, players: int) -> tuple[int, float]:
    seat, _, seconds = text.partition("@")
    try:
        return bounded(int, 0, players - 1)(seat), bounded(float, 0, 86_400)(seconds)
    except argparse.ArgumentTypeError:
        raise UsageError(
            f"--reboot {text}: use SEAT@SECONDS, such as 1@20, with a seat from 0 to {players - 1}"
        ) from None


def _plan(args: argparse.Namespace) -> "Plan":
    mode = chosen_mode(args.mode)
    if args.players is None:
        args.players = max(4, fewest_for(mode))
    options = arguments.check_match(mode, args.players, args.option)
    reboots = [_reboot(text, args.players) for text in args.reboot or ()]
    for flag in _NEED_HANDHELDS:
        if args.rules_only and getattr(args, flag) is not None:
            raise UsageError(f"--{flag} needs handhelds, and --rules-only has none")
    pictures = bool(args.screens or args.gif)
    if args.no_render and pictures:
        raise UsageError("--screens and --gif need pixels, and --no-render has none")
    if args.record and args.games > recordings.MOST_MATCHES:
        raise UsageError(f"--record holds at most {recordings.MOST_MATCHES} matches")
    for flag in ("record", "gif", "plot", "screens"):
        arguments.check_writable("--" + flag, getattr(args, flag), flag == "screens")

    from buzzdeck.matches.runs import Plan

    # Pixels never change a result, so a batch that saves no pictures goes without.
    render = pictures or args.games == 1 and not args.no_render
    faults = args.link or "espnow", args.loss or 0, args.latency or 0
    return Plan(mode, args.players, options, args.level, args.rules_only, render, *faults, reboots)


def _matches(plan: "Plan", args: argparse.Namespace) -> Iterator[tuple[Match, dict[str, Any]]]:
    from buzzdeck.desktop.film import Film, Stills
    from buzzdeck.matches import runs

    seeds = range(args.seed, args.seed + args.games)
    if args.screens or args.gif:
        for seed in seeds:
            film = Film(plan.players) if args.gif and seed == args.seed else None
            stills = args.screens and Stills(args.screens, f"{plan.mode}-{seed}")
            watchers = [camera.watch for camera in (film, stills) if camera]
            yield runs.on_handhelds(plan, seed, *watchers)
            if film:
                film.save(args.gif)
    elif args.games < (200 if plan.rules_only else 4):
        yield from (runs.run(plan, seed) for seed in seeds)
    else:
        with multiprocessing.Pool(None, use, (packs_in_use(), overlay_in_use())) as pool:
            yield from pool.imap(
                functools.partial(runs.run, plan), seeds, 20 if plan.rules_only else 1
            )


def run(args: argparse.Namespace) -> int:
    plan = _plan(args)
    # Other games would lengthen the menus, and so shift the deal that a seed leads to.
    with using([pack for pack in packs_in_use() if pack.kind == "deck" or pack.name == plan.mode]):
        return _simulate(plan, args)


def _simulate(plan: "Plan", args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from buzzdeck.matches.balance import Balance
    from buzzdeck.matches.narration import result_line
    from buzzdeck.players.fingers import Stuck

    balance, kept, status = Balance(plan.mode, plan.players), [], 0
    pace = 0.1 if sys.stderr.isatty() else 5
    progress = tqdm(total=args.games, unit="match", disable=args.games <= _LISTED, mininterval=pace)
    try:
        for match, report in _matches(plan, args):
            balance.add(match, report)
            kept += [match] * bool(args.record)
            status |= report.get("agreed") is False
            progress.update()
            if args.json or args.games <= _LISTED:
                print(json.dumps(report) if args.json else result_line(report), flush=True)
    except Stuck as error:
        seed = args.seed + len(balance.actions)
        print(
            f"buzzdeck: seed {seed} did not finish: {' '.join(str(error).split())}", file=sys.stderr
        )
        status = 1
    finally:
        progress.close()
    if kept:
        recordings.write(args.record, kept)
    if len(balance.actions) > 1 and not args.json:
        print(balance.table())
    if args.plot and balance.actions:
        balance.plot(args.plot)
    return status
