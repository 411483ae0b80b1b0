"""The table's events, as other programs get them."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer
from browsers.venue import Party
from records import roster_with
from stage import states
from tables import MODES, unit

from buzzdeck.cli import main
from buzzdeck.drive import DRIVE
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.testing import Table
from buzzdeck.web.bulletin import Bulletin
from buzzdeck.web.feed import printer
from buzzdeck.web.feed.events import Reporter
from buzzdeck.web.relay import Relay
from buzzdeck.web.server import Server
from handheld.link.packet import MATCH, Record

EXAMPLE = DRIVE / "examples/feed/buzzes.py"
DOC = (DRIVE / "docs/feed.md").read_text()


def followed(table):
    relay, events = Relay(lambda: table.now / 1000), []
    sender = relay.admit()
    table._rig.medium.listeners.append(lambda _, packet: relay.pass_on(packet, sender))
    relay.feed.subscribe(lambda line: events.append(json.loads(line)))
    return relay, events


def of(events, kind):
    return [event for event in events if event["type"] == kind]


@pytest.fixture(scope="module")
def evening():
    """Three play the example's quiz. P2 jumps the gun, then P3 is 20 ms ahead of P1."""
    with using([read_pack(DRIVE / "examples/quiz")]):
        table = Table(3, render=False, packs=[DRIVE / "examples/quiz"])
        relay, events = followed(table)
        table.start("quiz", options={"target": 3})
        table.wait_for("press to buzz", handheld=1)
        table[1].tap()
        table.advance(800)
        table[2].press()
        table.advance(20)
        table[0].press()
        table.wait_for("P3 buzzed first!")
        table[0].release()
        table[2].release()
        first_race, times = list(events), unit(table).session.times()
        result = table.play_out()
        table[1].power_off()
        table.advance(8000)
    return {
        "events": events,
        "first_race": first_race,
        "times": times,
        "result": result,
        "relay": relay,
    }


def test_it_tells_joins_and_then_the_start(evening):
    events = evening["first_race"]
    assert [e["type"] for e in events[:5]] == ["table", "join", "join", "join", "start"]
    assert [(e["player"], e["name"]) for e in events[1:4]] == [(0, "P1"), (1, "P2"), (2, "P3")]
    assert (events[4]["mode"], len(events[4]["players"])) == ("quiz", 3)


def test_it_tells_each_press_once_with_its_time_and_place(evening):
    early, first, second = of(evening["first_race"], "buzz")
    assert (early["name"], early["place"]) == ("P2", None) and early["ms"] < 100
    assert [(e["name"], e["place"]) for e in (first, second)] == [("P3", 1), ("P1", 2)]
    assert [second["ms"], -early["ms"], first["ms"]] == evening["times"][:3]  # as on the handhelds
    assert 800 < first["ms"] < second["ms"]
    assert [miss["name"] for miss in of(evening["first_race"], "miss")] == ["P2"]


def test_its_scores_and_result_are_the_matchs(evening):
    events, played = evening["events"], evening["result"]
    [result] = of(events, "result")
    assert [winner["player"] for winner in result["winners"]] == played["winners"]
    assert {row["player"]: row["score"] for row in result["scores"]} == dict(
        enumerate(played["scores"])
    )
    assert of(events, "scores")[-1]["scores"] == result["scores"]
    assert len(of(events, "scores")) == 1 + sum(played["scores"])
    assert [event["name"] for event in of(events, "leave")] == ["P2"]


def test_events_are_numbered_versioned_and_documented(evening):
    events = evening["events"]
    assert [event["id"] for event in events] == list(range(len(events)))
    assert {event["version"] for event in events} == {1}
    for event in events:
        [row] = [r for r in DOC.splitlines() if f"`{event['type']}`" in r.partition(" | ")[0]]
        for key in event.keys() - {"version", "id", "time", "type", "player", "name"}:
            assert f"`{key}`" in row, (event["type"], key)


def test_a_late_listener_is_told_how_the_table_stands(evening):
    lines = []
    evening["relay"].feed.subscribe(lines.append)
    [table] = map(json.loads, lines)
    assert [person["name"] for person in table["people"]] == ["P1", "P3"]
    assert table["scores"] == of(evening["events"], "result")[0]["scores"]


def test_the_manuals_example_runs(evening):
    assert EXAMPLE.read_text() in DOC and len(EXAMPLE.read_text().splitlines()) <= 10
    lines = "".join(json.dumps(event) + "\n" for event in evening["events"])
    run = subprocess.run(
        [sys.executable, "-I", EXAMPLE], input=lines, text=True, capture_output=True
    )
    said, press = run.stdout.splitlines(), of(evening["events"], "buzz")[1]
    assert said[1] == f"P3 buzzed in {press['ms']} ms"
    assert said[-1] == f"Won by P{evening['result']['winners'][0] + 1}"


def reported(games):
    bulletin, reporter, events = Bulletin(), Reporter(), []
    for game in games:
        fields = {"mode": game.state[0], "players": game.players, "seats": bytes(range(8))}
        roster = roster_with(game.players, stage=MATCH, **fields)
        record = Record(roster, bytes(Record.SIZE) + game.state, game)
        bulletin.update(1, record)
        events += reporter.report(bulletin.state, 1, record)
    return events, reporter


@pytest.mark.parametrize("mode", MODES)
def test_no_event_depends_on_a_secret(mode):
    games, others = [], []
    for game in states(mode, 3, 1, level=1, most=30):
        games.append(type(game)(bytearray(game.state)))
        other, public = type(game)(bytearray(game.state)), game.public_view().state
        secrets = [at for at in range(game.state[game.bounds], len(public)) if public[at] == 255]
        for at, source in zip(secrets, reversed(secrets)):
            other.state[at] = game.state[source]
        other.state[2:6] = b"dice"
        others.append(other)
    events = reported(games)[0]
    assert of(events, "news") and events == reported(others)[0]


def test_a_table_that_goes_in_the_middle_of_a_match_is_told_as_such():
    reporter = reported(states("tower", 2, 1, most=1))[1]
    events = reporter.report(Bulletin().state, 0, None)
    assert [event["type"] for event in events] == ["leave", "leave", "stop"]


def test_the_socket_needs_the_key_and_a_page_needs_its_origin_named():
    async def run():
        app = Server("key", {}, Relay(), ["http://overlay.invalid"]).app
        async with TestClient(TestServer(app, host="127.0.0.1")) as client:
            for path, origin in (
                ("/other/feed", None),
                ("/key/feed", "http://elsewhere.invalid"),
                ("/key/socket", "http://overlay.invalid"),
            ):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await client.ws_connect(path, origin=origin)
            feed = await client.ws_connect("/key/feed", origin="http://overlay.invalid")
            assert (await feed.receive_json())["type"] == "table"

    asyncio.run(run())


def test_the_command_gives_the_same_events_on_the_socket_and_standard_output():
    table, packets = Table(2, render=False), []
    table._rig.medium.listeners.append(lambda _, packet: packets.append(packet))
    table.gather()
    table.advance(1000)

    async def run(party):
        async with aiohttp.ClientSession() as web:
            feed = await web.ws_connect(party.links["feed"])
            phone = await web.ws_connect(party.url + "socket")
            events = [await feed.receive_json()]
            await feed.send_bytes(packets[-1])  # a listener has no say
            for packet in packets:
                await phone.send_bytes(packet)
            return events + [await feed.receive_json(timeout=60) for _ in range(2)]

    with contextlib.closing(Party("--feed")) as party:
        events = asyncio.run(run(party))
        printed = [json.loads(party.out.readline()) for _ in events]
    assert [event.get("name") for event in events] == [None, "P1", "P2"]
    assert printed[0]["type"] == "table" and printed[1:] == events[1:]


def test_a_reader_that_has_stopped_holds_nothing_up():
    reading, writing = os.pipe()
    out = printer.Printer(writing)
    for number in range(3 * printer.MOST_WAITING):
        out.post(f"{number:100}")
    with open(reading) as lines:
        assert int(lines.readline()) == 0
    out.close()
    os.close(writing)


def test_a_page_is_no_origin(capsys):
    assert main(["party", "--feed-origin", "http://localhost:8000/overlay.html"]) == 2
    assert "is not an origin" in capsys.readouterr().err
