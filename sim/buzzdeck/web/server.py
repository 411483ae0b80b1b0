"""The party's web server. Everything lies under a key, and nothing is read from disk."""

import asyncio
import contextlib
import gzip
import hashlib
import secrets
from collections.abc import Callable, Collection
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, WSMsgType, web

from buzzdeck.web.directory import MESSAGE_LIMIT
from buzzdeck.web.refusal import refusal
from buzzdeck.web.relay import INTRODUCTION_COST, Client, Relay
from handheld.link.packet import PACKET_LIMIT

MOST_SOCKETS = 48
MOST_FROM_ONE_ADDRESS = 16
_BEAT_SECONDS = 1.0  # a phone that hears nothing for a while opens a new socket
_PING_SECONDS = 6.0
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".txt": "text/plain",
    ".json": "application/json",
    ".bin": "application/octet-stream",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "connect-src 'self' blob:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_PROXIED = (
    "A proxy is changing this page's address. "
    "Open the party's own link, or have the proxy keep the Host header."
)


class Desk(NamedTuple):
    """A quiz host's own key, and the files that only it opens."""

    key: str
    files: dict[str, bytes]


class _File(NamedTuple):
    body: bytes
    packed: bytes
    tag: str


def _file(data: bytes) -> _File:
    return _File(data, gzip.compress(data), hashlib.sha256(data).hexdigest()[:16])


class Server:
    def __init__(
        self,
        key: str,
        files: dict[str, bytes],
        relay: Relay,
        feed_origins: Collection[str] = (),
        desk: Desk | None = None,
    ) -> None:
        """Pages from `feed_origins` may read the feed, and nothing else."""
        self._key, self._relay, self._feed_origins = key, relay, feed_origins
        self._files: dict[str, _File] = {}
        self._host_key = desk.key if desk else None
        self._hosts_files = {name: _file(data) for name, data in desk.files.items()} if desk else {}
        self._sockets: dict[web.WebSocketResponse, str | None] = {}  # with each one's address
        for name, data in files.items():
            self.add_file(name, data)
        self.app = web.Application()
        self.app.router.add_get("/{path:.*}", self._answer)
        self.app.on_shutdown.append(self._close_all)

    def add_file(self, name: str, data: bytes) -> None:
        self._files[name] = _file(data)

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        key, slash, name = request.match_info["path"].partition("/")
        is_host = _opens(key, self._host_key)
        if not (is_host or _opens(key, self._key)):
            return refusal(request, 403, "This is not the party's link. Scan its QR code.")
        if name == "feed":
            return await self._give_feed(request)
        if _names_another_host(request, "Origin"):
            return refusal(request, 403, "Only the party's own page may connect.")
        if _names_another_host(request, "X-Page-Origin"):  # the page asks why it was refused
            return refusal(request, 421, _PROXIED)
        if not slash:
            raise web.HTTPFound(f"/{key}/")
        if is_host and name in ("screen", "screen.html"):  # the room can read the TV's address
            raise web.HTTPFound(f"/{self._key}/screen")
        if name in ("socket", "news"):
            return await self._connect(
                request, lambda: self._relay.admit(name == "news"), _BEAT_SECONDS
            )
        name = {"": "index.html", "screen": "screen.html"}.get(name, name)
        files = self._hosts_files if is_host and name in self._hosts_files else self._files
        return self._serve(request, files, name)

    def _serve(self, request: web.Request, files: dict[str, _File], name: str) -> web.Response:
        if name not in files:
            return refusal(request, 404, "There is no such page. Scan the party's QR code.")
        body, packed, tag = files[name]
        headers = _HEADERS | {"ETag": f'"{tag}"', "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(packed) < len(body):
            body, headers["Content-Encoding"] = packed, "gzip"
        kind = _TYPES[PurePosixPath(name).suffix]
        return web.Response(body=body, content_type=kind, headers=headers)

    async def _give_feed(self, request: web.Request) -> web.StreamResponse:
        origin = request.headers.get("Origin", "")
        if _names_another_host(request, "Origin") and origin.lower() not in self._feed_origins:
            return refusal(request, 403, "This page's origin is not one that --feed-origin named.")
        return await self._connect(request, self._relay.admit_to_feed, None)

    async def _connect(
        self, request: web.Request, admit: Callable[[], Client], beat: float | None
    ) -> web.StreamResponse:
        addresses = list(self._sockets.values())
        if (
            len(addresses) >= MOST_SOCKETS
            or addresses.count(request.remote) >= MOST_FROM_ONE_ADDRESS
        ):
            return refusal(request, 503, "This party has too many connections.")
        socket = web.WebSocketResponse(
            max_msg_size=MESSAGE_LIMIT + 1, heartbeat=_PING_SECONDS, compress=False, timeout=1
        )
        self._sockets[socket] = request.remote
        client = admit()
        try:
            await socket.prepare(request)
            writer = asyncio.create_task(_write(socket, client, beat))
            try:
                await self._read(socket, client)
            finally:
                writer.cancel()
        except ConnectionError:  # it hung up first, as a phone that is going to sleep may
            return web.Response()
        finally:
            self._relay.dismiss(client)
            del self._sockets[socket]
        return socket

    async def _read(self, socket: web.WebSocketResponse, client: Client) -> None:
        async for message in socket:
            is_text = message.type == WSMsgType.TEXT
            if not client.within_rate(self._relay.clock(), INTRODUCTION_COST if is_text else 1):
                await _refuse(socket, WSCloseCode.POLICY_VIOLATION, b"too many packets")
            elif client.only_listens or message.type not in (WSMsgType.BINARY, WSMsgType.TEXT):
                continue
            elif is_text:
                self._relay.introduce(message.data, client)
            elif len(message.data) > PACKET_LIMIT:
                await _refuse(socket, WSCloseCode.MESSAGE_TOO_BIG, b"too large a packet")
            else:
                self._relay.pass_on(bytes(message.data), client)

    async def _close_all(self, app: web.Application) -> None:
        closing = [_refuse(each, WSCloseCode.GOING_AWAY, b"") for each in self._sockets]
        await asyncio.gather(*closing)


def _opens(given: str, key: str | None) -> bool:
    return key is not None and secrets.compare_digest(given.encode(errors="replace"), key.encode())


def _names_another_host(request: web.Request, header: str) -> bool:
    if header not in request.headers:
        return False
    try:
        return urlsplit(request.headers[header]).netloc.lower() != request.host.lower()
    except ValueError:
        return True


async def _refuse(socket: web.WebSocketResponse, code: int, reason: bytes) -> None:
    if socket.prepared:
        await socket.close(code=code, message=reason, drain=False)


async def _write(socket: web.WebSocketResponse, client: Client, beat: float | None) -> None:
    """Each client has its own, so one that does not read holds up nobody else."""
    with contextlib.suppress(ConnectionError):
        while True:
            try:
                async with asyncio.timeout(beat):
                    message = await client.next_message()
            except TimeoutError:
                message = ""
            if isinstance(message, bytes):
                await socket.send_bytes(message)
            else:
                await socket.send_str(message)
