"""What the app needs of a button and a link. Only the type checker reads this file."""

if False:
    from typing import Protocol

    class Button(Protocol):
        pressed: bool
        ticks: int

        def read(self) -> bool:
            """Take the next edge into `pressed` and `ticks`, if there is one."""

    class Link(Protocol):
        NAME: str
        inbox: bytes | bytearray

        def receive(self) -> int:
            """Put the next packet in `inbox` and return its size, or 0."""

        def send(self, packet: memoryview) -> None:
            """Send to everyone, or lose the packet. Never raises."""
