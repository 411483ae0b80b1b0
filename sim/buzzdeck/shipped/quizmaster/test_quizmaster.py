"""Plays Quiz Night on simulated handhelds, by their buttons. Handheld 0 is the quizmaster."""

import re
from pathlib import Path

import pytest

from buzzdeck.testing import Table

PACK = Path(__file__).parent


def quiz(handhelds=3, master=0, render=False, settings="", **start):
    table = Table(handhelds, packs=[PACK], render=render, settings=settings)
    table.start("quizmaster", **start)
    take(table, "I am the quizmaster", master)
    return table


def take(table, words, handheld=0):
    """Taps to the choice that has these words, and holds."""
    table.wait_for("tap: next", handheld)
    for _ in range(12):
        if words in table[handheld].text():
            return table[handheld].hold()
        table[handheld].tap()
    raise AssertionError(f"no choice says {words!r}:\n{table[handheld].text()}")


def armed(table, master=0):
    take(table, "Go on to question", master)
    take(table, "then arm", master)


def push(table, *handhelds, apart_ms=100):
    for handheld in handhelds:
        table[handheld].press()
        table.advance(apart_ms)
        table[handheld].release()


def line(handheld):
    """Each press as its place (or x), its name and its time, first in line first."""
    rows = [
        re.findall(r"([x\d]) +(\w+) +(\d+\.\d+|late)", row) for row in handheld.text().split("\n")
    ]
    return [row[column] for column in (0, 1) for row in rows if row[column:]]


def names(handheld):
    return [name for _, name, _ in line(handheld)]


def test_all_seven_presses_are_listed_by_time_and_a_wrong_answer_passes_down_the_line():
    table = quiz(8, render=True)
    armed(table)
    push(table, 5, 2, 7, apart_ms=40)
    table.advance(2000)
    push(table, 1, 6, 3, 4, apart_ms=40)
    table.advance(500)
    assert names(table[0]) == ["P6", "P3", "P8", "P2", "P7", "P4", "P5"]
    times = [float(time) for _, _, time in line(table[0])]
    gaps = [later - earlier for earlier, later in zip(times, times[1:])]
    assert gaps == pytest.approx([0.04, 0.04, 2.04, 0.04, 0.04, 0.04], abs=0.03)
    take(table, "Mark P6 wrong")
    table.wait_for("your answer?", 2)
    assert line(table[0])[0][:2] == ("x", "P6")
    take(table, "Mark P3 right")
    table.wait_for("You have 1 point", 2)


def test_when_the_line_is_empty_the_rest_may_buzz_and_when_all_are_wrong_it_passes():
    table = quiz()
    armed(table)
    push(table, 1)
    take(table, "Mark P2 wrong")
    table.wait_for("anyone else?")
    push(table, 1, 2)
    table.wait_for("P3 answers")
    assert names(table[0]) == ["P2", "P3"]
    take(table, "Mark P3 wrong")
    table.wait_for("Q1: passed")


@pytest.mark.parametrize("habit", ["one press", "holding", "mashing"])
def test_an_early_press_is_locked_out_but_keeps_its_place_in_the_question(habit):
    table = quiz()
    take(table, "Go on to question")
    table.wait_for("do not press yet", 1)
    table[1].press()
    table.wait_for("Too soon!", 1)
    table.advance(3000 if habit == "holding" else 50)
    table[0].press()  # which arms them after half a second
    for beat in range(15 if habit == "mashing" else 6):
        if habit == "mashing" or habit == "one press" and beat in (0, 5):
            table[1].release()
            table.advance(100)
            if habit == "mashing" or beat == 5:
                table[1].press()
        table.advance(150)
    table[0].release()
    assert "armed, no buzz yet" in table[0].text()
    table[1].release()
    push(table, 2)
    table.wait_for("P3 answers", limit_ms=300)  # nobody waits for the one who is locked out
    table.wait_for("press to buzz", 1, limit_ms=2200)
    push(table, 1)
    table.wait_for("P2")
    assert names(table[0]) == ["P3", "P2"]


def test_scores_are_corrected_both_ways_and_the_quizmaster_is_not_ranked():
    table = quiz()
    for choice in ("Add a point", "One more point for P3") * 2 + ("Take a point", "off P3"):
        take(table, choice)
    table.wait_for("You have 1 point", 2)
    for choice in ("Take a point", "off P3", "End the quiz, and more", "End the quiz, for"):
        take(table, choice)
    table.wait_for("P2 and P3 won!")
    table.advance(3000)
    assert "Comeback: You" not in table[0].text()
    table.wait_for("Play again")
    assert "You" not in table[0].text()


def test_nobody_is_timed_out_or_falls_asleep_and_no_bot_stands_in():
    table = quiz(settings="BUZZDECK_SLEEP = 20")
    take(table, "Go on to question")
    table[2].power_off()
    table.wait_for("P3 is away")
    table.advance(50_000)
    assert "not armed" in table[0].text() and "do not press yet" in table[1].text()
    take(table, "then arm")
    table.advance(10_000)
    push(table, 1)
    table.wait_for("P2 answers", limit_ms=300)
    assert names(table[0]) == ["P2"]


@pytest.mark.parametrize("master", [0, 1], ids=["the link's host", "a guest"])
def test_scores_and_the_line_wait_for_a_quizmaster_who_reboots(master):
    table = quiz(4, master)
    table.faults(loss=0.15, latency_ms=20)
    take(table, "Add a point", master)
    take(table, "point for P4", master)
    armed(table, master)
    table.wait_for("press to buzz", 2)
    table.advance(500)
    push(table, 2)
    table.wait_for("P3 answers", master)
    before = line(table[master])
    table[master].power_off()
    table.advance(8000)
    push(table, 3)
    table.advance(8000)
    table[master].power_on()
    table.wait_for("Mark P3 right", master)
    assert line(table[master])[:1] == before and names(table[master]) == ["P3", "P4"]
    take(table, "Mark P3 wrong", master)
    take(table, "Mark P4 right", master)
    table.wait_for("You have 2 points", 3)


def test_a_buzzer_that_missed_the_arming_cannot_jump_the_line_or_hold_it_up():
    table = quiz(4)
    armed(table)
    table[1].reboot()
    table.advance(5000)
    table.wait_for("press to buzz", 1)
    push(table, 2)
    table.wait_for("P3 answers", limit_ms=300)
    push(table, 1)
    table.wait_for("late")
    assert names(table[0]) == ["P3", "P2"]


def test_a_press_that_the_link_holds_up_goes_in_by_its_own_time():
    table = quiz(4)
    armed(table)
    table.split(3)
    push(table, 3, 1, 2)
    table.wait_for("P2 answers")
    table.split()
    table.wait_for("P4 answers")
    assert names(table[0]) == ["P4", "P2", "P3"]


def test_another_takes_over_from_a_quizmaster_who_never_comes_back():
    table = quiz(4)
    take(table, "Add a point")
    take(table, "point for P4")
    take(table, "Go on to question")
    table[0].power_off()
    table.advance(9000)
    table[1].tap()  # too soon, after which a hold is the menu
    table[1].hold(1100)
    for row in ("Run the table", "Remove a player", "P1"):
        table[1].choose(row)
    take(table, "I am the quizmaster", 2)
    table.wait_for("Q1: not armed", 2)
    table.wait_for("You have 1 point", 3)
    assert "P1" not in table[3].text()


def test_a_latecomer_takes_a_seat_that_was_kept_for_them():
    table = Table(3, packs=[PACK], render=False)
    table[2].power_off()
    table[0].choose("New table")
    table.wait_for("Join table", 1)
    table[1].choose("Join table")
    table.wait_for("P2")
    for row in ("Choose a game", "Quiz Night", "Players", "3", "Start"):
        table[0].choose(row)
    table.wait_for("hold: ready", 1)
    table[1].hold()
    for choice in ("I am the quizmaster", "Sit out", "Cog sits out"):
        take(table, choice)
    table[2].power_on()
    table.wait_for("Join table", 2)
    table[2].choose("Join table")
    table.wait_for("Watching Quiz Night", 2)
    table[2].hold()
    table[2].choose("Ask to play for Cog")
    table.advance(2500)
    take(table, "hold: menu")
    table[0].choose("Let P3 play for Cog")
    table[0].choose("Back to the game")
    take(table, "Sit out")
    take(table, "P3 plays again")
    armed(table)
    push(table, 2)
    table.wait_for("P3 answers")


def test_bots_that_were_dealt_in_play_to_the_limit():
    table = Table(1, packs=[PACK], render=False)
    table.start("quizmaster", players=4, options={"question_limit": 3})
    result = table.play_out()
    assert 0 < sum(result["scores"]) <= 3 and 3 not in result["winners"]
