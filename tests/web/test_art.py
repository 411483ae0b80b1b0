"""The cards' art: getting it, what it covers, and drawing it in a browser."""

import gzip
import hashlib
import io
import json
import math
import re
import tarfile
from xml.etree import ElementTree

import pytest

from buzzdeck.describe import lizards, number_cards, ocean, parts, picture_race
from buzzdeck.errors import UsageError
from buzzdeck.web import art, emoji, npm, site
from engine.catalog import mode_rows
from engine.modes.ocean import DEPTHS, FLIPPED
from handheld.art.pictures import NAMES

PICTURES = NAMES.split(",")
PAGE = emoji.DRAWINGS.parent / "page"


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A stand-in for npm's archive, with one emoji too many, and nothing kept yet."""
    icons = {name: {"body": f"<g>{name}</g>"} for name in (*emoji.wanted(), "unwanted")}
    data = json.dumps({"icons": icons}).encode()
    entry = tarfile.TarInfo("package/icons.json")
    entry.size = len(data)
    archive = tmp_path / "emoji.tgz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.addfile(entry, io.BytesIO(data))
    monkeypatch.setattr(emoji, "SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
    monkeypatch.setattr(emoji, "KEPT", tmp_path / "emoji.json")
    monkeypatch.setenv("BUZZDECK_EMOJI", str(archive))
    return archive


def test_only_the_wanted_emoji_are_kept(package, monkeypatch):
    assert "unwanted" not in emoji.fetch().read_text()
    monkeypatch.delenv("BUZZDECK_EMOJI")
    assert emoji.shapes()["shark"] == "<g>shark</g>"


def test_an_altered_package_is_refused(package):
    package.write_bytes(package.read_bytes() + b"\0")
    with pytest.raises(npm.Missing, match="not the file that is expected"):
        emoji.fetch()
    assert not emoji.KEPT.exists()


@pytest.mark.parametrize("kept", [None, "{", "[]", '{"from": "SHA256", "shapes": {}}'])
def test_missing_or_stale_emoji_are_explained_and_fetched_again(package, monkeypatch, kept):
    if kept:
        emoji.KEPT.write_text(kept.replace("SHA256", emoji.SHA256))
    with monkeypatch.context() as unset, pytest.raises(UsageError, match=r"pictures are .* npm"):
        unset.delenv("BUZZDECK_EMOJI")
        site.site_files(linked=False)
    assert "<g>shark</g>" in emoji.fetch().read_text()


def test_the_sheet_is_whole_and_small():
    sheet = art.sheet()
    ids = [each.get("id") for each in ElementTree.fromstring(sheet).iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', sheet.decode())) <= set(ids)
    assert b"style" not in sheet  # the party's content security policy would drop it
    assert len(gzip.compress(sheet)) < 60_000


def test_drawings_are_numbered_as_the_decks_are():
    def labelled(file, kind):
        text = (emoji.DRAWINGS / file).read_text()
        found = re.findall(rf'id="art-{kind}-(\d+)"[^>]*><!-- (.*?) -->', text)
        return [(int(number), name) for number, name in found]

    creatures = [ocean.creature_card(index)["creature"] for index in range(len(DEPTHS))]
    assert labelled("pictures.svg", "picture") == list(enumerate(PICTURES))
    assert labelled("ocean.svg", "creature") == list(enumerate(creatures))


@pytest.fixture
def page(browser):
    """A blank page with `cards`, and no server."""

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        if not name:
            html = '<!doctype html><link rel="stylesheet" href="base.css">'
            html += '<link rel="stylesheet" href="cards.css"><body>'
            route.fulfill(body=html, content_type="text/html")
        elif name == "art.bin":
            route.fulfill(body=gzip.compress(art.sheet()))
        else:
            route.fulfill(path=PAGE / name)

    made = browser.new_page(viewport={"width": 320, "height": 568}, has_touch=True)
    made.route("**/*", answer)
    made.goto("http://127.0.0.1/")
    made.evaluate("async () => { window.cards = await import('./cards.js'); }")
    yield made
    made.close()


def pictures_card(ids):
    shown = [{"id": each, "name": PICTURES[each], "deck": True} for each in ids]
    return parts.card("pictures", "a card", 0, pictures=shown)


def test_every_card_has_art_a_name_and_words_that_fit(page):
    every = [
        pictures_card(range(len(PICTURES))),
        *(ocean.creature_card(i | way) for i in range(len(DEPTHS)) for way in (0, FLIPPED)),
        *map(ocean.type_card, range(6)),
        *map(ocean.way_card, (0, FLIPPED)),
        *map(lizards.lizard_card, range(27)),
        *map(lizards.die_card, range(9)),
        *(number_cards.card_of(card, 0) for card in range(number_cards.FIRST_ACTION_CARD + 4)),
    ]
    faults = page.evaluate(
        """async (every) => {
          const drawn = every.map((card) => cards.drawCard(card));
          document.body.style.setProperty('--card-width', '120px');
          document.body.append(...drawn);
          await cards.loadArt();
          const isBlank = (use) => !use.getBBox().width;
          const spills = (part) => part.scrollWidth > part.clientWidth;
          return every.filter((card, i) => !drawn[i].ariaLabel.startsWith(card.name)
            || [...drawn[i].querySelectorAll('use')].some(isBlank)
            || spills(drawn[i].firstChild)).map((card) => card.name);
        }""",
        every,
    )
    assert faults == []
    # Only the picture games' pictures come from the deck.
    shown = [{"id": 3, "name": "Hug it"}, picture_race.picture(3)]
    used = page.evaluate(
        "(every) => every.map((card) => cards.drawCard(card).querySelector('use').href.baseVal)",
        [parts.card("picture", "a card", 0, picture=each) for each in shown],
    )
    assert used == ["#art-picture-3", "#art-deck-3"]


def test_a_text_card_fits_its_words_and_breaks_only_a_huge_one(page):
    whole = ["Hug it", "WWW", "88", "Run away", "Congratulations", "Nobody move, " * 8]
    huge = ["W" * 40, "猫" * 30]
    faults = page.evaluate(
        """(every) => every.map((card) => {
          const drawn = document.body.appendChild(cards.drawCard(card));
          const text = drawn.querySelector('.card-text').firstChild;
          const [range, edge] = [new Range(), drawn.getBoundingClientRect()];
          const isBroken = ({ 0: word, index }) => {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1;
          };
          const broken = [...card.text.matchAll(/\\S+/g)].some(isBroken);
          range.selectNode(text);
          const { width, height } = range.getBoundingClientRect();
          return width > edge.width || height > edge.height ? 'spills' : broken ? 'broken' : '';
        })""",
        [parts.card("text", "a card", 0, text=words) for words in whole + huge],
    )
    assert faults == [""] * len(whole) + ["broken"] * len(huge)


def test_a_plain_button_shows_its_detail_unless_many_leave_it_to_the_confirmation(page):
    def shown(count, final):
        choice = parts.choice("Run", detail="It may bite", final=final)
        return page.evaluate(
            """async (loose) => (await import('./moves.js'))
              .drawLoose([], { picking: { loose, holds: () => false } })[0].textContent""",
            [choice | {"action": action} for action in range(count)],
        )

    assert shown(3, True) == shown(4, False) == "Run It may bite"
    assert shown(4, True) == "Run"


def test_each_game_has_its_own_icon_and_any_other_a_plain_one(page):
    modes = [name for name, *_ in mode_rows()]
    used = page.evaluate(
        "(modes) => modes.map((mode) => cards.gameIcon(mode).querySelector('use').href.baseVal)",
        [*modes, "unheard-of"],
    )
    assert used == [*(f"#art-game-{mode}" for mode in modes), "#art-game"]
    assert all(f'id="{link[1:]}"'.encode() in art.sheet() for link in used)


def show_for_a_race(page, count, width):
    page.evaluate(
        """([card, width]) => {
          window.claims = [];
          const onPicture = (id, event) => claims.push([id, event.type]);
          document.body.style.setProperty('--card-width', `${width}px`);
          document.body.replaceChildren(cards.drawCard(card, { onPicture }));
        }""",
        [pictures_card(range(count)), width],
    )


def test_pictures_go_clockwise_and_are_big_enough_to_touch(page):
    for count, width in ((8, 170), (6, 170), (4, 98), (3, 98)):
        show_for_a_race(page, count, width)
        boxes = [button.bounding_box() for button in page.get_by_role("button").all()]
        middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        turns = [math.atan2(x - width / 2, width / 2 - y) / math.tau for x, y in middles]
        assert [round((turn - turns[0]) * count) % count for turn in turns] == list(range(count))
        assert 44 <= boxes[0]["width"] <= math.dist(middles[0], middles[1])


def test_a_picture_is_claimed_once_by_a_touch_or_a_key(page):
    show_for_a_race(page, 8, 200)
    page.get_by_role("button", name="star").tap()
    page.get_by_role("button", name="star").press("Enter")
    page.get_by_role("button", name="moon").press("Space")
    assert page.evaluate("claims") == [[2, "pointerdown"], [2, "click"], [1, "click"]]
