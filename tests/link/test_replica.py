"""Agreement, packet by packet, with no handheld around it."""

import pytest
from records import PRINTS, roster_with, status

from handheld.link import packet as wire
from handheld.link.election import FOLLOWING, LEADING, SEEKING, STANDING
from handheld.link.outbox import Outbox
from handheld.link.packet import HOSTING, LOST, QUORATE, SHOWN, SOUND, Packet, Record, seal
from handheld.link.peer import Peer
from handheld.link.replica import Replica

TERM = 8
FIRST = TERM << 16 | 1


class Member:
    def __init__(self, slot, people, nonce=9):
        self.shown, self.now, self.serial = [], 0, 0
        self.roster = roster_with(people)
        me, note = Peer(0, status(slot), nonce), lambda replica: self.shown.append(replica.version)
        self.replica = Replica(1, slot, me, PRINTS, Outbox(0, 40, 0), [note], 0)

    def record(self, moves=0):
        return Record(self.roster, bytes([moves]) + bytes(Record.SIZE - 1))

    def hear(self, kind, slot, body, **header):
        self.serial += 1
        plain = {
            "nonce": 9,
            "serial": self.serial,
            "hears": 255,
            "term": TERM,
            "version": FIRST,
            "flags": SOUND,
        }
        packet = Packet()
        assert packet.read(seal(kind, 1, body, slot, **plain | header))
        return self.replica.receive(packet, self.now)

    def hear_record(self, moves=0, flags=0, **header):
        record = self.record(moves)
        header = {"digest": record.digest(), "flags": HOSTING | QUORATE | SOUND | flags} | header
        self.hear(wire.ROSTER, 0, self.roster.state, **header)
        self.hear(wire.RECORD, 0, record.state, **header)

    def hear_status(self, slot, body=None, **header):
        header = {"digest": self.replica.held.digest(), "version": self.replica.version} | header
        return self.hear(wire.STATUS, slot, body or status(slot).state, **header)

    def wait(self, ms, *lost):
        for _ in range(ms // 50):
            self.now += 50
            for slot in lost:
                self.hear_status(slot, flags=SOUND | LOST)
            self.replica.step(self.now)


@pytest.fixture
def follower():
    member = Member(1, 5)
    member.hear_record(flags=SHOWN)
    assert member.shown == [FIRST]
    return member


def test_a_record_is_shown_only_once_a_majority_holds_it(follower):
    follower.hear_record(1, version=FIRST + 1)
    assert follower.shown == [FIRST]
    follower.hear_status(2)
    assert follower.shown == [FIRST, FIRST + 1]


@pytest.mark.parametrize(
    "fault",
    [
        {"digest": 1},
        {"version": FIRST},
        {"term": TERM + 2},
        {"flags": 0},
        {"body": status(6).state},
    ],
    ids=["other contents", "behind", "in a later term", "unsound", "another identity"],
)
def test_these_votes_do_not_count(follower, fault):
    follower.hear_record(1, version=FIRST + 1)
    follower.hear_status(2, **fault)
    assert follower.shown == [FIRST]


def test_the_next_record_proves_that_the_last_was_agreed_but_a_later_one_does_not(follower):
    for moves in (1, 2, 4):
        follower.hear_record(moves, version=FIRST + moves)
    assert follower.shown == [FIRST, FIRST + 1]


def test_a_record_waits_for_its_own_roster(follower):
    follower.roster = roster_with(5, locked=1)
    record = follower.record()
    follower.hear(wire.RECORD, 0, record.state, version=FIRST + 1, digest=record.digest())
    assert follower.replica.version == FIRST
    follower.hear_record(version=FIRST + 1)
    assert follower.replica.held.roster.locked


@pytest.mark.parametrize("fault", [{"members": 0b11101, "voters": 1}, {"profiles": bytes(30)}])
def test_a_roster_without_this_handheld_ends_its_sitting(follower, fault):
    follower.roster = roster_with(5, **fault)
    follower.hear_record(version=FIRST + 1)
    assert follower.replica.dropped_by and follower.replica.version == FIRST


def test_it_is_not_sound_until_a_record_with_its_own_nonce_is_shown():
    member = Member(1, 3, nonce=5)
    member.hear_record(flags=SHOWN)
    assert not member.replica.sound & 0b10
    member.roster = roster_with(3, nonces=b"\t\5\t")
    member.hear_record(version=FIRST + 1, flags=SHOWN)
    assert member.replica.sound & 0b10


def test_overtaken_packets_twins_and_absurd_terms_are_not_believed(follower):
    assert follower.hear_status(2, serial=50)
    assert not follower.hear_status(2, serial=49)
    assert not follower.hear_status(2, serial=51, nonce=77)
    assert not follower.hear_status(2, serial=52, term=60_000)
    follower.now += 900  # long enough for a reboot
    assert follower.hear_status(2, serial=1, nonce=77)


def test_an_election_goes_through_its_roles_in_order(follower):
    election = follower.replica.election
    follower.wait(2900)
    assert election.role == FOLLOWING
    follower.wait(3000, 2)
    assert election.role == SEEKING  # two of five are no quorum
    follower.wait(100, 2, 3)
    assert (election.role, election.term) == (STANDING, 17)
    follower.hear_status(2, term=17)
    follower.wait(50)
    assert election.role == STANDING
    follower.hear_status(3, term=17)
    follower.wait(50)
    assert election.role == LEADING and follower.replica.version == 17 << 16 | 1


def test_one_who_holds_a_newer_record_does_not_back_a_candidate(follower):
    follower.wait(3400, 2, 3)
    for slot in (2, 3):
        follower.hear_status(slot, term=17, version=FIRST + 1)
    follower.wait(100)
    assert follower.replica.election.role == STANDING


def test_a_host_that_cannot_hear_this_handheld_does_not_keep_it_going(follower):
    for _ in range(16):
        follower.wait(250)
        follower.hear_status(0, flags=HOSTING | QUORATE | SOUND, hears=0b11101)
    replica = follower.replica
    assert (replica.quorate_at, replica.unheard_at) == (0, follower.now)
    assert replica.election.role == SEEKING
