"""Situations that several tests start from."""

from tables import choose, roster, unit, until

from buzzdeck.testing import Table
from handheld.names import Names


def gathered(handhelds, render=False, **more):
    table = Table(handhelds, render=render, **more)
    for index in range(handhelds):
        unit(table, index).app.owner.saved.learned = 0xFFFF
        unit(table, index).app.owner.keep()
    table.gather()
    table.advance(1000)
    return table


def begin_party(table, games=3, players=None, leader=0):
    """Of quick games."""
    unit(table, leader).app.owner.saved.playlist = sum(1 << mode for mode in (2, 7, 8, 9)[:games])
    table[leader].choose("Party night")
    if players:
        choose(table[leader], "Players", f"{players} ")
    table[leader].choose(f"Start {games} game")


def finish(table, *indexes):
    """These handhelds play the match that they are in, or about to be in, to its result."""
    assert until(table, lambda: unit(table, indexes[0]).page_name == "play", 10_000)
    for index in indexes:
        table[index].autoplay()
    assert until(table, lambda: all(unit(table, i).page_name == "result" for i in indexes), 600_000)
    for index in indexes:
        table[index].autoplay(None)
    table.advance(500)


def next_game(table, leader):
    if "Party scores" in table[leader].text():
        table[leader].choose("Party scores")
    table[leader].choose("Next game")


def points(table, index=0):
    """By name, as that handheld has them."""
    its = roster(table, index)
    return {name: own for name, own in zip(Names(its, None).players, its.points) if own}


def at_one_table(table, indexes=None):
    sessions = [unit(table, index).session for index in indexes or range(len(table))]
    together = len({each.table for each in sessions if each}) == 1 and all(sessions)
    return together and all(
        each.at_table() and each.roster.present().bit_count() == len(sessions) for each in sessions
    )


def rename(table, index, name):
    unit(table, index).app.owner.rename(name)
    unit(table, index).notice()
    table.advance(500)
