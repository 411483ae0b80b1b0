"""The static site in Chromium: the VM, the layout and every way of pressing the one button."""

import functools
import gzip
import http.server
import re
import threading
import time

import pytest
from browsers.phone import middle, start_game, until
from playwright.sync_api import expect
from tables import MODES

from buzzdeck.cli import main
from engine.autoplay import Autoplay
from engine.newgame import new_game

PLAY_ON_THE_VM = """async (modes) => {
  const vm = await (await import('./vm.js')).loadVm();
  return modes.map((mode) => {
    vm.runPython(`
from engine.autoplay import Autoplay
from engine.newgame import new_game
game = new_game('${mode}', 4, 3)
bots = Autoplay(game, [0, 1, 2, 2], 3)
while not game.over():
    bots.step()
ending = game.state.hex()`);
    return vm.globals.get('ending');
  });
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    assert main(["site", "--out", str(root / "some" / "path")]) == 0
    return root


@pytest.fixture(scope="module")
def url(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some/path/"
        server.shutdown()


@pytest.fixture
def phone(new_phone, url):
    made = new_phone().arrive(url, "Zoë")
    made.wait_for("> Choose a game")
    return made


def mute(phone):
    phone.take("Options", "Sound", "Done")


def test_the_whole_site_is_under_1_mb(folder):
    assert 200_000 < sum(file.stat().st_size for file in folder.rglob("*.*")) <= 1_000_000


def test_a_first_visit_needs_under_600_kb_from_a_host_that_compresses(folder):
    needed = [file for file in folder.rglob("*.*") if file.name != "spellings.bin"]
    assert 200_000 < sum(len(gzip.compress(file.read_bytes())) for file in needed) <= 600_000


def test_the_site_spares_a_folder_with_a_page_of_its_own(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", "--out", str(tmp_path)]) == 2
    assert "index.html" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_every_mode_ends_on_the_same_bytes_as_on_the_desktop(phone):
    expected = []
    for mode in MODES:
        game = new_game(mode, 4, 3)
        bots = Autoplay(game, [0, 1, 2, 2], 3)
        while not game.over():
            bots.step()
        expected.append(game.state.hex())
    assert phone.page.evaluate(PLAY_ON_THE_VM, list(MODES)) == expected


def test_the_name_the_mute_and_a_lone_match_outlast_a_reload(phone):
    mute(phone)
    start_game([phone], "Abyssal")
    phone.wait_for("Pick a card")
    hand = phone.glass().frame
    phone.page.reload()
    phone.wait_for("Pick a card")
    assert phone.glass().frame == hand
    phone.take("Options")
    assert not phone.control("Sound").is_checked()
    assert phone.page.locator("#own-name").inner_text() == "Zoë"
    assert b"Zoe" in bytes.fromhex(phone.page.evaluate("localStorage['buzzdeck.saved']"))


PAST_A_BOUNCE_MS = 60  # a press within 40 of a release is ignored


def test_touch_mouse_space_and_a_gamepad_all_tap(phone):
    page = phone.page
    phone.tap()
    phone.wait_for("> Party night")
    page.wait_for_timeout(PAST_A_BOUNCE_MS)
    page.mouse.click(**phone.button_at(), delay=30)
    phone.wait_for("> Time trial")
    page.wait_for_timeout(PAST_A_BOUNCE_MS)
    page.keyboard.press("Space", delay=30)
    phone.wait_for("> My record")
    page.wait_for_timeout(PAST_A_BOUNCE_MS)
    page.evaluate("""async () => {
      const pad = { buttons: [{ pressed: true }], timestamp: 0 };
      navigator.getGamepads = () => [null, pad];
      dispatchEvent(new Event('gamepadconnected'));
      await new Promise((resolve) => setTimeout(resolve, 60));
      pad.buttons[0].pressed = false;
    }""")
    phone.wait_for("> Handicap")


def test_a_thumb_resting_beside_the_button_is_no_press_and_blocks_none(phone):
    pad, start = phone.page.locator("#pad").bounding_box(), time.time()
    thumb = {"id": 1, "x": pad["x"] + 12, "y": pad["y"] + pad["height"] - 12}
    finger = {"id": 2, **phone.button_at()}
    for after, kind, points in [
        (0, "Start", [thumb]),
        (0.7, "Start", [thumb, finger]),  # by when a hold would have chosen a row
        (0.74, "End", [finger]),
    ]:
        time.sleep(max(start + after - time.time(), 0))
        event = {"type": "touch" + kind, "touchPoints": points, "timestamp": start + after}
        phone.devtools.send("Input.dispatchTouchEvent", event)
    phone.wait_for("> Party night")


def test_a_cancelled_touch_does_nothing_and_a_long_one_selects_nothing(phone):
    phone.touch("Start")
    phone.touch("Cancel")
    time.sleep(0.1)  # any sooner is a switch's rebound
    phone.push(1.2)
    phone.wait_for("Which game")
    moved = "[getSelection().toString(), scrollX, scrollY, visualViewport.scale]"
    assert phone.page.evaluate(moved) == ["", 0, 0, 1]


def test_sound_starts_with_the_first_touch_and_mute_stops_it(phone):
    phone.choose("Leave the table", "Settings", "Self-test")
    until(lambda: phone.page.evaluate("probe.notes"), phone.words)
    mute(phone)
    phone.page.wait_for_timeout(500)
    notes = phone.page.evaluate("probe.notes")
    phone.page.wait_for_timeout(2500)
    assert phone.page.evaluate("probe.notes") == notes


@pytest.mark.parametrize("size", [(320, 480), (568, 320), (412, 915), (1440, 900)])
def test_the_screen_is_crisp_and_large_and_the_button_is_big(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.wait_for_timeout(300)
    panel, pad = (phone.page.locator(part).bounding_box() for part in ("#panel", "#pad"))
    assert panel["width"] * 2 % 128 == 0 and panel["width"] == 2 * panel["height"] >= 256
    assert min(pad["width"], pad["height"]) >= 100
    for box in (panel, pad):
        assert 0 <= box["x"] <= size[0] - box["width"] and 0 <= box["y"] <= size[1] - box["height"]


# The touch face.


@pytest.fixture
def toucher(new_phone, url):
    expect.set_options(timeout=30_000)
    yield new_phone((320, 568), 1, by_touch=True).arrive(url, "<i>Łukasz")
    expect.set_options(timeout=None)


def announced(phone):
    return phone.page.get_by_role("log").locator("p").all_text_contents()


def test_a_menu_keeps_the_focus_and_the_choice_of_face_is_remembered(toucher):
    page = toucher.page
    expect(page.get_by_role("list", name="At the table")).to_contain_text("<i>Łukasz")
    toucher.take("Choose a game", "Tower")
    expect(page.get_by_role("heading", name="Tower")).to_be_focused()
    fines = toucher.control("Fines")
    fines.press("Space")
    expect(fines).not_to_be_checked()
    expect(fines).to_be_focused()
    toucher.take("Options", "One button")
    toucher.wait_for("Tower\n> Learn it")
    page.reload()
    toucher.wait_for("> Choose a game")
    toucher.take("Play by touch")
    expect(toucher.control("Choose a game")).to_be_visible()


def test_a_card_is_played_only_from_its_sheet(toucher):
    page = toucher.page
    toucher.take("Choose a game", "Abyssal", re.compile("^Start"))
    card = page.get_by_role("group", name="Your hand").get_by_role("button").first
    name = card.get_by_role("img").get_attribute("aria-label")
    card.tap()
    card.tap()  # so a double touch plays nothing
    expect(page.get_by_role("dialog")).to_have_count(0)
    card.tap()
    page.keyboard.press("Escape")
    expect(card).to_be_focused()
    assert announced(toucher).count("Pick a card to play") == 1
    toucher.take(name, "Play upside down")
    own = page.locator(".reveal", has_text="You").first.get_by_role("img")
    expect(own).to_have_accessible_name(re.compile(re.escape(name.split(",")[0]) + ".*upside down"))


def test_a_race_is_claimed_as_the_finger_lands_and_at_its_own_time(toucher):
    page = toucher.page
    toucher.take("Time trial", "Tower")
    toucher.reach("trial", "race")
    seen_at = time.time()
    own, pile = (
        page.get_by_role("group", name=label, exact=True).get_by_role("button")
        for label in ("Your card", "Pile")
    )
    names = "buttons => buttons.map((button) => button.ariaLabel)"
    (match,) = set(own.evaluate_all(names)) & set(pile.evaluate_all(names))
    picture = own.and_(page.get_by_label(match, exact=True))
    assert picture.evaluate("button => button.offsetWidth") >= 44
    touch = {"type": "touchStart", "touchPoints": [middle(picture)], "timestamp": seen_at + 0.3}
    time.sleep(1.5)  # a busy page hears of it late
    painted_at = page.evaluate("probe.racedAt") / 1000
    toucher.devtools.send("Input.dispatchTouchEvent", touch)
    found = until(lambda: re.search(r"Found in ([\d.]+)", str(announced(toucher))), page.content)
    assert float(found[1]) == pytest.approx(touch["timestamp"] - painted_at, abs=0.25)
