"""The maker's sub-commands: boards, bundle, flash and doctor.

Imports sit inside the functions, so that other commands do not wait for them.
"""

from __future__ import annotations

import argparse
import dataclasses
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from buzzdeck.errors import UsageError

if TYPE_CHECKING:
    from buzzdeck.maker.kept_packs import Packed
    from buzzdeck.maker.manifest import Installed
    from buzzdeck.maker.profiles import Board
    from buzzdeck.maker.volume import Volume


def register(subparsers: argparse._SubParsersAction) -> None:
    def add(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        parser = subparsers.add_parser(name, help=text, description=text)
        parser.set_defaults(run=run)
        return parser

    boards = add("boards", _boards, "list the boards that have a profile")
    boards.add_argument("--json", action="store_true", help="print one JSON object per board")
    boards.add_argument(
        "--wiring", type=_path, metavar="DIR", help="draw each board's wiring there"
    )

    bundle = add("bundle", _bundle, "make a folder that is ready to copy to a board's drive")
    bundle.add_argument("board", metavar="BOARD", help="a board id from `buzzdeck boards`")
    bundle.add_argument("--out", type=_path, metavar="DIR", required=True, help="where to put it")
    bundle.add_argument(
        "--firmware",
        type=_path,
        metavar="FILE",
        help="a Pico's or MacroPad's CircuitPython: make one .uf2 of both",
    )
    bundle.add_argument("--settings", type=_path, metavar="FILE", help="use it as settings.toml")
    bundle.add_argument("--generic", action="store_true", help="accept a board with no profile")
    _add_compiler_options(bundle)
    _add_pack_removal(bundle)

    flash = add("flash", _flash, "install Buzzdeck on an attached board")
    _add_target_options(flash).add_argument(
        "--all", action="store_true", help="install on every attached drive"
    )
    flash.add_argument("--settings", type=_path, metavar="FILE", help="install it as settings.toml")
    flash.add_argument(
        "--firmware", type=_path, metavar="FILE", help="first install this CircuitPython .uf2"
    )
    _add_compiler_options(flash)
    _add_pack_removal(flash)

    doctor = add("doctor", _doctor, "say what is wrong with a board, and how to fix it")
    _add_target_options(doctor).add_argument(
        "--traceback",
        type=_path,
        metavar="FILE",
        help="print a crash's real files and functions; - reads what you paste",
    )


def _add_target_options(parser: argparse.ArgumentParser) -> argparse._MutuallyExclusiveGroup:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--drive", type=_path, metavar="DIR", help="its drive (default: search)")
    group.add_argument("--port", help="the serial port of a board that has no drive")
    return group


def _add_compiler_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--source", action="store_true", help="use .py files, not compiled .mpy")
    group.add_argument(
        "--mpy-cross",
        type=_program,
        metavar="PATH",
        help="compile with CircuitPython's own mpy-cross",
    )
    parser.add_argument(
        "--no-weld",
        dest="weld",
        action="store_false",
        help="compile each file as it is written, which takes far more of a board's memory",
    )


def _add_pack_removal(parser: argparse.ArgumentParser) -> None:
    text = "take off a pack that is there; the others are kept. It may be repeated"
    parser.add_argument("--remove-pack", action="append", default=[], metavar="NAME", help=text)


def _path(text: str) -> Path:
    # An unset shell variable must not mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def _program(text: str) -> Path:
    """A file if there is one by that name, or else a name to look up on PATH."""
    path = _path(text)
    return path.absolute() if path.is_file() else path


def _boards(args: argparse.Namespace) -> int:
    from buzzdeck.maker.profiles import known_boards

    boards = known_boards().values()
    if args.wiring:
        from buzzdeck.maker.wiring import draw_wiring

        try:
            args.wiring.mkdir(parents=True, exist_ok=True)
            for board in boards:
                draw_wiring(board, args.wiring / f"{board.id}.png")
        except OSError as error:
            raise UsageError(f"cannot write to {args.wiring}: {error.strerror}") from None
    if args.json:
        for board in boards:
            about = {"title": board.title, "link": board.link, "links": board.links}
            pins = board.pins | {"piezo": board.profile.get("PIEZO")}
            print(json.dumps({"board": board.id, **about, "install": board.install, **pins}))
        return 0
    rows = [("BOARD", "NAME", "INSTALL", "LINKS (* default)")]
    for board in boards:
        links = " ".join(link + "*" * (link == board.link) for link in board.links)
        rows.append((board.id, board.title, board.install, links))
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip())
    return 0


def _bundle(args: argparse.Namespace) -> int:
    from buzzdeck.maker.cautions import memory_warning, unchecked
    from buzzdeck.maker.profiles import typed_board
    from buzzdeck.maker.settings_check import checked_settings

    board = typed_board(args.board, args.generic)
    settings = checked_settings(board, args.settings) if args.settings else None
    (_bundle_one_file if args.firmware else _bundle_folder)(board, settings, args)
    for caution in filter(
        None, (memory_warning(board, "", args.source, args.weld), unchecked(board))
    ):
        print(caution)
    return 0


def _packed(board: Board, args: argparse.Namespace, had: tuple[Installed, ...]) -> Packed:
    from buzzdeck.maker.bundle import make_bundle
    from buzzdeck.maker.kept_packs import with_packs

    how = args.source, args.mpy_cross, args.weld
    return with_packs(lambda: make_bundle(board, *how), had, args.remove_pack)


def _bundle_folder(board: Board, settings: bytes | None, args: argparse.Namespace) -> None:
    from buzzdeck.maker.flash import describe
    from buzzdeck.maker.install import packs_in_folder, write_folder
    from buzzdeck.maker.one_file import require_one_file
    from buzzdeck.maker.plan import drive_contents

    if args.out.suffix.lower() == ".uf2" and not args.out.is_dir():
        require_one_file(board)
        raise UsageError(f"a .uf2 needs --firmware FILE; download {board.download}")
    bundle, about_packs = _packed(board, args, packs_in_folder(args.out))
    plan = write_folder(args.out, bundle, settings)
    contents = drive_contents(bundle)
    size = sum(map(len, contents.values()))
    print(f"{args.out}: {len(contents)} files, {size / 1024:.0f} KiB, for {board.title}.")
    next_step = {
        "drive": "Copy its contents to the CIRCUITPY drive.",
        "serial": "This board has no drive: install with `buzzdeck flash --port PORT`.",
        "folder": "Copy the folder to the computer, and run `python code.py` in it.",
    }
    print(
        *[f"  {line}" for line in about_packs], *describe(plan), next_step[board.install], sep="\n"
    )
    if not (board.has_profile or settings):
        print("This board has no profile: set its pins in settings.toml.")


def _bundle_one_file(board: Board, settings: bytes | None, args: argparse.Namespace) -> None:
    from buzzdeck.maker.one_file import firmware_for, one_file, write_one_file

    uf2 = firmware_for(board, args.firmware, args.out, args.source)
    bundle, about_packs = _packed(board, args, ())
    bundle = dataclasses.replace(bundle, settings=settings or bundle.settings)
    write_one_file(args.out, one_file(uf2, bundle))
    print(f"{args.out}: CircuitPython {uf2.firmware.version} and Buzzdeck, for the {board.title}.")
    for line in about_packs:
        print(f"  {line}")
    print(f"Hold {board.boot_button} as you plug a board in, and drag the file onto its drive.")
    print("It replaces the whole CIRCUITPY drive, settings.toml included. Saved wins are kept.")
    print("Any pack that a board has, and this file lacks, is removed.")


def _flash(args: argparse.Namespace) -> int:
    from buzzdeck.maker.flash import flash
    from buzzdeck.maker.targets import attached, bare_boards, for_each

    def act(volume: Volume) -> int:
        how = args.source, args.mpy_cross, args.settings, args.weld, args.remove_pack
        print(*flash(volume, *how), sep="\n")
        return 0

    targets = bare_boards(args) if args.firmware else attached(args)
    if len(targets) > 1 and not args.all:
        raise UsageError(
            f"found {len(targets)} drives ({', '.join(targets)}); pass --drive DIR or --all"
        )
    return for_each(targets, act)


def _doctor(args: argparse.Namespace) -> int:
    from buzzdeck.maker.doctor import examine
    from buzzdeck.maker.targets import attached, for_each
    from buzzdeck.maker.tracebacks import translated

    if args.traceback:
        print(*translated(args.traceback), sep="\n")
        return 0

    def act(volume: Volume) -> int:
        title, faults, cautions = examine(volume)
        print(f"{volume.name}: {title}")
        for fix in dict.fromkeys(fault.fix for fault in faults):
            for fault in faults:
                if fault.fix == fix:
                    print(f"  Fault: {fault.problem}.")
            print(f"    Fix: {fix}.")
        for caution in cautions:
            print(f"  {caution}")
        if not faults:
            print("  Nothing else is amiss." if cautions else "  No faults found.")
        return int(bool(faults))

    return for_each(attached(args), act)
