"""The party's links, and what to try if they do not open, for the terminal and the big screen."""

import io
import json
import sys

import segno

from buzzdeck.web.addresses import Address

_FIREWALLS = {
    "win32": "In Windows Security, allow Python through the firewall, and mark the Wi-Fi private.",
    "darwin": "In System Settings, Network, Firewall, allow incoming connections for Python.",
}
_OTHER_FIREWALL = "With ufw, that is: sudo ufw allow {port}/tcp"


class Invitation:
    """The first of `addresses` is the one that is shown at first."""

    def __init__(
        self, addresses: list[Address], port: int, key: str, shared: bool, host_key: str = ""
    ) -> None:
        self._adapters = {f"http://{host}:{port}/{key}/": adapter for host, adapter in addresses}
        self._port, self._shared = port, shared
        self.link = next(iter(self._adapters))
        self.feed = f"ws{self.link.removeprefix('http')}feed"
        self.host = host_key and self.link.replace(key, host_key)  # for the terminal alone

    def advice(self) -> list[str]:
        if not self._shared:
            return ["Only this computer can open the link. Start with --share to let phones in."]
        how = _FIREWALLS.get(sys.platform, _OTHER_FIREWALL).format(port=self._port)
        return [
            "Put the phones on this computer's Wi-Fi. A guest network or a VPN keeps them apart.",
            f"This computer's firewall must let in TCP port {self._port}. {how}",
        ]

    def lines(self) -> list[str]:
        """For the terminal."""
        lines = [
            f"{'Play at' if link == self.link else 'or at':13}{link}"
            + (f"  ({adapter})" if self._shared else "")
            for link, adapter in self._adapters.items()
        ]
        lines.append(f"Big screen   {self.link}screen")
        lines.append(f"Event feed   {self.feed}")
        if self.host:
            lines.append(f"Quiz host    {self.host}  (yours alone: it shows the answers)")
        if not self._shared:
            return lines + self.advice()
        switch = "Try another address: the big screen can switch, and --address sets it."
        steps = self.advice() + ([switch] if len(self._adapters) > 1 else [])
        return [*lines, "If phones cannot connect:", *(f"- {step}" for step in steps)]

    def files(self) -> dict[str, bytes]:
        """For the big screen, by name."""
        files, ways = {"link.txt": self.link.encode()}, []
        for number, (link, adapter) in enumerate(self._adapters.items()):
            picture = f"qr-{number}.svg" if number else "qr.svg"
            files[picture] = qr_picture(link)
            ways.append({"adapter": adapter, "link": link, "qr": picture})
        invitation = {"shared": self._shared, "advice": self.advice(), "ways": ways}
        return files | {"invitation.json": json.dumps(invitation).encode()}


def qr_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()
