"""Handhelds whose packs differ, or lie in other rows, know each game by its name."""

import pytest
from scenes import at_one_table, finish, gathered, next_game, points
from tables import choose, copy_of_drive, game, join, phones, replica, roster, unit, until, words

from buzzdeck.drive import DRIVE
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.testing import Table
from buzzdeck.web.bulletin import Bulletin
from buzzdeck.web.onlooker import Onlooker
from handheld.fields import word_at

TEMPLATE = DRIVE / "sim/buzzdeck/template"


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    """By their first letters. All have the very same rules file, and last one round."""
    rules = (TEMPLATE / "rules.py").read_text().replace("== self.option[0]", "== 1")
    folders = {}
    for name in ("ark", "barge", "canoe", "dinghy", "ferry"):
        folder = folders[name[0]] = tmp_path_factory.mktemp(name)
        (folder / "rules.py").write_text(rules)
        for file in ("pack.toml", "screen.py"):
            text = (TEMPLATE / file).read_text().replace("My Game", name.title())
            (folder / file).write_text(text.replace("my_game", name).replace("my-game", name))
    return lambda letters: [folders[letter] for letter in letters]


def name_at(table, index, row):
    return unit(table, index).importer.load("engine.catalog").mode_row(row)[0]


def playing(table):
    """What each handheld takes the match for."""
    games = [game(table, index) for index in range(len(table))]
    return [each and name_at(table, index, each.state[0]) for index, each in enumerate(games)]


def wins(table, index):
    row = unit(table, index).app.owner.saved.wins
    return {name_at(table, index, n): word_at(row, n) for n in range(16) if word_at(row, n)}


def barred(table, index=0):
    table[index].choose("Choose a game")
    rows = [row[0] for row in unit(table, index).page.rows]
    table[index].choose("Back")
    return [row.partition(" (")[0] for row in rows if "not on all" in row]


def host(table):
    return next(i for i in range(len(table)) if replica(table, i) and replica(table, i).hosting())


def reflash(table, index, packs):
    table[index].power_off()
    table[index].packs = packs
    table[index].power_on()


def start_party(table, leader, *titles):
    unit(table, leader).app.owner.saved.playlist = 0
    choose(table[leader], "Party night", *(f"[  ] {title}" for title in titles))
    table[leader].choose(f"Start {len(titles)} game")


@pytest.mark.parametrize("own", [("ab", "b", "ba"), ("b", "cab", "ab")], ids=" ".join)
def test_a_pack_is_played_and_won_in_whatever_row_each_has_it(packs, own):
    table = gathered(3, packs=list(map(packs, own)))
    table.start("barge")
    assert playing(table) == ["barge"] * 3
    table[0].reboot()
    winners = table.play_out()["winners"]
    assert host(table) != 0 and playing(table) == ["barge"] * 3
    assert [wins(table, n) for n in range(3)] == [
        {"barge": 1} if n in winners else {} for n in range(3)
    ]


def test_a_mode_added_by_hand_is_the_pack_of_that_name(packs, tmp_path):
    quiz, drives = DRIVE / "examples/quiz", [copy_of_drive(tmp_path, quiz=True), None]
    table = gathered(2, drive=drives, packs=[[], [*packs("a"), quiz]])
    table.start("quiz")
    assert playing(table) == ["quiz", "quiz"]


def test_the_same_rules_under_two_names_are_two_games(packs):
    table = gathered(3, packs=[packs("a"), packs("b"), []])
    assert barred(table) == ["Ark"]
    table[0].choose("Choose a game")
    table[0].tap(12)
    table.advance(500)
    assert "> Ark" in table[0].text()
    assert all("Picking: a new game" in table[index].text() for index in (1, 2))
    table[0].hold()
    assert "on P2 and P3" in words(table[0])


def test_a_leader_who_is_not_the_host_picks_and_each_guest_learns_the_right_game(packs):
    table = Table(3, render=False, packs=[packs("ab"), packs("ba"), packs("cab")])
    for index, row in ((0, 12), (2, 14)):  # Ark and Barge
        unit(table, index).app.owner.learn(row)
    table.gather()
    unit(table).page.orders.hand_over(unit(table, 1).session.identity())
    table.wait_for("Choose a game", 1)
    choose(table[1], "Choose a game", "Barge")
    assert host(table) == 0 and all("Picking: Barge" in table[n].text() for n in (0, 2))
    table[1].choose("Start")
    table.advance(1000)
    assert [unit(table, n).page_name for n in range(3)] == ["lesson", "briefing", "briefing"]
    assert "Barge" in table[0].text() and "Next: Barge Waiting for P1" in words(table[2])
    table[0].hold()
    table.advance(1000)
    assert playing(table) == ["barge"] * 3


def test_a_party_keeps_its_games_when_the_host_changes(packs):
    table = gathered(3, packs=[packs("abc"), packs("cb"), packs("dcab")])
    start_party(table, 0, "Barge", "Canoe")
    finish(table, 0, 1, 2)
    assert playing(table) == ["barge"] * 3
    table[0].power_off()
    assert until(table, lambda: roster(table, 1).members == 0b110, 20_000)
    next_game(table, 1)
    table.advance(1000)
    assert playing(table)[1:] == ["canoe"] * 2


def test_a_stock_host_hands_on_the_tables_games_unchanged(packs):
    table = gathered(3, packs=[packs("ab"), [], packs("ba")])
    before = bytes(roster(table).prints)
    table[0].power_off()
    assert until(table, lambda: roster(table, 1).members == 0b110, 20_000)
    assert host(table) == 1 and roster(table, 2).prints == before


def test_a_host_with_a_fifth_game_finds_it_a_row(packs):
    table = gathered(3, packs=[packs("abcd"), packs("fb"), packs("bf")])
    table[0].power_off()
    assert until(table, lambda: roster(table, 1).members == 0b110, 20_000)
    table.advance(1000)
    assert barred(table, 1) == []
    choose(table[1], "Choose a game", "Ferry", "Start")
    table.advance(1000)
    assert playing(table)[1:] == ["ferry"] * 2


def test_a_merge_keeps_a_party_of_games_that_the_other_branch_never_listed(packs):
    table = gathered(4, packs=[packs("a"), packs("a"), packs("bc"), packs("cb")])
    table.split(2, 3)
    assert until(table, lambda: at_one_table(table, (2, 3)) and at_one_table(table, (0, 1)), 30_000)
    table.advance(1000)
    start_party(table, 2, "Barge", "Canoe")
    finish(table, 2, 3)
    scored = points(table, 2)
    for _ in range(2):  # so that this branch has got further, and stays
        choose(table[0], "Choose a game", "Ark", "Start")
        finish(table, 0, 1)
        table[0].choose("Back to the lobby")
    staying = replica(table).table
    table.split()
    assert until(table, lambda: at_one_table(table), 15_000)
    assert replica(table, 2).table == staying and scored and points(table) == scored
    table[0].choose("Resume party (2 of 2)")
    table.advance(1000)
    assert all("Next: another game" in table[index].text() for index in (0, 1))
    assert all("Next: Canoe" in table[index].text() for index in (2, 3))


def test_a_latecomer_watches_the_game_only_if_it_has_it(packs):
    table = Table(4, render=False, packs=[packs("b"), packs("ab"), packs("a"), []])
    choose(table[0], "New table", "Choose a game", "Barge", "Start")
    for index in (1, 2, 3):
        join(table, index)
    table.advance(1000)
    assert "Watching Barge" in table[1].text()
    assert all("a game that this handheld lacks" in words(table[index]) for index in (2, 3))


@pytest.mark.parametrize("later", ["ab", "a", ""])
def test_a_result_that_was_missed_counts_only_for_its_own_game(packs, later):
    table = gathered(3, packs=packs("b"))
    table.start("barge")
    memories = [handheld.memory for handheld in table]
    winner = table.play_out()["winners"][0]
    table[winner].power_off()
    table[winner].memory = memories[winner]
    reflash(table, winner, packs(later))
    assert until(table, lambda: unit(table, winner).page_name == "result", 20_000)
    assert wins(table, winner) == ({"barge": 1} if "b" in later else {})


def test_one_that_comes_back_without_the_game_holds_nobody_up(packs):
    table = gathered(4, packs=packs("b"))
    table.start("barge")
    reflash(table, 0, packs("a"))
    table.wait_for("lacks")
    table[0].tap()
    table[host(table)].reboot()
    table.advance(8000)
    assert host(table) != 0 and playing(table) == [None, "barge", "barge", "barge"]
    finish(table, 1, 2, 3)
    assert wins(table, 0) == {}


@pytest.mark.parametrize(("laptop", "title"), [("ba", "Barge"), ("ca", ""), ("", "")])
def test_the_big_screen_names_a_bridged_hosts_game_only_if_it_has_it(packs, laptop, title):
    table, heard = gathered(2, packs=packs("ab")), []
    table._rig.medium.listeners.append(lambda sender, data: heard.append((data, table.now / 1000)))
    table.start("barge")
    table.advance(1000)
    with using([read_pack(folder) for folder in packs(laptop)]):
        onlooker, bulletin = Onlooker(), Bulletin()
        for data, now in heard:
            if onlooker.hear(data, now):
                bulletin.update(onlooker.table, onlooker.shown)
    state = bulletin.state
    assert (state["stage"], state["game"], bool(state["seats"])) == ("match", title, bool(title))


@pytest.mark.parametrize(("later", "resumed"), [("ab", "barge"), ("a", None), ("", None)])
def test_a_phone_takes_up_its_match_only_if_the_party_still_has_that_game(packs, later, resumed):
    table = phones(1)
    reflash(table, 0, packs("b"))
    table.wait_for("Choose a game")
    table.start("barge")
    hand = game(table).pile(0)
    reflash(table, 0, packs(later))
    table.advance(5000)
    assert playing(table) == [resumed]
    assert game(table).pile(0) == hand if resumed else unit(table).page_name == "lobby"
