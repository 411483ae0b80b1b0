"""A quiz at a party: who is told what, and the host's page."""

import asyncio
import contextlib
import json

import pytest
from aiohttp.test_utils import TestClient, TestServer
from browsers.venue import Party
from playwright.sync_api import expect

from buzzdeck.drive import DRIVE
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.testing import Table
from buzzdeck.web import keys
from buzzdeck.web.addresses import Address
from buzzdeck.web.invitation import Invitation
from buzzdeck.web.quiz.desk import desk_files
from buzzdeck.web.quiz.paper import Paper
from buzzdeck.web.quiz.questions import Question
from buzzdeck.web.relay import Relay
from buzzdeck.web.server import Desk, Server
from buzzdeck.web.site import site_files

QUESTIONS = [Question("Which river?", "Danube"), Question("Which <b>fruit</b>?", "Kiwi")]
_PATIENCE_MS = 60_000


def take(table, words):
    """Handheld 0 taps to the choice that has these words, and holds."""
    table.wait_for("tap: next")
    for _ in range(12):
        if words in table[0].text():
            return table[0].hold()
        table[0].tap()
    raise AssertionError(table[0].text())


@pytest.fixture(scope="module")
def night():
    """P1 asks. P2 presses too soon; P4, P3 and later P2 buzz; P3 is right. Two more are passed."""
    pack = read_pack("quizmaster")
    with using([pack]):
        table = Table(4, render=False, packs=[pack.folder])
        relay, events, bulletins = Relay(lambda: table.now / 1000, Paper(QUESTIONS)), [], []
        sender, screen = relay.admit(), relay.admit(is_screen=True)
        screen.post = lambda text: bulletins.append(json.loads(text))
        table._rig.medium.listeners.append(lambda _, packet: relay.pass_on(packet, sender))
        relay.feed.subscribe(lambda line: events.append(json.loads(line)))
        table.start("quizmaster")
        take(table, "I am the quizmaster")
        take(table, "Go on to question 1")
        table.wait_for("do not press yet", 1)
        table[1].tap()
        take(table, "then arm")
        for handheld, after_ms in ((3, 500), (2, 40), (1, 2500)):
            table.advance(after_ms)
            table[handheld].press()
        table.advance(100)
        for handheld in (1, 2, 3):
            table[handheld].release()
        take(table, "Mark P4 wrong")
        take(table, "Mark P3 right")
        for number in (2, 3):
            take(table, f"Go on to question {number}")
            take(table, "Pass this question")
        table.advance(500)
    return events, bulletins


def of(events, *kinds):
    return [event for event in events if event["type"] in kinds]


def test_the_feed_tells_each_press_of_a_quiz_once_with_its_time(night):
    events = of(night[0], "race", "buzz", "miss")
    assert [(e["type"], e.get("name"), e.get("place")) for e in events] == [
        ("buzz", "P2", None),
        ("miss", "P2", None),
        ("race", None, None),
        ("buzz", "P4", 1),
        ("buzz", "P3", 2),
        ("buzz", "P2", 3),
        ("miss", "P4", None),
    ]
    times = [event["ms"] for event in events[3:6]]
    assert [times[1] - times[0], times[2] - times[1]] == pytest.approx([40, 2500], abs=25)
    assert times == [press["ms"] for press in of(night[0], "quiz")[8]["order"]]
    assert len({event["race"] for event in events[2:]}) == 1


def test_the_feed_follows_the_quiz_and_ranks_only_contestants(night):
    quizzes = of(night[0], "quiz")
    assert [(e["question"], e["state"], (e["answering"] or {}).get("name")) for e in quizzes] == [
        (0, "choosing", None),
        (0, "ready", None),
        (1, "reading", None),
        (1, "armed", None),
        *[(1, "answering", "P4")] * 3,
        (1, "answering", "P3"),
        (1, "finished", None),
        *[(number, state, None) for number in (2, 3) for state in ("reading", "finished")],
    ]
    assert [press["mark"] for press in quizzes[8]["order"]] == ["wrong", "right", ""]
    scores = of(night[0], "scores")[-1]["scores"]
    assert [(row["name"], row["score"]) for row in scores] == [("P3", 1), ("P2", 0), ("P4", 0)]
    [row] = [r for r in (DRIVE / "docs/feed.md").read_text().splitlines() if "| `quiz` |" in r]
    assert all(f"`{key}`" in row for key in quizzes[0].keys() - {"version", "id", "time", "type"})


def test_the_room_gets_only_the_question_that_is_up_and_no_answer(night):
    events, bulletins = night
    told = [(event["question"], event) for event in of(events, "quiz")]
    told += [(b["description"]["quiz"]["question"], b) for b in bulletins if b["description"]]
    for number, message in told:
        known = [text for text, _ in QUESTIONS if text in json.dumps(message)]
        assert known == [text for text, _ in QUESTIONS[max(number - 1, 0) : number]]
    assert {number for number, _ in told} == {0, 1, 2, 3}
    assert not any(answer in json.dumps(night) for _, answer in QUESTIONS)


def test_only_the_hosts_key_opens_the_answers():
    invitation = Invitation([Address("127.0.0.1", "lo")], 1, "guests-key", False, "hosts-key")
    public = site_files(linked=True) | invitation.files()
    private = desk_files(QUESTIONS, invitation.host, shared=False)
    assert not any(b"hosts-key" in data or b"Danube" in data for data in public.values())
    assert private.keys() & public.keys() == {"index.html"}

    async def run():
        pages = {"index.html": b"guest", "screen.html": b"TV"}
        app = Server("guests-key", pages, Relay(), desk=Desk("hosts-key", private)).app
        async with TestClient(TestServer(app, host="127.0.0.1")) as client:
            for name in private.keys() - {"index.html"}:
                assert (await client.get(f"/guests-key/{name}")).status == 404
                assert await (await client.get(f"/hosts-key/{name}")).read() == private[name]
            assert await (await client.get("/guests-key/")).text() == "guest"
            assert "data-host" in await (await client.get("/hosts-key")).text()
            assert (await client.get("/hosts-key/screen")).url.path == "/guests-key/screen"

    asyncio.run(run())
    assert "Danube" in private["host-questions.json"].decode()


def test_the_hosts_key_joins_an_older_file_and_ends_with_the_partys(tmp_path):
    path, key = tmp_path / "party.json", "k" * 22
    path.write_text(json.dumps({"version": 1, "key": key}))
    host = keys.host_key(path, keys.party_key(path))
    assert (keys.party_key(path), keys.host_key(path, key)) == (key, host)
    renewed = keys.party_key(path, renew=True)
    assert len({key, host, renewed, keys.host_key(path, renewed)}) == 4


def test_a_host_runs_a_question_through_a_reload(browser, new_phone, tmp_path):
    (tmp_path / "quiz.csv").write_text("Question,Answer\nWhich <b>fruit</b>?,007\n")
    with (
        contextlib.closing(Party("--questions", str(tmp_path / "quiz.csv"))) as party,
        contextlib.closing(browser.new_context(reduced_motion="reduce")) as laptop,
    ):
        host, tv, errors = laptop.new_page(), laptop.new_page(), []
        laptop.on("weberror", lambda error: errors.append(error.error))

        def sees(page, selector, words):
            expect(page.locator(selector)).to_contain_text(words, timeout=_PATIENCE_MS)

        host.goto(party.links["host"])
        tv.goto(party.links["screen"])
        sees(host, ".advice", "Nobody has joined")
        ann = new_phone((360, 740), 1, by_touch=True).arrive(party.url, "Ann")
        sees(host, ".advice", "Ann is here")
        host.get_by_role("button", name="Start the quiz").click()
        sees(host, ".large", "Ask question 1")
        host.keyboard.press("Space")
        sees(tv, "#asked", "Which <b>fruit</b>?")
        sees(host, ".now .answer", "007")
        host.keyboard.press("Space")
        ann.control("Buzz!").wait_for()
        ann.page.wait_for_timeout(200)  # any sooner is a false start
        ann.take("Buzz!")
        sees(tv, "#call", "Ann answers")
        host.reload()
        sees(host, ".advice", "Is Ann right?")
        host.keyboard.press("r")
        sees(host, ".next", "The file has no more")
        sees(tv, "#call", "Ann is right!")
        host.get_by_role("button", name="Give Ann a point").click()
        expect(tv.locator("#standings tr")).to_have_text(["Ann2"], timeout=_PATIENCE_MS)
        assert not any("007" in page.inner_text("body") for page in (tv, ann.page))
        assert errors == []
