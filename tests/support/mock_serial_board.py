"""A CircuitPython console on a pseudo-terminal, whose files are a folder."""

import binascii
import builtins
import os
import select
import threading
import tty
from types import SimpleNamespace

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
STATUS_BAR = "\x1b]0;🐍Wi-Fi: off | REPL | 9.2.9\x1b\\".encode()
WINDOW = 128


class Stopped(Exception):
    pass


class MockSerialBoard:
    def __init__(self, root, python="circuitpython", readonly=False, deaf_for=0):
        self.root = root
        self.deaf_for = deaf_for  # bytes that are lost while the board starts
        self.lose_in = self.lose_out = lambda count: False  # given how many bytes went before
        self.counts = [0, 0]
        self.commands_left = None  # its cable is pulled after this many
        self.restarted = threading.Event()
        self._stop = threading.Event()
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        self.port = os.ttyname(self._slave)
        # Only what CircuitPython has: its `os` lacks MicroPython's ilistdir.
        files = {
            name: self._on_paths(getattr(os, name))
            for name in ("listdir", "mkdir", "remove", "rename", "rmdir", "stat")
        }
        self._modules = {
            "os": SimpleNamespace(
                **files, sync=lambda: None, statvfs=lambda _: (1024, 1024, 900, 800, 800, 0)
            ),
            "binascii": binascii,
            "storage": SimpleNamespace(getmount=lambda _: SimpleNamespace(readonly=readonly)),
            "sys": SimpleNamespace(implementation=SimpleNamespace(name=python)),
        }
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        os.close(self._slave)

    def _on_paths(self, function):
        return lambda *paths: function(*(self.root / path.lstrip("/") for path in paths))

    def _get(self):
        while not self._stop.is_set() and self.commands_left != 0:
            if select.select([self._master], [], [], 0.02)[0]:
                byte = os.read(self._master, 1)
                self.counts[0] += 1
                if self.deaf_for > 0:
                    self.deaf_for -= 1
                elif not self.lose_in(self.counts[0]):
                    return byte
        raise Stopped

    def _put(self, data):
        first, self.counts[1] = self.counts[1], self.counts[1] + len(data)
        os.write(
            self._master, bytes(b for at, b in enumerate(data, first) if not self.lose_out(at))
        )

    def _serve(self):
        try:
            while True:
                while self._get() != b"\x03":
                    pass
                self._put(b"KeyboardInterrupt:\r\n\r\nPress any key to enter the REPL.\r\n")
                self._get()
                self._put(STATUS_BAR + b"Adafruit CircuitPython 9.2.9\r\n>>> ")
                while (key := self._get()) != b"\x04":
                    if key == b"\x01":
                        self._raw_repl()
                self._put(b"soft reboot\r\n")
                self.restarted.set()
        except Stopped:
            os.close(self._master)

    def _raw_repl(self):
        self._put(b"\r\n" + STATUS_BAR + RAW_BANNER)
        self._globals = {
            "__builtins__": vars(builtins)
            | {
                "__import__": lambda name, *_: self._modules[name],
                "open": lambda path, mode: open(self.root / path.lstrip("/"), mode, buffering=0),
                "print": lambda text: self._put(f"{text}\r\n".encode()),
            }
        }
        line = b""
        while (key := self._get()) != b"\x02":
            if key == b"\x01" and line == b"\x05A":
                self._execute(self._raw_paste())
            elif key == b"\x01":
                self._put(RAW_BANNER)
            line = b"" if key in b"\x01\x03" else line + key

    def _raw_paste(self):
        self._put(b"R\x01" + WINDOW.to_bytes(2, "little") + b"\x01")
        code = b""
        while (key := self._get()) != b"\x04":
            if key == b"\x03":
                code = b"raise KeyboardInterrupt"
                break
            code += key
            if len(code) % WINDOW == 0:
                self._put(b"\x01")
        self._put(b"\x04")
        return code

    def _execute(self, code):
        traceback = ""
        try:
            exec(code, self._globals)
        except (Exception, KeyboardInterrupt) as error:
            kind = "OSError" if isinstance(error, OSError) else type(error).__name__
            traceback = f"Traceback (most recent call last):\r\n{kind}: {error}\r\n"
        self._put(b"\x04" + traceback.encode() + b"\x04>")
        if self.commands_left:
            self.commands_left -= 1
