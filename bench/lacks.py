"""Measures what each Python has, and writes it to sim/buzzdeck/portable/facts.json.

Without --uf2, the boards' part is kept as it is.
"""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from firmware.tables import BOARD, Emulated, Failed
from probing import probes

from buzzdeck.maker.bundle import Bundle
from buzzdeck.maker.profiles import board_for
from buzzdeck.portable.facts import FILE
from buzzdeck.vm import machine
from buzzdeck.web import runtime

METHOD = (
    "Written by bench/lacks.py, which runs one script on each Python. `boards` is CircuitPython's "
    "own firmware on an emulated Pico, `phones` the build that the page loads, under Node, and "
    "`test VM` the one in buzzdeck.vm. `members` is dir() of the built-ins and of a value of each "
    "type. `modules` is dir() of each of Python's standard modules that could be imported. "
    "`refuses` has the error for each line of bench/probing/probes.py that failed, and `says` "
    "the error for something called zzz, which does not exist."
)
_PROBING = Path(__file__).with_name("probing")
_END = "no more facts"
_PICO_LIMIT_S = 120


def script() -> str:
    # `code` would be a board's own code.py.
    modules = {name for name in sys.stdlib_module_names if name[0] != "_"} - {"code"}
    modules |= {"__future__", "collections.abc", "micropython", "os.path"}
    samples, lines = (
        "\n".join(map("\t".join, table.items())) for table in (probes.SAMPLES, probes.probes())
    )
    arguments = probes.PRELUDE, samples, " ".join(sorted(modules)), lines
    return (_PROBING / "guest.py").read_text() + f"main{arguments!r}\n"


def facts_in(output: str) -> dict[str, Any]:
    if _END not in output:
        raise Failed(f"the script did not finish:\n{output[-2000:]}")
    facts: dict[str, Any] = {}
    for line in output.splitlines():
        if line.startswith("fact "):
            part, key, value = json.loads(line.removeprefix("fact "))
            value = " ".join(sorted(set(value))) if isinstance(value, list) else value
            facts[part] = facts.get(part, {}) | {key: value} if key else value
    return facts


def on_phones() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        for suffix, data in runtime.files().items():
            Path(folder, f"micropython.{suffix}").write_bytes(data)
        command = ["node", str(_PROBING / "phone.mjs"), str(Path(folder, "micropython.mjs"))]
        ran = subprocess.run(command, input=script(), capture_output=True, text=True)
    return facts_in(ran.stdout + ran.stderr)


def on_test_vm() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        drive = machine.write_drive(Path(folder), {"asking.py": script().encode()})
        return facts_in(machine.run(drive, "import asking", 1 << 20).output)


def on_a_pico(uf2: Path) -> dict[str, Any]:
    """It waits for a line from the console, since what it prints before that is lost."""
    drive = Bundle(board_for(BOARD), {"code.py": b"input()\n" + script().encode()}, b"", {})
    pico = Emulated(1, 1, uf2, None, made=drive)
    try:
        for _ in range(_PICO_LIMIT_S):
            if pico.usb_ready[0] and "fact " not in pico.console[0]:
                pico.do("type", 0, b"\r".hex())
            with contextlib.suppress(Failed):  # errors are what it is there to print
                pico.advance(1000)
            if _END in pico.console[0] or "Traceback" in pico.console[0]:
                break
    finally:
        pico.close()
    return facts_in(pico.console[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uf2", type=Path, help="CircuitPython for a Raspberry Pi Pico")
    uf2 = parser.parse_args().uf2
    facts = {"method": METHOD, "phones": on_phones(), "test VM": on_test_vm()}
    facts["boards"] = on_a_pico(uf2) if uf2 else json.loads(FILE.read_text())["boards"]
    FILE.write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    main()
