"""Installs Buzzdeck outside the checkout, from a wheel and from a git URL, and uses it.

The wheel is built from the working tree; the git URL installs the last commit.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import urllib.request
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# With no desktop, `play` records a match instead of opening a window.
HIDDEN = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH")
AT_A_TABLE = (
    "from buzzdeck.testing import Table; table = Table(packs=['raft']); table.start('raft'); "
    "assert table.play_out()['winners']"
)


def run(folder: Path, *command: str | Path) -> None:
    print("$", *command, flush=True)
    environment = {name: value for name, value in os.environ.items() if name not in HIDDEN}
    environment["BUZZDECK_DATA"] = str(folder)
    result = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL)
    require(result.returncode == 0, f"that command exited with {result.returncode}")


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"check_install: {complaint}")


def build_wheel(scratch: Path) -> Path:
    # Built by way of the sdist, so that a file missing from either shows up.
    run(scratch, sys.executable, "-I", "-m", "build", "--quiet", "--outdir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist() if ".dist-info/" not in name}
    require(tops == {"buzzdeck"}, f"the wheel installs {sorted(tops)}, not just buzzdeck")
    return wheel


def use(buzzdeck: Path, folder: Path) -> None:
    folder.mkdir()
    run(folder, buzzdeck, "new", "raft", "--out", "raft")
    run(folder, buzzdeck, "bundle", "raspberry_pi_pico", "--out", "drive", "--pack", "raft")
    for name in ("code.py", "engine/game.mpy", "engine/modes/raft.mpy", "lib/adafruit_ticks.mpy"):
        require((folder / "drive" / name).is_file(), f"the bundle has no {name}")
    run(folder, buzzdeck, "doctor", "--drive", "drive")
    run(folder, buzzdeck, "sim", "tower", "--players", "2")
    run(folder, buzzdeck, "play")
    require(any(folder.glob("*.gif")), "`buzzdeck play` wrote no GIF")
    run(folder, buzzdeck, "site", "--out", "site", "--pack", "raft")
    drive = gzip.decompress((folder / "site/drive.bin").read_bytes())
    require(b"engine/modes/raft.mpy" in drive, "the site lacks the pack")
    visit_party(buzzdeck, folder)


def use_packs(buzzdeck: Path, folder: Path) -> None:
    run(folder, buzzdeck, "check", "raft")
    run(folder, buzzdeck, "sim", "raft", "--pack", "raft", "--rules-only")
    run(folder, buzzdeck.with_stem("python"), "-I", "-c", AT_A_TABLE)
    for manifest in ROOT.glob("sim/buzzdeck/shipped/*/pack.toml"):
        run(folder, buzzdeck, "sim", "--pack", manifest.parent.name, "--rules-only")
    require(not any((folder / "raft").rglob("__pycache__")), "the pack was littered")


def visit_party(buzzdeck: Path, folder: Path) -> None:
    command = [str(buzzdeck), "party", "--port", "0", "--no-open", "--json", "--pack", "raft"]
    environment = os.environ | {"BUZZDECK_DATA": str(folder)}
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as party:
        try:
            url = json.loads(party.stdout.readline() if party.stdout else "")["url"]
            for name in ("phone.js", "micropython.bin", "drive.bin", "art.bin"):
                with direct.open(url + name, timeout=30) as answer:
                    same = answer.read() == (folder / "site" / name).read_bytes()
                require(same, f"the party's {name} is not the site's")
        finally:
            party.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wheel = build_wheel(scratch)
        venv.create(scratch / "venv", with_pip=True)
        tools = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
        pip = (tools / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
        for label, source in (("wheel", str(wheel)), ("git", f"git+{ROOT.as_uri()}")):
            run(scratch, *pip, "install", source)
            use(tools / "buzzdeck", scratch / label)
            if label == "wheel":  # the other is built from the same files
                use_packs(tools / "buzzdeck", scratch / label)
            run(scratch, *pip, "uninstall", "--yes", "buzzdeck")
    print("Buzzdeck works when installed from a wheel and from a git URL.")


if __name__ == "__main__":
    main()
