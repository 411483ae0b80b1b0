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
from buzzdeck.commands.choosing import chosen_mode, fewest_for
from buzzdeck.errors import UsageError

if TYPE_CHECKING:
    from buzzdeck.desktop.room import Room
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
    if args.option and not args.mode:
        raise UsageError("--option needs a MODE")
    if (args.link or args.lan) and args.mode:
        raise UsageError("over UDP, players join and pick the game on their screens; drop MODE")
    match = _match(args, args.mode)
    arguments.check_writable("--record", args.record)
    seed = random.getrandbits(28) if args.seed is None else args.seed

    from buzzdeck.desktop.window import Window, has_desktop
    from buzzdeck.desktop.workshop import Workshop

    if not has_desktop():
        return _film_instead(args, *match, seed)
    workshop = Workshop(
        lambda saved: _open_room(args, args.mode or saved, seed), lambda room: _tell(args, room)
    )
    assert workshop.room
    with (
        contextlib.suppress(KeyboardInterrupt),
        contextlib.closing(Window(workshop.room.rig, args.humans)) as window,
    ):
        workshop.run(window, lambda room: _has_played(room, args.games))
    if not workshop.room:
        raise UsageError(
            "the last save did not load" + f", so {args.record} was not written" * bool(args.record)
        )
    _tell(args, workshop.room)
    return _record(args, workshop.room.rig.scribe)


def _match(args: argparse.Namespace, named: str | None) -> tuple[str, int, dict[str, int]]:
    """The mode, the number of players and the options."""
    mode = chosen_mode(named)
    players = max(3, args.humans, fewest_for(mode)) if args.players is None else args.players
    options = arguments.check_match(mode, players, args.option)
    if args.humans > players:
        raise UsageError(f"--humans {args.humans} is more than --players {players}")
    return mode, players, options


def _open_room(args: argparse.Namespace, named: str | None, seed: int) -> "Room":
    from buzzdeck.desktop.room import Room
    from buzzdeck.players.organiser import Organiser

    mode, players, options = _match(args, named)
    networked = bool(args.link or args.lan)
    # Bots get handhelds of their own only when asked for; else the host's bots fill the seats.
    count = args.players or args.humans or (1 if networked else players)
    udp = (str(args.lan or "127.0.0.1"), args.port) if networked else None
    room = Room(count, args.humans, seed, udp)
    try:
        if not networked and (named or not args.humans):
            Organiser(room.rig).start(mode, players, args.level, options)
        elif not networked and count > args.humans:
            Organiser(room.rig).gather()
    except Exception:
        room.close()
        raise
    room.add_companions(args.humans, args.level, seed)
    return room


def _has_played(room: "Room", games: int | None) -> bool:
    rig = room.rig
    enough = games and sum(game.over() for game in rig.scribe.games) >= games
    return bool(enough and rig.units[0].page_name == "result")


def _tell(args: argparse.Namespace, room: "Room") -> None:
    from buzzdeck.matches.narration import result_line

    for unit in room.rig.units:
        sys.stderr.writelines(unit.console)
    for match, game in zip(room.rig.scribe.matches, room.rig.scribe.games):
        if game.over():
            report = match.report(game)
            print(json.dumps(report) if args.json else result_line(report), flush=True)


def _record(args: argparse.Namespace, scribe: "Scribe") -> int:
    from buzzdeck.matches import recordings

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
