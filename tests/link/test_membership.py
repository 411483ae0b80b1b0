"""Each transition of the state machine, through a node and a session with no handheld around."""

import pytest
from records import PRINTS, dealt, roster_with, status

from handheld.link import packet as wire
from handheld.link import session as phases
from handheld.link.extra.door import Door
from handheld.link.extra.resuming import take_up
from handheld.link.membership import JOINING, OUTSIDE, PARTING, REJOINING, SEATED, STRANDED
from handheld.link.node import Node
from handheld.link.packet import HOSTING, QUORATE, SHOWN, SOUND, Packet, Record, seal
from handheld.link.session import Session

TABLE, BRANCH, STRANGER = 1 << 28, 1 << 28 | 0x102, 1 << 28 | 1 << 20
ME = bytes(status(1).identity)


def lobby(people=3, **fields):
    return Record(roster_with(people, **fields), bytes(Record.SIZE))


class End:
    """Slot 1's, at a table whose host in slot 0 is played by the test."""

    def __init__(self):
        self.now = self.serial = self.count = 0
        self.node = Node(status(1), PRINTS, 1, 0, 40)
        self.session, self.membership = Session(self.node, self.node.mine), self.node.membership
        self.door, self.sent = Door(self.session, self.node), []
        self.session.come_back(TABLE, ME, False)

    def wait(self, ms, each_step=lambda: None):
        for _ in range(ms // 50):
            self.now += 50
            self.session.set_time(self.now)
            each_step()
            self.node.step(self.now)
            self.session.step()
            while data := self.node.outgoing(self.now):
                packet = Packet()
                self.sent += [packet] * packet.read(data)
        return self.membership.state

    def hear(self, record, table=TABLE, kinds=(wire.ROSTER, wire.RECORD), **header):
        self.count += 1
        plain = {"flags": HOSTING | QUORATE | SOUND | SHOWN, "hears": 255, "term": 8, "nonce": 9}
        plain |= {"version": 8 << 16 | self.count, "digest": record.digest()}
        for kind in kinds:
            body = record.roster.state if kind == wire.ROSTER else record.state
            self.node.receive(seal(kind, table, body, 0, **plain | header), 0, self.now)
        return self.wait(50)

    def announce(self, record, table, **header):
        return self.hear(record, table, [wire.ROSTER], **header)

    def seat(self, make=lobby, table=TABLE):
        self.membership.remember(table, ME)
        self.door.join(table)
        self.hear(make(), table)
        self.hear(make(nonces=bytes([9, self.membership.replica.peers[1].nonce, 9])), table)
        assert self.membership.state == SEATED and self.session.at_table()
        return self

    def knocks(self):
        tables, self.sent = {p.table for p in self.sent if p.slot == wire.NO_SLOT}, []
        return tables


def in_a_match(**fields):
    return dealt("abyssal", 3, **fields)


def test_a_join_knocks_until_the_table_lists_it():
    end = End()
    end.door.join(TABLE)
    assert end.hear(lobby(1)) == JOINING and end.knocks() == {TABLE} and end.door.is_joining()
    assert end.hear(lobby()) == SEATED
    end.knocks()
    end.wait(1000)
    assert not end.knocks()


@pytest.mark.parametrize(
    ("record", "ending"),
    [(lobby(1, locked=1), "locked"), (lobby(8, profiles=bytes(30)), "full"), (None, "silent")],
)
def test_a_join_that_fails_says_why_once(record, ending):
    end = End()
    end.door.join(TABLE)
    assert (end.hear(record) if record else end.wait(8100)) == OUTSIDE
    assert [end.door.take_ending(), end.door.take_ending()] == [ending, ""]


def test_one_that_had_a_place_waits_for_ever_but_knocks_only_while_its_table_is_heard():
    end = End()
    end.session.come_back(TABLE, ME, True)
    assert end.wait(5000) == REJOINING and end.knocks() == {TABLE}
    assert end.wait(60_000) == REJOINING and not end.knocks()
    end.announce(lobby(1), STRANGER)
    assert not end.knocks()
    end.announce(lobby(1), BRANCH)
    assert end.knocks() == {BRANCH} and end.hear(lobby(), BRANCH) == SEATED


@pytest.mark.parametrize(
    ("removed", "state", "ending"), [(0, REJOINING, "dropped"), (0b10, OUTSIDE, "removed")]
)
def test_a_member_that_loses_its_slot_knocks_unless_it_was_removed(removed, state, ending):
    end = End().seat()
    assert end.hear(lobby(members=0b101, voters=0b101, removed=removed)) == state
    assert (end.door.take_ending(), end.session.phase) == (ending, phases.LOOKING)
    assert end.session.has_left() == bool(removed)


@pytest.mark.parametrize("told", [True, False])
def test_a_leaver_goes_once_the_table_knows_or_is_late(told):
    end = End().seat()
    end.door.leave()
    assert end.wait(1000) == PARTING and end.session.phase == phases.GOING
    assert wire.Status(end.sent[-1].body).mood == wire.LEAVING
    gone = lobby(members=0b101, voters=0b101, removed=0b10)
    assert (end.hear(gone) if told else end.wait(600)) == OUTSIDE and not end.door.take_ending()


def test_in_a_match_it_is_stranded_until_a_quorum_is_back_or_its_player_goes_on():
    end = End().seat(in_a_match)
    record = end.membership.replica.held
    assert end.wait(4300) == SEATED and end.wait(300) == STRANDED
    assert end.wait(60_000) == STRANDED and end.session.phase == phases.PAUSED
    assert end.hear(record) == SEATED and end.wait(5000) == STRANDED
    end.door.go_on()
    assert end.wait(50) == SEATED and end.membership.replica.table != TABLE
    assert end.session.view().state == record.game.view(1).state


def test_between_matches_it_goes_on_unasked_but_not_while_offline_or_just_woken():
    alone, offline, asleep = End().seat(), End().seat(), End().seat()
    alone.wait(4700)
    assert alone.session.table != TABLE and alone.session.leads()
    offline.membership.set_offline(True, offline.now)
    assert offline.wait(60_000) == STRANDED
    offline.membership.set_offline(False, offline.now)
    asleep.now += 60_000
    for end in (offline, asleep):
        assert end.wait(2900) == STRANDED and end.wait(300) == SEATED


def test_it_moves_to_another_branch_only_once_that_has_its_points_and_hears_it():
    party = {"party": 1, "playlist": 0b111, "match": 1, "dealt": 1}
    end = End().seat(lambda **more: lobby(played=0b1, points=b"\0\5", **party | more))
    party |= {"match": 2, "dealt": 2}
    end.knocks()
    end.announce(lobby(played=0b10, **party), BRANCH, polled=0b10)
    assert not end.knocks() and end.membership.replica.table == TABLE
    merged = lobby(played=0b11, points=b"\0\5", **party)
    end.announce(merged, BRANCH)
    assert end.knocks() == {BRANCH} and end.membership.replica.table == TABLE
    assert end.announce(merged, BRANCH, polled=0b10) == SEATED
    assert end.membership.replica.table == BRANCH


@pytest.mark.parametrize("unasked", [False, True])
def test_only_a_table_that_nobody_asked_for_gives_way_to_a_stranger(unasked):
    end = End()
    end.door.found(unasked)
    end.wait(500)
    assert end.announce(lobby(), STRANGER) == (REJOINING if unasked else SEATED)
    assert end.knocks() == ({STRANGER} if unasked else set())


def hear_own_status(end):
    end.node.receive(seal(wire.STATUS, TABLE, status(1).state, 1, nonce=9), 0, end.now)


def test_its_own_status_from_before_a_reboot_is_no_twin():
    end = End()
    end.door.join(TABLE)
    end.hear(lobby())
    hear_own_status(end)
    assert end.wait(2000, lambda: end.hear(lobby())) == SEATED


def test_the_later_of_two_twins_stands_up_and_draws_another_identity():
    end = End()
    end.door.join(TABLE)
    end.hear(lobby())
    end.wait(1300, lambda: (end.hear(lobby()), hear_own_status(end)))
    assert (end.membership.state, end.door.take_ending()) == (OUTSIDE, "twin")
    end.door.join(TABLE)
    assert end.session.identity() != ME


def test_a_kept_record_is_played_on_at_once_only_by_its_only_voter():
    for voters, phase in ((0b10, phases.PLAYING), (0b111, phases.PAUSED)):
        end, record = End(), in_a_match(voters=voters)
        end.node.mine.identity[:] = ME
        take_up(end.membership, TABLE, 1, record, 8 << 16 | 5, 0)
        end.wait(100 if voters == 0b10 else 2000)
        assert end.session.phase == phase and end.session.view().pile(1) == record.game.pile(1)
