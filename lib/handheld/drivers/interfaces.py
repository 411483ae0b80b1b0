"""All that the app needs of a board. Only the type checker reads this file."""

if False:
    from collections.abc import Callable
    from typing import Protocol

    class Button(Protocol):
        pressed: bool
        ticks: int

        def waiting(self) -> object:
            """True if `read` has an edge. It is called between naps, so it must be quick."""

        def read(self) -> bool:
            """Take the next edge into `pressed` and `ticks`, if there is one."""

    class Lamp(Protocol):
        def switch(self, lit: bool, bad: bool) -> None:
            """A lamp with colours shows bad news in red."""

        def close(self) -> None:
            """Free its pin."""

    class Sound(Protocol):
        def play(self, hertz: int) -> None:
            """0 is silence."""

    class Panel(Protocol):
        WIPES: bool  # whether this frame appears from the top down, as it is sent

        def show_next_at_once(self) -> None:
            """The next frame starts a race, so no part should be seen long before the rest."""

        def show(self, frame: bytearray, pages: int) -> bool:
            """Begin showing the frame, of which these pages may have changed. False if none has."""

        def send(self) -> bool:
            """Send the next part of it. Returns whether more is left."""

        def dim(self, dimmed: bool) -> None: ...
        def sleep(self, asleep: bool) -> None: ...

    class BoardPanel(Panel, Protocol):
        def close(self) -> None:
            """Free its pins."""

    class Link(Protocol):
        NAME: str
        RELAYS: bool  # whether others' packets pass through this handheld
        GAP_MS: int  # the least time between packets that a receiver can take
        RETRY_MS: int  # about the time for a packet and its answer
        hops: int  # how many handhelds the last packet came through, where that is known

        def poll(self) -> object:
            """Take in, and pass on, what has arrived. True if `receive` has a packet."""

        def receive(self) -> bytes | None: ...

        def send(self, packet: bytes) -> None:
            """Send to everyone, or lose the packet. Never raises."""

        def stay_alert(self, alert: bool) -> None:
            """At a table, quick delivery is worth the power."""

    class Battery(Protocol):
        def percent(self) -> int:
            """-1 if there is none, or it is not what powers the board."""

    class Chip(Protocol):
        WAKING: str  # what a player does to switch it on

        def on_a_computer(self) -> bool: ...
        def feed_watchdog(self) -> None: ...
        def stop_watchdog(self) -> None: ...
        def restart(self) -> None: ...

        def switch_off(self) -> None:
            """It may not return: the button then starts the board afresh."""

    class Storage(Protocol):
        def read(self, is_whole: Callable[[bytes], bool]) -> bytes:
            """The newest entry that is whole, or else whatever lies first. More may follow it."""

        def write(self, entry: bytearray) -> None: ...

        def tidy(self, entry: bytearray) -> None:
            """Make room for later writes, if that is needed, keeping this entry."""
