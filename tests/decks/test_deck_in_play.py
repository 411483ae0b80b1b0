"""The picture games with a pack's deck."""

import gzip
import io
import re

import pytest
from deck_images import folder_of, make, pictures_of
from PIL import Image
from tables import choose, game, schedule_buzz, unit, wait_for_cards
from touch_tables import Room, play

from buzzdeck.decks.likeness import as_image
from buzzdeck.describe import describe
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.players.toucher import touch
from buzzdeck.testing import Table
from buzzdeck.web import art
from engine.autoplay import Autoplay
from engine.newgame import new_game
from engine.restore import restore
from handheld.screens.rings import EASY_PLACES

GAMES = ("tower", "well", "potato", "gift", "triplet")
WIDEST = "WWWWWWWW"  # with a number, as wide as a name may be


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    base = tmp_path_factory.mktemp("small")
    assert (
        make(folder_of(base / "in", 31, [f"{WIDEST}é{n}" for n in range(10, 41)]), base / "p") == 0
    )
    return base / "p"


def rows(table):
    return [row[0] for row in unit(table).page.items()]


def test_a_race_shows_the_decks_sprites_and_names(small):
    table = Table(2, packs=[small])
    table.start("tower")
    wait_for_cards(table)
    pictures, view = list(pictures_of(small).values()), game(table)
    screen = table[0].image().convert("L")
    places = zip(EASY_PLACES[::2], EASY_PLACES[1::2])
    shown = {screen.crop((x, y, x + 11, y + 11)).tobytes() for x, y in places}
    assert shown == {as_image(pictures[each].sprite).tobytes() for each in view.ring(0, 0)}
    own, rivals = (pictures[view.answer(seat, 0)].oled for seat in (0, 1))
    schedule_buzz(table, 0, 500)
    table.wait_for("with " + own)
    table.wait_for("Your match: " + rivals, 1)
    wait_for_cards(table)
    schedule_buzz(table, 0, 500, right=False)
    table.wait_for("Wrong: not")


def test_a_save_that_asks_for_the_full_deck_gets_the_easy_one_and_no_choice(small):
    table = Table(1, render=False)
    table.start("tower", players=2, options={"fines": 0, "easy": 0})
    table[0].power_off()
    table[0].packs = [small]
    table[0].power_on()
    table.wait_for("Time trial")
    choose(table[0], "Time trial")
    assert rows(table) == ["Tower", "Well", "Hot Potato", "Gift", "Triplet", "Back"]
    choose(table[0], "Hot Potato")
    assert len(unit(table).page.game.deck()) == 31
    table[0].hold()
    choose(table[0], "Back", "New table", "Choose a game", "Tower")
    assert "Fines: off" in rows(table) and not any("Easy" in row for row in rows(table))
    choose(table[0], "Start")
    wait_for_cards(table)
    assert len(game(table).deck()) == 31


@pytest.mark.parametrize("mode", GAMES)
def test_no_match_reaches_past_31_pictures(small, mode):
    full = bytes(new_game(mode, 8, 0).state)
    names = list(pictures_of(small))
    with using([read_pack(small)]):
        for refused in (lambda: restore(full), lambda: new_game(mode, 2, 0, {"easy": 0})):
            with pytest.raises(ValueError):
                refused()
        match = new_game(mode, 8, 0)
        bots, events = Autoplay(match, [1] * 8, 0), []
        while not match.over():
            bots.step()
            told = describe(match.view(0), 0, list("ABCDEFGH"))
            events.append(told["event"]["text"])
    assert match.easy() and any(f"spots {name} " in " ".join(events) for name in names)
    assert not new_game(mode, 2, 0).easy()


def test_handhelds_with_other_decks_share_only_the_other_games(small):
    table = Table(2, render=False, packs=[[small], []])
    table.gather()
    table[0].choose("Choose a game")
    barred = [row for row in rows(table) if "not on all" in row]
    assert [row.split(" (")[0] for row in barred] == [
        "Tower",
        "Well",
        "Hot Potato",
        "Gift",
        "Triplet",
    ]


def test_another_games_pictures_are_all_revealed_by_their_own_names(small):
    with using([read_pack(small), read_pack("biter")]):
        [phone] = (room := Room("Ada")).phones
        touch(phone, "Choose a game", "It Won't Bite", "Start")
        while "votes are in" not in play(phone).get("event", ""):
            assert room.clock.now < 120_000
            room.clock.advance(300)
            for choice in (play(phone).get("table") or {}).get("choices", [])[:1]:
                phone.move(play(phone)["moment"], choice["action"])
    notes = [lot["note"] for lot in play(phone)["reveals"]]
    assert len(notes) == 2 and set(notes) <= {"Pet it", "Run away", "Hug it"}
    assert not play(phone)["match"]


def test_phones_get_the_colours_in_one_small_file(small):
    with using([read_pack(small)]):
        files = art.files()
    sheet = gzip.decompress(files["art.bin"]).decode()
    assert re.findall(r'id="art-deck-(\d+)"', sheet) == [str(n) for n in range(31)]
    assert re.findall(r'id="art-picture-(\d+)"', sheet) == [str(n) for n in range(57)]
    assert set(re.findall(r'href="#([\w-]+)', sheet)) <= set(re.findall(r'id="([\w-]+)', sheet))
    x, y = re.search(r'art-deck-9".*? x="(.*?)" y="(.*?)"', sheet).groups()
    atlas = Image.open(io.BytesIO(files["deck.webp"])).convert("RGB")
    red, green, _ = atlas.getpixel((96 - int(x), 60 - int(y)))  # on the umbrella
    assert red > 230 and green < 30 and len(files["deck.webp"]) < 100_000
    assert art.files().keys() == {"art.bin"}
