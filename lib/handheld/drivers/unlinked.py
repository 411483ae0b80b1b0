"""No link: a lone handheld that plays bots."""


class Unlinked:
    NAME = "none"
    RELAYS = False
    GAP_MS = hops = 0
    RETRY_MS = 250

    def poll(self) -> bool:
        return False

    def receive(self) -> "bytes | None":
        return None

    def send(self, packet: bytes) -> None:
        pass

    def stay_alert(self, alert: bool) -> None:
        pass
