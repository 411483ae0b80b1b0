"""No link: a lone handheld that plays bots."""


class Unlinked:
    NAME = "none"
    inbox = b""

    def receive(self) -> int:
        return 0

    def send(self, packet: memoryview) -> None:
        pass
