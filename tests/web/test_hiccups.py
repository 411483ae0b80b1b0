"""Phones in Chromium at a real `buzzdeck party`, through late answers and reloads."""

import re
import time

from browsers.phone import start_game, until
from playwright.sync_api import expect


def table_of(phone):
    return re.search(r"Table \d+", phone.wait_for(r"Table \d+"))[0]


def test_a_guest_whose_answers_are_three_seconds_late_is_seated_once(party, seat, new_phone):
    (ann,) = seat("Ann")
    bo = new_phone()
    bo.page.goto(party.url)
    bo.wait_for("Join table")
    bo.page.evaluate("probe.lateBy = 3000")
    bo.page.get_by_label("What shall the others call you?").fill("Bo")
    bo.page.keyboard.press("Enter")
    ann.wait_for("You  Bo")
    time.sleep(5)
    bo.page.evaluate("probe.lateBy = 0")
    assert table_of(bo) == table_of(ann)
    bo.wait_for("Ann  You\n")
    assert not any("Bo3" in words for _, words in ann.page.evaluate("probe.frames"))


def test_a_reload_while_the_other_phone_is_away_keeps_the_seat_and_the_match(party, seat):
    ann, bo = phones = seat("Ann", "Bo")
    start_game(phones, "Abyssal")
    ann.wait_for("Pick a card")
    hand = bytes(ann.glass().frame)
    bo.fall_asleep()
    ann.page.reload()
    ann.wait_for("Waiting for Bo")
    bo.wake_up()
    until(lambda: ann.glass().frame == hand, ann.words)

    bo.page.close()
    ann.wait_for("Waiting for Bo")
    ann.choose("Go on with bots")
    ann.wait_for("Pick a card")
    second = ann.context.new_page()
    second.goto(party.url)
    second.get_by_role("button", name="Play here instead").click()
    expect(second.locator("#words")).to_contain_text("Pick a card", timeout=30_000)
