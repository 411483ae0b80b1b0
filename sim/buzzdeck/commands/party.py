"""`buzzdeck party` and `buzzdeck site`."""

import argparse
import contextlib
import functools
import ipaddress
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from buzzdeck.commands.arguments import bounded, check_writable
from buzzdeck.errors import UsageError

if TYPE_CHECKING:
    from buzzdeck.web.invitation import Invitation

_HOST_NAME = re.compile(r"([a-z0-9-]+\.)*[a-z][a-z0-9-]*", re.IGNORECASE | re.ASCII)
_ORIGIN = re.compile(r"null|https?://[^/?#@\s]+")


def register(subparsers: argparse._SubParsersAction) -> None:
    text = "serve a party in which each phone is a handheld"
    parser = subparsers.add_parser("party", help=text, description=text)
    add = parser.add_argument
    add("--port", type=bounded(int, 0, 65535), default=8420, metavar="N", help="0 takes any")
    add("--share", action="store_true", help="let in phones on this computer's network")
    add("--address", type=_host, metavar="ADDRESS", help="the one to put in the link and QR code")
    add("--no-open", action="store_true", help="do not open the big screen, or a quiz host's page")
    text = "print one JSON object, with `url`, `screen`, `feed` and, for a quiz, `host`"
    add("--json", action="store_true", help=text)
    add("--new-key", action="store_true", help="make a new link, which ends the last one")
    add("--link", choices=["udp"], help="share tables with windows on this computer")
    add("--lan", type=ipaddress.IPv4Address, metavar="ADDRESS", help="UDP beyond this computer")
    add("--udp-port", type=bounded(int, 1024, 65526), default=47820, metavar="N")
    add("--bridge", metavar="PORT", help="a board on USB, to share tables with its radio or ring")
    add("--feed", action="store_true", help="print the table's events, one JSON object a line")
    text = "a site whose pages may read the feed, such as http://localhost:8000"
    add("--feed-origin", type=_origin, action="append", default=[], metavar="ORIGIN", help=text)
    text = "a quiz night's questions and answers, as CSV; it loads the pack quizmaster"
    add("--questions", type=Path, metavar="FILE", help=text)
    parser.set_defaults(run=run_party)

    text = "write the handheld as static files, to play bots from any web host"
    parser = subparsers.add_parser("site", help=text, description=text)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.set_defaults(run=run_site)


def _host(text: str) -> str:
    try:
        address = ipaddress.IPv4Address(text)
        usable = not (address.is_unspecified or address.is_multicast or address.is_reserved)
    except ValueError:
        usable = len(text) <= 253 and bool(_HOST_NAME.fullmatch(text))
    if not usable:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a computer's IPv4 address or name, such as 192.168.1.20 or den.local"
        )
    return text.lower()


def _origin(text: str) -> str:
    origin = text.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an origin: give one like http://localhost:8000, or null for a file"
        )
    return origin


def run_party(args: argparse.Namespace) -> int:
    import asyncio

    from buzzdeck.places import data_folder
    from buzzdeck.web import addresses, keys, party
    from buzzdeck.web.cable import Cable
    from buzzdeck.web.feed.printer import Printer
    from buzzdeck.web.invitation import Invitation
    from buzzdeck.web.quiz.desk import desk_files
    from buzzdeck.web.quiz.paper import Paper
    from buzzdeck.web.quiz.questions import read_questions
    from buzzdeck.web.server import Desk
    from buzzdeck.web.site import site_files

    questions = read_questions(args.questions) if args.questions else []
    has_quiz = _load_the_quiz(wanted=bool(questions))
    hosts = addresses.to_offer(args.share, args.address)
    udp = (str(args.lan or "127.0.0.1"), args.udp_port) if args.link or args.lan else None
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as opened:
        listener = opened.enter_context(party.listen(args.port, args.share))
        cable = None
        if args.bridge is not None:
            cable = opened.enter_context(contextlib.closing(Cable(args.bridge)))
        files, port = site_files(linked=True), listener.getsockname()[1]
        key_file = data_folder() / f"party-{port}.json"
        key = keys.party_key(key_file, args.new_key)
        host_key = keys.host_key(key_file, key) if has_quiz else ""
        invitation = Invitation(hosts, port, key, args.share, host_key)
        files |= invitation.files()
        invite, say = functools.partial(_invite, args, invitation), functools.partial(_say, args)
        serve = functools.partial(party.serve, feed_origins=args.feed_origin)
        if has_quiz:
            desk = Desk(host_key, desk_files(questions, invitation.host, args.share))
            serve = functools.partial(serve, desk=desk, paper=Paper(questions))
        if args.feed:
            printer = opened.enter_context(contextlib.closing(Printer(sys.stdout.fileno())))
            serve = functools.partial(serve, print_event=printer.post)
        asyncio.run(serve(listener, key, key_file, files, udp, invite, cable, say))
    return 0


def _load_the_quiz(wanted: bool) -> bool:
    """Returns whether it is in use. One that --pack named stands in for the one that we ship."""
    from buzzdeck.packs.in_use import packs_in_use
    from buzzdeck.packs.loading import load
    from buzzdeck.packs.pack import SHIPPED
    from buzzdeck.web.quiz.desk import PACK

    named = any(pack.name == PACK for pack in packs_in_use())
    if wanted and not named:
        load([*(pack.folder for pack in packs_in_use()), SHIPPED / PACK])
    return wanted or named


def _for_people(args: argparse.Namespace) -> TextIO:
    return sys.stderr if args.json or args.feed else sys.stdout


def _say(args: argparse.Namespace, line: str) -> None:
    with contextlib.suppress(OSError):  # the party outlives a reader that wanted only the link
        print(line, file=_for_people(args), flush=True)


def _invite(args: argparse.Namespace, invitation: "Invitation") -> None:
    import threading
    import webbrowser

    import segno

    from buzzdeck.places import has_display

    url, screen = invitation.link, invitation.link + "screen"
    if args.json:
        links = {"url": url, "screen": screen, "feed": invitation.feed}
        print(json.dumps(links | ({"host": invitation.host} if invitation.host else {})))
    else:
        with contextlib.suppress(UnicodeEncodeError):  # the big screen has the code too
            segno.make_qr(url).terminal(_for_people(args), compact=True, border=2)
        print(*invitation.lines(), "Press Ctrl+C to stop.", sep="\n", file=_for_people(args))
    sys.stdout.flush()
    if not args.no_open and has_display():  # in threads, as some browsers return only on closing
        for link in filter(None, (invitation.host, screen)):
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def run_site(args: argparse.Namespace) -> int:
    from buzzdeck.web.site import site_files

    check_writable("--out", args.out, folder=True)
    files = site_files(linked=False)
    page = args.out / "index.html"
    if not (page.is_file() and b"<title>Buzzdeck</title>" in page.read_bytes()):
        for name in files:
            if (args.out / name).exists():
                raise UsageError(f"--out {args.out} has its own {name}; choose another folder")
    try:
        for name, data in files.items():
            (args.out / name).unlink(missing_ok=True)  # so that a link is not followed
            (args.out / name).write_bytes(data)
    except OSError as error:
        raise UsageError(f"cannot write in {args.out}: {error.strerror}") from None
    size = sum(map(len, files.values())) // 1000
    print(f"Wrote {len(files)} files, {size} kB, to {args.out}. Put them on any web host.")
    return 0
