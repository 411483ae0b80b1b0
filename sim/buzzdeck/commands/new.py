"""`buzzdeck new`."""

import argparse
import re
import shlex
from pathlib import Path

from buzzdeck.commands.arguments import check_writable
from buzzdeck.errors import UsageError
from buzzdeck.packs.pack import Pack, read_pack

TEMPLATE = Path(__file__).resolve().parents[1] / "template"


def register(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("new", help="write a small working game, to make your own from")
    parser.add_argument("name", metavar="NAME", help="such as raft or high-tide")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the pack's folder; NAME if unset")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    title = args.name.replace("-", " ").title()
    pack = Pack(args.out or Path(args.name), "game", args.name, title, fewest=2)
    if pack.folder.is_dir() and any(pack.folder.iterdir()):
        raise UsageError(f"{pack.folder} is not empty; choose another folder with --out")
    check_writable("--out", pack.folder, folder=True)
    for name, text in _renamed_template(pack).items():
        (pack.folder / name).write_text(text, "utf-8", newline="\n")
    folder = shlex.quote(str(pack.folder))
    print(f"Wrote {title} in {pack.folder}. Its rules are in rules.py. Next, try:")
    print(f"  buzzdeck play {pack.name} --pack {folder}")
    print(f"  buzzdeck party --pack {folder}")
    print(f"  buzzdeck check {folder}")
    print(f"  pytest {folder}")
    return 0


def _renamed_template(pack: Pack) -> dict[str, str]:
    old = read_pack(TEMPLATE)
    words = {old.name: pack.name, old.module: pack.module, old.title: pack.title}

    def renamed(text: str) -> str:
        return re.sub("|".join(words), lambda found: words[found[0]], text)

    files = [*TEMPLATE.glob("*.toml"), *TEMPLATE.glob("*.py")]
    return {renamed(file.name): renamed(file.read_text("utf-8")) for file in files}
