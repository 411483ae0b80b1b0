"""Joins the relay to UDP, so that phones share tables with Wi-Fi boards and desktop windows."""

import asyncio
import socket
from collections import deque

from buzzdeck.errors import UsageError
from buzzdeck.web.relay import Relay
from handheld.drivers.udp import Udp
from handheld.link.packet import PACKET_LIMIT

_POLL_SECONDS = 0.003


class Bridge:
    def __init__(self, relay: Relay, address: str, port: int) -> None:
        try:
            self._udp = Udp(socket, None, address, port)
        except OSError as error:
            raise UsageError(f"cannot use UDP port {port}: {error.strerror or error}") from None
        self._relay, self._client = relay, relay.admit()
        self._sent: deque[bytes] = deque(maxlen=64)  # a broadcast comes back to its sender

    async def run(self) -> None:
        with self._udp.socket:
            await asyncio.gather(self._send(), self._receive())

    async def _send(self) -> None:
        while True:
            packet = await self._client.next_message()
            if isinstance(packet, bytes):
                self._sent.append(packet)
                self._udp.send(packet)

    async def _receive(self) -> None:
        while True:
            self._udp.poll()
            while (packet := self._udp.receive()) is not None:
                if 0 < len(packet) <= PACKET_LIMIT and packet not in self._sent:
                    self._relay.pass_on(packet, self._client)
            await asyncio.sleep(_POLL_SECONDS)
