"""Passes packets between handhelds, names to phones, and the news to big screens and the feed."""

import asyncio
import contextlib
import json
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator

from buzzdeck.packs.blame import PackError, blame
from buzzdeck.packs.in_use import packs_in_use
from buzzdeck.web.bulletin import Bulletin
from buzzdeck.web.directory import Directory, Introduction
from buzzdeck.web.feed.feed import Feed
from buzzdeck.web.onlooker import Onlooker
from buzzdeck.web.quiz.paper import Paper

MOST_WAITING = 256  # messages for one client; a stalled one loses the oldest
RATE = 200  # messages a second from one client, with as many again in a burst
INTRODUCTION_COST = 10  # as so many messages, since each can send everyone the whole directory

_log = logging.getLogger(__name__)


@contextlib.contextmanager
def _sparing_the_table() -> Iterator[None]:
    """The table does not depend on the big screen."""
    try:
        yield
    except Exception as error:
        found = blame(error, packs_in_use())
        why = PackError.at(*found) if found else repr(error)
        _log.warning("The big screen skipped a record that it cannot show: %s", why)


class Client:
    def __init__(self, now: float, only_listens: bool, backlog: int = MOST_WAITING) -> None:
        self.only_listens = only_listens
        self._directory = ""  # only the latest matters, and packets must not crowd it out
        self._waiting: deque[bytes | str] = deque(maxlen=backlog)
        self._ready = asyncio.Event()
        self._allowance, self._counted_at = 2.0 * RATE, now

    def post(self, message: bytes | str) -> None:
        self._waiting.append(message)
        self._ready.set()

    def post_directory(self, text: str) -> None:
        self._directory = text
        self._ready.set()

    async def next_message(self) -> bytes | str:
        while not (self._directory or self._waiting):
            self._ready.clear()
            await self._ready.wait()
        if self._directory:
            text, self._directory = self._directory, ""
            return text
        return self._waiting.popleft()

    def take_packets(self) -> list[bytes]:
        """All that wait, for a client that polls."""
        packets = [message for message in self._waiting if isinstance(message, bytes)]
        self._waiting.clear()
        return packets

    def within_rate(self, now: float, cost: int = 1) -> bool:
        """Counts one more message."""
        self._allowance = min(self._allowance + (now - self._counted_at) * RATE, 2 * RATE) - cost
        self._counted_at = now
        return self._allowance >= 0


class Relay:
    def __init__(
        self, clock: Callable[[], float] = time.monotonic, paper: Paper | None = None
    ) -> None:
        self.clock, self._paper = clock, paper
        self._handhelds: list[Client] = []
        self._screens: list[Client] = []
        self._onlooker, self._bulletin = Onlooker(), Bulletin(paper)
        self._directory = Directory()
        self.feed = Feed()
        self._identities: dict[Client, int] = {}

    def admit(self, is_screen: bool = False) -> Client:
        client = Client(self.clock(), is_screen, 1 if is_screen else MOST_WAITING)
        (self._screens if is_screen else self._handhelds).append(client)
        if is_screen:
            client.post(json.dumps(self._bulletin.state))
        elif self._directory.entries:
            client.post_directory(self._directory.as_json())
        return client

    def admit_to_feed(self) -> Client:
        client = Client(self.clock(), only_listens=True)
        self.feed.subscribe(client.post)
        return client

    def dismiss(self, client: Client) -> None:
        if client in self._handhelds:
            self._handhelds.remove(client)
        elif client in self._screens:
            self._screens.remove(client)
        else:
            self.feed.unsubscribe(client.post)
        self._identities.pop(client, None)

    def introduce(self, text: str, sender: Client) -> None:
        """Text that is no introduction is ignored."""
        introduction = Introduction.read(text)
        if not introduction:
            return
        self._identities[sender] = introduction.identity
        if self._directory.enter(introduction, connected=self._identities.values()):
            directory = self._directory.as_json()
            for client in self._handhelds:
                client.post_directory(directory)
            with _sparing_the_table():
                self._bulletin.set_directory(self._directory.entries)
                self._tell_screens()

    def pass_on(self, packet: bytes, sender: Client) -> None:
        for client in self._handhelds:
            if client is not sender:
                client.post(packet)
        with _sparing_the_table():
            if self._onlooker.hear(packet, self.clock()) and self._onlooker.shown:
                self._bulletin.update(self._onlooker.table, self._onlooker.shown)
                self._tell_screens()
        if plea := self._onlooker.take_plea():
            sender.post(plea)

    def _tell_screens(self) -> None:
        text = json.dumps(self._bulletin.state)
        for client in self._screens:
            client.post(text)
        self.feed.follow(self._bulletin.state, self._onlooker.table, self._onlooker.shown)

    def clear_if_empty(self) -> None:
        if self._bulletin.state["people"] and not self._onlooker.hears_a_table(self.clock()):
            self._onlooker, self._bulletin = Onlooker(), Bulletin(self._paper)
            self._bulletin.set_directory(self._directory.entries)
            self._tell_screens()
