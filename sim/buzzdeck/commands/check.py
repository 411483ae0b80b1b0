"""`buzzdeck check`."""

import argparse
import json
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from buzzdeck.errors import UsageError
from buzzdeck.packs.pack import read_pack
from buzzdeck.places import data_folder
from handheld.wording import counted

JSON_VERSION = 1

_MARK = "Software", "buzzdeck check"


def register(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser(
        "check",
        help="find the faults in a pack",
        description="Play a pack, name each fault with its file and line, and draw its screens on "
        "one sheet. A pack is code that runs, so check only one that you trust.",
    )
    parser.add_argument("folder", metavar="DIR", help="the pack")
    parser.add_argument(
        "--sheet",
        type=Path,
        metavar="FILE.png",
        help="where the contact sheet goes (default: in Buzzdeck's data folder)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from buzzdeck.check.suite import check_pack

    pack = read_pack(args.folder)
    sheet = args.sheet or data_folder() / "sheets" / f"{pack.name}.png"
    _require_room(sheet)
    report = check_pack(pack)
    if report.sheet:
        _save(report.sheet, sheet)
    # As it was typed, so that an editor can follow it from here.
    typed = Path(args.folder) if Path(args.folder).resolve() == pack.folder else pack.folder
    faults = [
        (typed / fault.file.relative_to(pack.folder), fault.line, fault.message)
        for fault in report.faults
    ]
    if args.json:
        found = [{"file": str(file), "line": line, "message": text} for file, line, text in faults]
        fields = {"version": JSON_VERSION, "pack": pack.name, "kind": pack.kind, "ok": not faults}
        drawn = str(sheet) if report.sheet else None
        print(json.dumps(fields | {"faults": found, "notes": report.notes, "sheet": drawn}))
    else:
        lines = [f"{file}:{line}: {text}" for file, line, text in faults] + report.notes
        lines += [f"Contact sheet: {sheet}"] if report.sheet else []
        lines += [f"{pack.name}: {counted(len(faults), 'fault') if faults else 'no faults'}."]
        print("\n".join(lines).encode(errors="backslashreplace").decode())
    return 1 if faults else 0


def _require_room(path: Path) -> None:
    """Only an earlier sheet is ever replaced."""
    if path.suffix.lower() != ".png":
        raise UsageError(f"--sheet {path} must name a .png file")
    try:
        if not path.exists():
            return
        with Image.open(path, formats=["PNG"]) as image:
            if image.info.get(_MARK[0]) == _MARK[1]:
                return
    except (OSError, Image.DecompressionBombError):
        pass
    raise UsageError(f"{path} is in the way, and is not a contact sheet; name another with --sheet")


def _save(sheet: Image.Image, path: Path) -> None:
    notes = PngInfo()
    notes.add_text(*_MARK)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        sheet.save(path, "PNG", pnginfo=notes)
    except OSError as error:
        raise UsageError(f"cannot write the contact sheet {path}: {error.strerror}") from None
