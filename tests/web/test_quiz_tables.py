"""Quiz night where phones and boards meet, and its rules over a long evening."""

import functools

import pytest
from bridged import gathered
from tables import choose, unit, until
from touch_tables import Room, play, state

from buzzdeck.describe import describe
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import read_pack
from buzzdeck.players.toucher import touch
from engine.autoplay import Autoplay
from engine.game import NOBODY
from engine.newgame import new_game
from engine.restore import restore


@pytest.fixture(autouse=True)
def pack():
    with using([read_pack("quizmaster")]):
        yield


def offered(phone):
    choices = (play(phone).get("table") or {}).get("choices", ())
    return {each["label"]: each["action"] for each in choices}


def move(phone, label):
    assert phone.clock.until(lambda: label in offered(phone), 20_000), phone.scene
    phone.move(play(phone)["moment"], offered(phone)[label])
    phone.clock.advance(300)


def buzz(phone):
    phone.take(play(phone)["buzzers"][0]["id"])


def quiz(phone):
    return (play(phone).get("table") or {}).get("quiz", {})


def listed(phone):
    return [(row["text"], row["mark"]) for row in play(phone)["table"]["listing"]["rows"]]


def test_phones_buzz_by_touch_and_the_scores_survive_the_quizmasters_reload():
    room = Room("Ada", "Bo", "Cy")
    ada, bo, cy = room.phones
    touch(ada, "Choose a game", "Quiz Night", "Start")
    touch(bo, "I am ready")
    touch(cy, "I am ready")
    for label in ("Be the quizmaster", "Give Cy a point", "Ask question 1"):
        move(ada, label)
    buzz(bo)
    room.until(lambda: quiz(ada)["early"] == [0, 1, 0], 500)
    move(ada, "Arm the buzzers")
    assert play(bo)["fault"] == "Too soon!"
    buzz(bo)
    room.clock.advance(200)
    buzz(cy)
    room.until(lambda: not play(bo)["fault"], 2500)
    buzz(bo)
    room.until(lambda: len(quiz(ada)["order"]) == 2, 500)
    before = quiz(ada)
    ada.power_off()
    ada.scene = {}
    room.clock.advance(10_000)
    ada.power_on()
    room.until(lambda: state(ada) == "turn")
    assert quiz(ada) == before and listed(ada) == [("Cy", "current"), ("Bo", "")]
    for label in ("Mark Cy wrong", "Mark Bo right", "Give Bo a point", "End the quiz"):
        move(ada, label)
    room.until(lambda: cy.page_name == "result")
    assert [(row["name"], row["score"]) for row in cy.scene["standings"]] == [("Bo", 2), ("Cy", 1)]


@pytest.mark.parametrize("link", ["uart", "espnow"])
def test_a_phone_is_quizmaster_to_boards_and_a_phone_through_the_bridge(link):
    table = gathered(link, phones=2).table
    master, phone = unit(table, 2), unit(table, 3)
    for index in range(4):
        unit(table, index).app.owner.learn(12)
    master.set_touch(True)
    phone.set_touch(True)
    table.advance(600)
    choose(table[0], "Choose a game", "Quiz Night", "Start")
    move(master, "Be the quizmaster")
    for number, order in enumerate([(3, 0, 1), (1, 3, 0)], 1):
        move(master, f"Ask question {number}")
        move(master, "Arm the buzzers")
        for place, index in enumerate(order):
            its = unit(table, index)
            shown_at = table.now - (its.app_time() - its.page.race.frame_at)
            press = functools.partial(buzz, its) if its is phone else table[index].press
            its.clock.at(shown_at + 800 + 10 * place, press)
        assert until(table, lambda: len(quiz(master)["order"]) == 3, 2000)
        presses = quiz(master)["order"]
        assert tuple(each["seat"] for each in presses) == order
        assert [each["ms"] for each in presses] == pytest.approx([800, 810, 820], abs=2)
        table[0].release()
        table[1].release()
        move(master, f"Mark P{order[0] + 1} right")
    table.wait_for("You have 1 point", 1)


def test_a_long_quiz_outgrows_a_byte():
    game = new_game("quizmaster", 2, 0)
    names = ["Ada", "Bo"]

    def do(seat, label):
        choices = describe(game.view(seat), seat, names)["choices"]
        game.apply(seat, next(each["action"] for each in choices if each["label"] == label))

    do(0, "Be the quizmaster")
    for number in range(1, 301):
        do(0, f"Ask question {number}")
        do(0, "Arm the buzzers")
        do(1, "Buzz")
        do(0, "Mark Bo right")
    game = restore(bytes(game.state))
    assert game.scores() == [0, 300] and not game.over()
    assert describe(game.public_view(), NOBODY, names)["progress"] == "Question 300"


def test_bots_ask_as_many_questions_as_the_limit_says():
    game = new_game("quizmaster", 8, 0, {"question_limit": 250})
    bots = Autoplay(game, [1] * 8, 0)
    while not game.over():
        bots.step()
    assert game.question() == 250 and game.ranked_seats() == list(range(7))
