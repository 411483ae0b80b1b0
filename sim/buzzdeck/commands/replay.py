"""`buzzdeck replay`."""

import argparse
import json
from pathlib import Path

from buzzdeck.commands import arguments
from buzzdeck.errors import UsageError
from buzzdeck.matches import recordings
from buzzdeck.matches.match import Match


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "play a record again: in words, in the window or as a GIF"
    parser = subparsers.add_parser("replay", help=text, description=text)
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="from `sim --record` or `play --record`")
    add("--json", action="store_true", help="print what `sim --json` printed")
    add("--gif", type=Path, metavar="FILE", help="animate the first match")
    add("--window", action="store_true", help="watch it in real time")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from buzzdeck.matches.narration import narrate, result_line

    matches = recordings.read(args.file)
    if args.gif and args.gif.exists() and args.gif.samefile(args.file):
        raise UsageError(f"--gif {args.gif} would overwrite the record")
    arguments.check_writable("--gif", args.gif)
    if args.window:
        _watch(matches)
    if args.gif:
        _film(matches[0], args.gif)
    for match in matches:
        *_, game = match.replay()
        report = match.report(game)
        print(
            *([json.dumps(report)] if args.json else [*narrate(match), result_line(report)]),
            sep="\n",
        )
    return 0


def _watch(matches: list[Match]) -> None:
    from buzzdeck.desktop.viewer import Viewer
    from buzzdeck.desktop.window import Window, has_desktop

    if not has_desktop():
        raise UsageError("--window: there is no desktop to open it on; --gif needs none")
    for match in matches:
        viewer = Viewer(match)
        Window(viewer.rig, 0).run(viewer.over)
        if not viewer.over():
            return


def _film(match: Match, path: Path) -> None:
    from buzzdeck.desktop.film import Film
    from buzzdeck.desktop.viewer import Viewer

    viewer, film = Viewer(match), Film(match.players)
    for unit in viewer.rig.units:
        unit.watchers.append(film.watch)
    viewer.rig.clock.advance(viewer.over_at - viewer.rig.clock.now)
    film.save(path)
