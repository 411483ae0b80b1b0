"""The whole loop, by the button alone, with every pixel through the real drivers."""

import pytest
from tables import FEWEST, MODES, game, moves, playing, roster

from buzzdeck.testing import Table
from engine.catalog import mode_rows
from engine.modes import minimalist_table, stacks


def frame_of(handheld):
    image = handheld.image()
    return bytes(
        sum(bool(image.getpixel((x, 8 * page + bit))) << bit for bit in range(8))
        for page in range(8)
        for x in range(128)
    )


@pytest.mark.parametrize("mode", MODES)
def test_a_whole_match_by_button_then_play_again(mode):
    table = playing(mode, 2, render=True, players=max(FEWEST[mode], 2))
    report = table.play_out()
    assert {seat for seat, _, _ in moves(table)} >= {0, 1}
    assert game(table, 0).state == game(table, 1).state
    assert "won" in table[0].text()
    assert frame_of(table[1]) == table._rig.units[1].app.canvas.frame
    *_, replayed = table._rig.scribe.matches[0].replay()
    assert replayed.scores() == report["scores"]
    table[0].choose("Play again")
    table.advance(300)
    assert not game(table, 1).over() and len(table._rig.scribe.matches) == 2


def test_options_and_practice_reach_the_rules():
    options = {"practice": 1, "fines": 0, "rounds": 7, "easy": 1}
    table = playing("potato", 1, players=5, bots="sharp", options=options)
    assert table._rig.scribe.matches[0].options == options
    assert (game(table).players, roster(table).level) == (5, 2)
    table.wait_for("trial")


@pytest.mark.parametrize("title", [row[1] for row in mode_rows()])
def test_how_to_play_has_a_few_pages_that_fit(title):
    table = Table(1)
    table[0].choose("How to play")
    table[0].choose(title)
    pages = set()
    while table[0].text() not in pages:
        pages.add(table[0].text())
        assert len(table[0].text().splitlines()) <= 7
        table[0].tap()
    assert 3 <= len(pages) <= 5
    table[0].hold()
    table[0].choose("Back")
    assert "New table" in table[0].text()


@pytest.mark.parametrize("seed", range(6))
def test_a_monkey_at_the_button_never_crashes_it_or_meets_a_silent_screen(seed):
    table = Table(2, seed=seed, render=False)
    chance, pages = table._rig.units[0].entropy, set()
    for unit in table._rig.units:
        unit.check_overlaps = True
        unit.power_off()
        unit.power_on(0)
    for _ in range(900):
        table.advance(chance.choice((10, 10, 700)))
        handheld = chance.choice(list(table))
        handheld.hold(chance.choice((70, 70, 70, 600, 600, 1200)))
        pages.add(handheld._unit.page_name)
        if not handheld._unit.app:  # it has been switched off, and is starting again
            continue
        hints = ("tap", "hold", "ress", "let go", "buzzed")
        assert handheld._unit.app._banner.text or any(word in handheld.text() for word in hints)
    assert len(pages) >= 4


def test_the_led_shows_whose_turn_it_is():
    table = playing("go-shark")
    table.advance(3000)
    turn = game(table).turn
    assert [handheld.led for handheld in table] == [turn == 0, turn == 1]


def test_stacking_takes_a_one_second_hold():
    table = playing("minimalist", 4, seed=1)
    for handheld in table:
        handheld.autoplay()

    def may_stack():
        state = table._rig.scribe.games[-1]
        return state.phase == minimalist_table.DRAW and stacks.STACK_ALL in state.choices(
            state.turn
        )

    assert table._rig.clock.until(may_stack, 200_000)
    seat = table._rig.scribe.games[-1].turn
    table[seat].autoplay(None)
    table.advance(3000)
    for _ in range(4):
        if "Stack your cards" not in table[seat].text():
            table[seat].tap()
    table[seat].hold()
    table[seat].hold(900)
    assert not stacks.split(game(table).pile(seat))[1]
    table[seat].hold(1050)
    assert stacks.split(game(table).pile(seat))[1]


def test_a_party_keeps_one_scoreboard_and_crowns_a_champion():
    table = Table(2, render=False)
    table.gather()
    table[1].choose("Handicap")
    table[1].choose("80%")
    table[0].choose("Party night")
    for row in ("[x] Tower", "[x] Circle Smash", "Start 2 games"):
        table[0].choose(row)
    expected = [0, 0]
    for mode, consolation, then in (("potato", 0, "Next game"), ("abyssal", 4, "Play again")):
        report = table.play_out()
        assert report["mode"] == mode
        for seat in range(2):
            expected[seat] += 5 if seat in report["winners"] else consolation * seat
        assert list(roster(table, 1).points)[:2] == expected
        table[0].choose("Party scores")
        champion = "You" if expected[0] > expected[1] else "P2"
        assert (f"{champion} won the party!" in table[0].text()) == (mode == "abyssal")
        table[0].choose(then)
    assert not any(roster(table).points)


def test_the_screen_sleeps_when_idle_and_the_waking_press_does_nothing_else():
    table = Table(1, settings="BUZZDECK_SLEEP = 5")
    before = table[0].image()
    table.advance(5500)
    assert table[0].image().getbbox() is None
    table[0].hold()
    assert table[0].image() == before


def test_the_self_test_covers_screen_button_led_link_and_memory():
    table = Table(2)
    table[1].choose("New table")
    table[0].choose("Settings")
    table[0].choose("Self-test")
    table[0].tap()
    assert table[0].image().getbbox() == (0, 0, 128, 64) and "edges" in table[0].text()
    table[0].tap()
    table.advance(1600)
    assert "Link: ESP-NOW" in table[0].text() and "P1  0%" in table[0].text()
    table[0].tap()
    lit = {table.advance(50) or table[0].led for _ in range(40)}
    assert lit == {True, False}
    for words in ("Button: 3 taps", "Sound: none set", "Free memory"):
        assert words in table[0].text()


@pytest.mark.parametrize(
    "rows",
    [(), ("How to play",), ("Settings", "My record"), ("New table",), ("New table", "Party")],
)
def test_a_list_that_is_only_touched_up_looks_as_if_it_were_drawn_afresh(rows):
    table = Table(1)
    for row in rows:
        table[0].choose(row)
    its = table._rig.units[0]
    for _ in its.page.rows:
        table[0].tap()
        touched_up = table[0].image(), table[0].text()
        its.app.redraw()
        table.advance(400)
        assert (table[0].image(), table[0].text()) == touched_up
