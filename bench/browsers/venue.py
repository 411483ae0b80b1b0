"""A real `buzzdeck party`, and a browser that can reach nothing else."""

import contextlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from typing import IO
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

_FLAGS = (
    "--disable-background-networking",
    "--disable-features=MediaRouter",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--js-flags=--expose-gc",
)


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        with contextlib.closing(browser):
            yield browser


class Party:
    """`program` is what Python runs as the `buzzdeck` command. Its stderr goes to `log`."""

    def __init__(
        self, *flags: str, program: Sequence[str] = ("-m", "buzzdeck"), log: IO | None = None
    ) -> None:
        self._flags, self._program, self._log, self.port = flags, program, log, 0
        self.start()

    def start(self) -> None:
        """After `close`, on the same port."""
        command = [sys.executable, "-P", *self._program, "party", "--no-open", "--json"]
        command += ["--port", str(self.port), *self._flags]
        self._process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        assert self._process.stdout
        self.out = self._process.stdout
        self.links: dict[str, str] = json.loads(self.out.readline())
        self.url = self.links["url"]
        self.port = urlsplit(self.url).port or 0

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
