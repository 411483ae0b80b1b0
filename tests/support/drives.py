"""Folders that stand in for a board's drive, and small bundles to put on them."""

from buzzdeck.maker.bundle import Bundle
from buzzdeck.maker.profiles import board_for


def boot_out(board="raspberry_pi_pico", version="9.2.9", chip="rp2040"):
    return (
        f"Adafruit CircuitPython {version} on 2025-09-07; Some Board with {chip}\r\n"
        f"Board ID:{board}\r\nUID:E66038B7134F2A2F\r\n"
    ).encode()


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def new_drive(root, **firmware):
    """What CircuitPython leaves on a drive that it has just formatted."""
    (root / "lib").mkdir(parents=True)
    hello = b'print("Hello World!")\n'
    return put(root, {"boot_out.txt": boot_out(**firmware), "code.py": hello, "settings.toml": b""})


def snapshot(root):
    """Every file's content, and None for every folder."""
    return {
        path.relative_to(root).as_posix(): None if path.is_dir() else path.read_bytes()
        for path in root.rglob("*")
    }


def small_bundle(files):
    sources = {"code.py": files["code.py"], "engine/rules.py": b"RULES = 2\n"}
    return Bundle(board_for("raspberry_pi_pico"), files, b"# template\n", sources)


OLD = small_bundle(
    {
        "code.py": b"import handheld  # 1\n",
        "engine/rules.py": b"RULES = 1\n",
        "engine/retired/mode.py": b"MODE = 1\n",
        "lib/handheld/app.mpy": b"C\x06\x00\x1f old app",
        "lib/adafruit_ticks.mpy": b"C\x06\x00\x1f ticks",
    }
)
NEW = small_bundle(
    {
        "code.py": b"import handheld  # 2\n",
        "engine/rules.mpy": b"C\x06\x00\x1f rules",
        "lib/handheld/app.mpy": b"C\x06\x00\x1f new app" + bytes(range(256)) * 5,
        "lib/handheld/link/ring.mpy": b"C\x06\x00\x1f ring",
        "lib/adafruit_ticks.mpy": b"C\x06\x00\x1f ticks",
    }
)
