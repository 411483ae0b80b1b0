"""The link over ESP-NOW broadcasts."""

import espnow


class Radio:
    NAME = "ESP-NOW"
    RELAYS = False
    GAP_MS = 0
    RETRY_MS = 40
    hops = 0

    def __init__(self) -> None:
        self.restarts = 0
        self._start()

    def _start(self) -> None:
        # The default buffer holds two packets; this one holds a frame's worth of traffic.
        self.radio = espnow.ESPNow(buffer_size=1536)
        self.everyone = espnow.Peer(mac=b"\xff" * 6)
        self.radio.peers.append(self.everyone)

    def _restart(self) -> None:
        self.restarts += 1
        self.radio.deinit()
        self._start()

    def poll(self) -> int:
        return len(self.radio)

    def receive(self) -> "bytes | None":
        try:
            packet = self.radio.read()
        except ValueError:  # packets that arrive together can garble its buffer for good
            self._restart()
            return None
        return None if packet is None else packet.msg

    def send(self, packet: bytes) -> None:
        try:
            self.radio.send(packet, self.everyone)
        except (OSError, MemoryError):  # its queue stayed full for 2 s
            self._restart()

    def stay_alert(self, alert: bool) -> None:
        """With no network joined, the radio never dozes."""
