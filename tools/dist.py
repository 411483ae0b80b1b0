"""Zips one ready-to-copy drive per board into dist/, or into the folder given."""

import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

from buzzdeck.maker.bundle import make_bundle
from buzzdeck.maker.plan import drive_contents
from buzzdeck.maker.profiles import known_boards


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for board in known_boards().values():
        contents = drive_contents(make_bundle(board))
        path = folder / f"buzzdeck-{version('buzzdeck')}-{board.id}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in sorted(contents.items()):
                # ZipInfo's fixed date makes the same sources give the same zip.
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        print(f"{path}: {sum(map(len, contents.values())) / 1024:.1f} KiB unpacked")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1] / "dist")
