"""The host and the referee as steps from a record and statuses to the next record."""

import pytest
from records import PRINTS, dealt, peers, roster_with, status

from engine.game import MISS, NOBODY, TIMEOUT
from engine.options import row_of
from handheld.link import packet as wire
from handheld.link.buzz import NEVER
from handheld.link.host.host import Host
from handheld.link.host.referee import UNDECIDED, Referee
from handheld.link.packet import NO_SLOT, Record

LATER = 10_000


def step(record, table, linked=255, visitors=(), now=LATER):
    before = bytes(record.state), bytes(record.roster.state)
    linked &= record.roster.members
    following = Host(0, PRINTS, 1, 0).step(record, table, linked, list(visitors), now)
    assert (record.state, record.roster.state) == before
    return following


def lobby(people, **fields):
    return Record(roster_with(people, **fields), bytes(Record.SIZE))


def order(kind, subject=0, **more):
    return {"order": kind, "subject": subject, **more}


def about(kind, slot):
    return order(kind, details=bytes(status(slot).identity))


def test_with_nothing_asked_there_is_no_next_record():
    assert step(lobby(3), peers(3, LATER)) is None
    assert step(dealt("abyssal", 3), peers(3, LATER)) is None


def test_a_move_is_played_once_and_only_for_the_prompt_that_it_answers():
    record = dealt("abyssal", 3)
    move = {"request": wire.MOVE, "action": record.game.choices(1)[0]}
    for stale in ({"counter": 1}, {"match": 2}):
        assert step(record, peers(3, LATER, s1=move | stale)) is None
    following = step(record, peers(3, LATER, s1=move))
    assert (following.moves, following.game.waiting, following.counters[1]) == (1, 0b101, 1)
    assert step(following, peers(3, LATER, s1=move)) is None


def test_an_illegal_move_is_answered_and_changes_no_card():
    record = dealt("abyssal", 3)
    following = step(record, peers(3, LATER, s1={"request": wire.MOVE, "action": 9999}))
    assert (following.moves, following.counters[1]) == (0, 1)
    assert following.game.state == record.game.state


def test_a_silent_seat_pauses_the_game_and_then_counts_as_away():
    record = dealt("abyssal", 3)
    table = peers(3, LATER, s1={"request": wire.MOVE, "action": record.game.choices(1)[0]})
    assert step(record, table, 0b011, now=LATER + 3900) is None
    assert step(record, table, 0b011, now=LATER + 4000).roster.away == 0b100


def test_all_who_knock_are_let_in_together_but_get_their_votes_one_by_one():
    record = step(lobby(1), peers(1), visitors=[status(slot) for slot in range(1, 10)])
    assert (record.roster.members, record.roster.voters) == (255, 1)
    voters = []
    while record := step(record, peers(8, LATER)):
        voters.append(record.roster.voters)
    assert voters == [3, 7, 15, 31, 63, 127, 255]


def test_a_watcher_has_no_vote():
    assert step(dealt("abyssal", 2, people=3, voters=0b11), peers(3, LATER)) is None


@pytest.mark.parametrize(
    ("table", "knock", "admitted"),
    [
        ({}, status(5), True),
        ({"locked": 1}, status(5), False),
        ({}, status(5, mood=wire.RETURNING), True),
        ({"locked": 1}, status(2, mood=wire.RETURNING), True),
        ({"removed": 0b100}, status(2, mood=wire.RETURNING), False),
        ({"removed": 0b100}, status(2), True),
        ({"removed": 0b100, "locked": 1}, status(2), False),
    ],
)
def test_who_is_let_in(table, knock, admitted):
    record = lobby(3, members=0b11, voters=0b11, **table)
    assert bool(step(record, peers(2, LATER), visitors=[knock])) == admitted


def test_only_the_leaders_order_with_the_right_number_is_obeyed():
    lock = order(wire.LOCK, 1)
    assert step(lobby(2), peers(2, LATER, s1=lock)) is None
    assert step(lobby(2, orders=1), peers(2, LATER, s0=lock)) is None
    assert step(lobby(2), peers(2, LATER, s0=lock)).roster.locked


@pytest.mark.parametrize(
    "bad",
    [
        about(wire.HAND_OVER, 5),
        about(wire.REMOVE, 200),
        about(wire.GIVE_SEAT, 1),
        order(wire.END),
        order(wire.START, 12),
        order(wire.PARTY, 0xF000),
        order(wire.RESUME),
        order(wire.AGAIN),
        order(wire.START_NOW),
        order(99),
    ],
    ids=str,
)
def test_an_order_that_makes_no_sense_is_only_counted(bad):
    assert step(lobby(2), peers(2, LATER, s0=bad)).roster.state == roster_with(2, orders=1).state


def test_no_late_order_ends_a_match_and_no_seat_is_taken_from_a_player():
    record = dealt("abyssal", 2, people=3, voters=0b11)
    asks = {"mood": wire.WANTS_SEAT + 1}
    for bad in (order(wire.TO_LOBBY), order(wire.END, 255), about(wire.GIVE_SEAT, 2)):
        roster = step(record, peers(3, LATER, s0=bad, s2=asks)).roster
        assert (roster.stage, roster.seats[1], roster.orders) == (wire.MATCH, 1, 1)


def test_the_deal_waits_for_readers_and_for_the_rules_and_mends_wild_details():
    start = order(wire.START, 2, players=200, level=9, details=bytes([7, 7, 200]))
    for guest in ({"learned": 0}, {"cheering": 1}, {"shares": 0b11}):
        assert step(lobby(2), peers(2, LATER, s0=start, s1=guest)).roster.stage == wire.BRIEFING
    record = step(lobby(2), peers(2, LATER, s0=start))
    assert (record.game.players, record.roster.level, list(row_of(record.game))) == (
        8,
        2,
        [0, 1, 5],
    )


class Race:
    def __init__(self, mode="tower", **fields):
        self.record = dealt(mode, 3, **fields)
        self.game = self.record.game
        self.referee = Referee(self.game.race, 0, 1, 0)

    def claim(self, seat, time, right=True):
        wins = [a for a in self.game.choices(seat) if self.game.wins_race(seat, a) == right]
        return {"request": wire.MOVE, "action": wins[0], "time": time}

    def judge(self, *seats, now=2000, heard=2000, people=(0, 1, 2), silent=None):
        by_slot = {f"s{n}": {"race": self.game.race} | each for n, each in enumerate(seats)}
        table = peers(3, heard, **by_slot)
        for slot, since in (silent or {}).items():
            table[slot].linked_at = since
        return self.referee.judge(self.record, self.game, list(people), table, now)


def test_the_earliest_right_claim_wins_once_nobody_can_beat_it():
    race = Race()
    assert race.judge({"time": 900}, race.claim(1, 500), {"time": 504}) == UNDECIDED
    assert race.referee.polled == 0b100
    assert race.judge({"time": 900}, race.claim(1, 500), {"time": 505}) == 1


def test_an_earlier_press_that_is_still_held_is_waited_for_while_it_is_heard():
    race, holding = Race(), {"request": wire.HOLDING, "time": 400}
    for now in (2000, 2400, 2800):
        seats = {"time": 900}, race.claim(1, 500), holding
        assert race.judge(*seats, now=now, heard=now) == UNDECIDED
    assert race.judge(*seats, now=3300, heard=3300, silent={2: 2800}) == 1


def test_no_race_is_lost_while_most_of_the_table_is_silent():
    race = Race()
    seats = race.claim(0, 500), {"time": 300}, {"time": 300}
    for now in range(2000, 60_000, 250):
        assert race.judge(*seats, now=now) == UNDECIDED
    assert race.judge(seats[0], {"time": 900}, race.claim(2, 400), now=60_000, heard=60_000) == 2


@pytest.mark.parametrize("fault", [{"time": 99}, {"action": 9999}])
def test_a_false_start_or_an_impossible_claim_is_a_miss(fault):
    race = Race()
    assert race.judge({}, race.claim(1, 100) | fault, {}) == 1 and race.referee.action == MISS


@pytest.mark.parametrize("stale", [{"race": 77}, {"match": 2}, {"counter": 1}])
def test_a_claim_on_other_cards_is_void(stale):
    race = Race()
    assert race.judge({"time": 900}, race.claim(1, 500) | stale, {"time": 900}) == UNDECIDED


def test_a_race_with_a_limit_times_out_and_a_press_after_it_is_nothing():
    race = Race("circle-smash")
    while not race.game.racing():
        seat = race.game.seats(race.game.waiting)[0]
        race.game.apply(seat, race.game.choices(seat)[0])
    race.referee = Referee(race.game.race, 0, 1, 0)
    late = {"time": race.game.limit_ms()}
    assert race.judge(late, late, late, now=2999) == UNDECIDED
    assert race.judge(late, late, late, now=3000) == NOBODY and race.referee.action == TIMEOUT


def test_a_bot_presses_by_the_hosts_clock():
    race, out = Race(), {"time": NEVER}
    assert race.judge(out, out, now=500, people=(0, 1, NO_SLOT)) == UNDECIDED
    assert race.judge(out, out, now=race.referee.wake + 30_000, people=(0, 1, NO_SLOT)) == 2
