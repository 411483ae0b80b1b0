"""The files of a board that has no USB drive, reached through its serial console.

mpremote speaks the raw REPL. Its directory listing and error codes assume MicroPython, so the
small operations are our own lines of Python, run on the board.
"""

import ast
import contextlib
import errno
import io
import struct
import sys
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from buzzdeck.errors import UsageError
from buzzdeck.maker.volume import Entry, Space

_ANSWER_SECONDS = 3.0
# A board whose Wi-Fi network is absent tries it for 8 s at each start and stop of its program.
_ATTEMPTS = 18
_CHUNK = 512
_HELPERS = """\
import binascii, os, storage
def stat(path):
    try:
        found = os.stat(path)
        return bool(found[0] & 0x4000), found[6]
    except OSError as error:
        if error.errno not in (2, 20):
            raise
def crc(path):
    value = 0
    with open(path, 'rb') as file:
        while chunk := file.read(512):
            value = binascii.crc32(chunk, value)
    return value
"""


class SerialVolume:
    def __init__(self, transport: SerialTransport, port: str) -> None:
        self.name = port
        self._transport = transport

    def stat(self, path: str) -> Entry | None:
        found = self._call("stat", path)
        return Entry(*found) if found else None

    def read(self, path: str) -> bytes:
        with _as_os_error():
            return bytes(self._transport.fs_readfile(f"/{path}", _CHUNK))

    def digest(self, path: str) -> str:
        return f"{self._call('crc', path):08x}"

    def space(self) -> Space:
        cluster, _, _, free_clusters, *_ = self._call("os.statvfs", "")
        return Space(free_clusters * cluster, cluster)

    def is_writable(self) -> bool:
        return not self._evaluate("storage.getmount('/').readonly")

    def write(self, path: str, data: bytes) -> None:
        with _as_os_error():
            self._transport.fs_writefile(f"/{path}", data, _CHUNK)

    def rename(self, old: str, new: str) -> None:
        self._call("os.rename", old, new)

    def remove(self, path: str) -> None:
        self._call("os.remove", path)

    def make_folder(self, path: str) -> None:
        self._call("os.mkdir", path)

    def remove_folder_if_empty(self, path: str) -> None:
        entry = self.stat(path)
        if entry and entry.is_folder and not self._call("os.listdir", path):
            self._call("os.rmdir", path)

    def sync(self) -> None:
        self._call("os.sync")

    def _call(self, function: str, *paths: str) -> Any:
        return self._evaluate(f"{function}({', '.join(repr('/' + path) for path in paths)})")

    def _evaluate(self, expression: str) -> Any:
        with _as_os_error():
            return ast.literal_eval(self._transport.exec(f"print(repr({expression}))").decode())


@contextlib.contextmanager
def open_serial(port: str) -> Iterator[SerialVolume]:
    """Stop the board's program, lend out its files, then start the program again."""
    if "://" in port:
        raise UsageError(f"--port takes a serial device such as /dev/ttyACM0 or COM3, not {port}")
    try:
        transport = SerialTransport(port, timeout=_ANSWER_SECONDS)
    except TransportError:
        raise UsageError(
            f"cannot open serial port {port}: check its name, close any serial console, "
            "and on Linux join the dialout group"
        ) from None
    try:
        _take_over(transport, port)
        yield SerialVolume(transport, port)
    finally:
        with contextlib.suppress(OSError):
            if transport.in_raw_repl:
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")  # Ctrl-D runs code.py
        with contextlib.suppress(OSError):
            transport.close()
        transport.serial.close()


def _take_over(transport: SerialTransport, port: str) -> None:
    # Opening the port resets some boards, and keys sent while one starts are lost.
    for attempt in range(_ATTEMPTS):
        if attempt == 2:
            print(f"Waiting up to a minute for {port}...", file=sys.stderr)
        with contextlib.suppress(OSError), _as_os_error():
            # CircuitPython gives the REPL a fresh interpreter without a soft reset.
            transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_SECONDS)
            break
    else:
        raise UsageError(f"no CircuitPython answers on {port}; install it first, then press reset")
    with _as_os_error():
        python = transport.exec("import sys\nprint(sys.implementation.name)").decode().strip()
        if python != "circuitpython":
            raise UsageError(f"the board on {port} runs {python}; install CircuitPython first")
        transport.exec(_HELPERS)


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        # mpremote prints stray bytes when a board does not answer.
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    except TransportExecError as error:
        last_line = error.error_output.strip().rpartition("\n")[2]
        raise OSError(errno.EIO, f"the board said {last_line}") from None
    except (TransportError, struct.error, SyntaxError, UnicodeError):
        raise OSError(errno.EIO, "the board stopped answering clearly") from None
