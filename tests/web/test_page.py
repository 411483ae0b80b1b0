"""The static site in Chromium: the VM, the layout and every way of pressing the button."""

import functools
import http.server
import threading

import pytest
from browsers.phone import start_game, until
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


def test_the_whole_site_is_under_600_kb(folder):
    assert 200_000 < sum(file.stat().st_size for file in folder.rglob("*.*")) <= 600_000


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
    phone.page.get_by_role("button", name="Mute").tap()
    phone.wait_for("Name: Zoe")
    start_game([phone], "Abyssal")
    phone.wait_for("Pick a card")
    hand = phone.glass().frame
    phone.page.reload()
    phone.wait_for("Pick a card")
    assert phone.glass().frame == hand
    assert phone.page.locator("#mute").get_attribute("aria-pressed") == "true"
    assert phone.page.locator("#rename").inner_text() == "Zoe"


def test_touch_mouse_space_and_a_gamepad_all_tap(phone):
    page = phone.page
    phone.tap()
    phone.wait_for("> Party night")
    page.mouse.click(180, 600, delay=30)
    phone.wait_for("> Handicap")
    page.keyboard.press("Space", delay=30)
    phone.wait_for("> Name")
    page.evaluate("""async () => {
      const pad = { buttons: [{ pressed: true }], timestamp: 0 };
      navigator.getGamepads = () => [null, pad];
      dispatchEvent(new Event('gamepadconnected'));
      await new Promise((resolve) => setTimeout(resolve, 60));
      pad.buttons[0].pressed = false;
    }""")
    phone.wait_for("> Run the table")


def test_a_cancelled_touch_does_nothing_and_a_long_one_selects_nothing(phone):
    phone.touch("Start")
    phone.touch("Cancel")
    phone.push(1.2)
    phone.wait_for("Which game")
    moved = "[getSelection().toString(), scrollX, scrollY, visualViewport.scale]"
    assert phone.page.evaluate(moved) == ["", 0, 0, 1]


def test_sound_starts_with_the_first_touch_and_mute_stops_it(phone):
    phone.choose("Leave the table", "Settings", "Self-test")
    until(lambda: phone.page.evaluate("probe.notes"), phone.words)
    phone.page.get_by_role("button", name="Mute").tap()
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
