"""`buzzdeck new`."""

import argparse
import os
import re
import shlex
import subprocess
from pathlib import Path

from buzzdeck.commands.arguments import check_writable
from buzzdeck.errors import UsageError
from buzzdeck.packs.names import check_game
from buzzdeck.packs.pack import Pack, read_pack

TEMPLATE = Path(__file__).resolve().parents[1] / "template"
_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini", ".git")  # in a folder that looks empty


def register(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("new", help="write a small working game, to make your own from")
    parser.add_argument("name", metavar="NAME", help="such as raft or high-tide")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the pack's folder; NAME if unset")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    title = args.name.replace("-", " ").title()
    check_game(args.name, title)
    pack = Pack(args.out or Path(args.name), "game", args.name, title, fewest=2)
    check_writable("--out", pack.folder, folder=True)
    if any(each.name not in _CLUTTER for each in pack.folder.iterdir()):
        raise UsageError(f"{pack.folder} is not empty; choose another folder with --out")
    for name, text in _renamed_template(pack).items():
        (pack.folder / name).write_text(text, "utf-8", newline="\n")
    folder = _as_typed(pack.folder)
    print(f"Wrote {title} in {pack.folder}. Its rules are in rules.py. Next, try:")
    print(f"  buzzdeck play {pack.name} --pack {folder}")
    print(f"  buzzdeck party --pack {folder}")
    print(f"  buzzdeck check {folder}")
    print(f"  pytest {folder}")
    return 0


def _as_typed(path: Path) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(path)])


def _renamed_template(pack: Pack) -> dict[str, str]:
    old = read_pack(TEMPLATE)
    words = {old.name: pack.name, old.module: pack.module, old.title: pack.title}

    def renamed(text: str) -> str:
        return re.sub("|".join(words), lambda found: words[found[0]], text)

    files = [*TEMPLATE.glob("*.toml"), *TEMPLATE.glob("*.py")]
    return {renamed(file.name): renamed(file.read_text("utf-8")) for file in files}
