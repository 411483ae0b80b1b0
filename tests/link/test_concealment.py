"""Each place that hands a game on gives only a view of it."""

import pytest
from tables import game, playing, replica, unit, until

from buzzdeck.web import bulletin
from engine.game import HIDDEN, Game
from handheld.screens.screen import Screen

SECRET_HANDS = ["abyssal", "go-shark", "minimalist", "circle-simple", "circle-smash"]


def hands_seen(view):
    return [seat for seat in view.seats() if view.size(seat) and HIDDEN not in view.pile(seat)]


@pytest.mark.parametrize("mode", SECRET_HANDS[:2] + SECRET_HANDS[3:])
def test_a_page_is_given_its_own_hand_and_a_watcher_none(mode):
    table = playing(mode, 3)
    assert hands_seen(game(table)) == [0, 1, 2]
    for index in range(3):
        session = unit(table, index).session
        assert (
            hands_seen(session.view()) == hands_seen(unit(table, index).page.screen.view) == [index]
        )
        assert not any(session.view().state[2:6])  # the dice
    session.seat = -1
    assert hands_seen(session.view()) == []


@pytest.mark.parametrize("mode", SECRET_HANDS)
def test_the_hosts_bots_decide_and_react_on_their_own_seats_view(mode):
    table, asked = playing(mode, 1, players=3), set()
    rules = type(game(table))

    def spy_on(name):
        decide = getattr(rules, name)

        def spy(given, seat, level):
            if seat:  # and not the simulated player
                truth = replica(table).held.game
                assert given.state[6:] == truth.view(seat).state[6:]
                assert given.state[2:6] != truth.state[2:6]
                asked.add((name, given.state[6:] != truth.state[6:]))
            return decide(given, seat, level)

        setattr(rules, name, spy)

    wanted = {("bot", True), ("reaction_ms", True)} if rules.RACES else {("bot", True)}
    for name, _ in wanted:
        spy_on(name)
    table[0].autoplay()
    assert until(table, lambda: wanted <= asked, 120_000)


@pytest.mark.parametrize("mode", SECRET_HANDS)
def test_the_big_screen_draws_from_the_public_view(mode, monkeypatch):
    table, given = playing(mode, 2, players=3), []
    take_view, news = Screen.take_view, bulletin.Bulletin()

    def spy(screen, view, *more):
        given.append(bytes(view.state))
        take_view(screen, view, *more)

    monkeypatch.setattr(Screen, "take_view", spy)
    records = []
    unit(table).on_shown.append(lambda its: records.append(its.shown))
    for handheld in table:
        handheld.autoplay()
    table.advance(40_000)
    for record in records:
        news.update(1, record)
    public = {bytes(Game.public_view(record.game).state) for record in records}
    assert given and set(given) <= public
