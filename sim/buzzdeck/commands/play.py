"""`buzzdeck play`."""

import argparse
import contextlib
import ipaddress
import json
import random
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from buzzdeck.commands import arguments
from buzzdeck.commands.arguments import bounded
from buzzdeck.errors import UsageError

if TYPE_CHECKING:
    from buzzdeck.matches.scribe import Scribe


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "open the window: handhelds side by side, with a key or gamepad button each"
    parser = subparsers.add_parser("play", help=text, description=text)
    add = parser.add_argument
    add("mode", nargs="?", metavar="MODE", help="start this game (default: the title screen)")
    arguments.add_match_options(parser)
    add("--humans", type=bounded(int, 0, 8), default=1, metavar="K", help="players at the keys")
    add("--seed", type=bounded(int, 0), metavar="S", help="(default: at random)")
    add("--games", type=bounded(int, 1), metavar="G", help="close after this many matches")
    add("--link", choices=["udp"], help="share tables with other windows on this computer")
    add("--lan", type=ipaddress.IPv4Address, metavar="ADDRESS", help="UDP beyond this computer")
    add("--port", type=bounded(int, 1024, 65526), default=47820, help="the first UDP port")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    networked = bool(args.link or args.lan)
    mode = args.mode and arguments.mode_name(args.mode)
    players = max(3, args.humans) if args.players is None else args.players
    if args.option and not mode:
        raise UsageError("--option needs a MODE")
    if networked and mode:
        raise UsageError("over UDP, players join and pick the game on their screens; drop MODE")
    options = arguments.check_match(mode or "tower", players, args.option)
    if args.humans > players:
        raise UsageError(f"--humans {args.humans} is more than --players {players}")
    arguments.check_writable("--record", args.record)
    seed = random.getrandbits(28) if args.seed is None else args.seed

    from buzzdeck.desktop.room import Room
    from buzzdeck.desktop.window import Window, has_desktop
    from buzzdeck.players.organiser import Organiser

    if not has_desktop():
        return _film_instead(args, mode or "tower", players, options, seed)
    # Bots get handhelds of their own only when asked for; else the host's bots fill the seats.
    count = args.players or args.humans or (1 if networked else players)
    udp = (str(args.lan or "127.0.0.1"), args.port) if networked else None
    room = Room(count, args.humans, seed, udp)
    if not networked and (mode or not args.humans):
        Organiser(room.rig).start(mode or "tower", players, args.level, options)
    elif not networked and count > args.humans:
        Organiser(room.rig).gather()
    room.add_companions(args.humans, args.level, seed)
    scribe = room.rig.scribe
    with contextlib.suppress(KeyboardInterrupt):
        Window(room.rig, args.humans).run(
            lambda: (
                args.games
                and sum(game.over() for game in scribe.games) >= args.games
                and room.rig.units[0].page_name == "result"
            )
        )
    for unit in room.rig.units:
        sys.stderr.writelines(unit.console)
    return _report(args, scribe)


def _report(args: argparse.Namespace, scribe: "Scribe") -> int:
    from buzzdeck.matches import recordings
    from buzzdeck.matches.narration import result_line

    for match, game in zip(scribe.matches, scribe.games):
        if game.over():
            report = match.report(game)
            print(json.dumps(report) if args.json else result_line(report))
    if args.record and scribe.matches:
        recordings.write(args.record, scribe.matches[-recordings.MOST_MATCHES :])
    elif args.record:
        print(f"No match was started, so {args.record} was not written.", file=sys.stderr)
    if scribe.missed:
        print("This window missed some moves, so its account stops at the gap.", file=sys.stderr)
    return 0


def _film_instead(
    args: argparse.Namespace, mode: str, players: int, options: dict[str, int], seed: int
) -> int:
    from buzzdeck.desktop.film import Film
    from buzzdeck.matches import recordings
    from buzzdeck.matches.narration import result_line
    from buzzdeck.matches.runs import Plan, on_handhelds

    names = (Path(f"buzzdeck-{mode}{f'-{n}' if n else ''}.gif") for n in range(10_000))
    path = next(name for name in names if not name.exists())
    arguments.check_writable("the GIF", path)
    print(f"There is no desktop to open a window on, so bots play {mode}...", file=sys.stderr)
    film = Film(players)
    match, report = on_handhelds(
        Plan(mode, players, options, args.level, render=True), seed, film.watch
    )
    film.save(path)
    if args.record:
        recordings.write(args.record, [match])
    print(json.dumps(report) if args.json else result_line(report))
    print(f"Wrote {path}", file=sys.stderr)
    return 0
