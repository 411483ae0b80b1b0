"""What the big screen is told."""

import json

import pytest
from records import roster_with
from stage import states
from tables import MODES

from buzzdeck.web.bulletin import Bulletin
from handheld.link.packet import MATCH, Record


def told(game):
    roster = roster_with(
        game.players, stage=MATCH, mode=game.state[0], players=game.players, seats=bytes(range(8))
    )
    bulletin = Bulletin()
    bulletin.update(1, Record(roster, bytes(Record.SIZE) + game.state, game))
    return bulletin.state


@pytest.mark.parametrize("mode", MODES)
def test_it_tells_events_and_none_depends_on_a_secret(mode):
    events = set()
    for game in states(mode, 3, 1, level=1, most=80):
        other, public = type(game)(bytearray(game.state)), game.public_view().state
        secrets = [at for at in range(game.state[game.bounds], len(public)) if public[at] == 255]
        for at, source in zip(secrets, reversed(secrets)):
            other.state[at] = game.state[source]
        state = told(game)
        assert json.dumps(state) == json.dumps(told(other))
        events |= {event["words"] for event in state["events"]}
    assert len(events) > 1
