"""The link over ESP-NOW broadcasts."""

import espnow


class Radio:
    NAME = "ESP-NOW"

    def __init__(self) -> None:
        self.inbox: bytes | bytearray = b""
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

    def receive(self) -> int:
        try:
            packet = self.radio.read()
        except ValueError:  # packets that arrive together can garble its buffer for good
            self._restart()
            return 0
        if packet is None:
            return 0
        self.inbox = packet.msg
        return len(self.inbox)

    def send(self, packet: memoryview) -> None:
        try:
            self.radio.send(packet, self.everyone)
        except (OSError, MemoryError):  # its queue stayed full for 2 s
            self._restart()
