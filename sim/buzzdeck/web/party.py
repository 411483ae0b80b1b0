"""Runs a party until it is stopped."""

import asyncio
import contextlib
import errno
import os
import signal
import socket
import time
from collections.abc import Callable, Collection
from pathlib import Path

from buzzdeck.errors import UsageError
from buzzdeck.web.bridge import Bridge
from buzzdeck.web.cable import Cable
from buzzdeck.web.entrance import Entrance
from buzzdeck.web.feed.feed import Listener
from buzzdeck.web.quiz.paper import Paper
from buzzdeck.web.relay import Relay
from buzzdeck.web.server import Desk, Server
from buzzdeck.web.usb_bridge import UsbBridge


def listen(port: int, share: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if share else "127.0.0.1", port))
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UsageError(f"port {port} {reason}; choose another with --port") from None


async def serve(
    listener: socket.socket,
    key: str,
    key_file: Path,
    files: dict[str, bytes],
    udp: tuple[str, int] | None,
    on_ready: Callable[[], None],
    cable: Cable | None = None,
    say: Callable[[str], None] = print,
    clock: Callable[[], float] = time.monotonic,
    print_event: Listener | None = None,
    feed_origins: Collection[str] = (),
    desk: Desk | None = None,
    paper: Paper | None = None,
) -> None:
    """`say` gets the news of the board on `cable`."""
    relay, stop = Relay(clock, paper), asyncio.Event()
    bridges = [asyncio.create_task(Bridge(relay, *udp).run())] if udp else []
    entrance = Entrance(Server(key, files, relay, feed_origins, desk).app)
    with contextlib.suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        await entrance.open(listener)
        on_ready()
        if print_event:
            relay.feed.subscribe(print_event)
        if cable:
            bridges.append(asyncio.create_task(UsbBridge(relay, cable, say).run()))
        while not stop.is_set():
            relay.clear_if_empty()
            with contextlib.suppress(OSError):
                os.utime(key_file)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 10)
    finally:
        for bridge in bridges:
            bridge.cancel()
        await entrance.close()
