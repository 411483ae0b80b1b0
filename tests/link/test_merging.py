"""Which of two tables gives way, and what the other takes in, for any two rosters."""

from hypothesis import given, settings
from hypothesis import strategies as st
from records import roster_with

from handheld.link.extra.merging import Side, take_in
from handheld.link.packet import BOTS, FORMER, NO_SLOT, UNASKED, Roster


@st.composite
def rosters(draw):
    """Of up to eight people out of twelve, in any slots."""
    small = st.integers(0, 3)
    members, match, playlist = draw(st.integers(1, 255)), draw(small), draw(st.integers(1, 7))
    fields = {"members": members, "voters": members, "match": match, "dealt": match}
    fields |= {name: draw(small) for name in ("stage", "party")}
    fields |= {name: draw(st.booleans()) for name in ("young", "in_party", "locked", "lent")}
    fields |= {"playlist": playlist, "played": playlist & draw(st.integers(0, 7)), "players": 3}
    fields["points"] = bytes(
        draw(st.lists(st.sampled_from([0, 0, 2, 5]), min_size=16, max_size=16))
    )
    roster = Roster(bytearray(roster_with(8, seats=bytes([0, 1, BOTS]), **fields).state))
    for slot, person in enumerate(draw(st.permutations(range(1, 13)))[:8]):
        roster.profile(slot).identity[:] = bytes([1, 1, person])
    return Roster(bytes(roster.state))


names = st.sampled_from([0, 1, 1 << 20, UNASKED, UNASKED | 1, UNASKED | 1 << 20])
sides = st.builds(Side, names, rosters(), st.booleans())


@settings(max_examples=400)
@given(sides, sides)
def test_two_tables_never_both_give_way(one, other):
    assert not (one.gives_way_to(other) and other.gives_way_to(one))


@given(rosters(), rosters())
def test_of_two_branches_with_no_match_one_gives_way(ours, theirs):
    one, other = Side(1, ours, True), Side(2, theirs, True)
    assert (
        ours.in_match() or theirs.in_match() or one.gives_way_to(other) != other.gives_way_to(one)
    )


@settings(max_examples=400)
@given(rosters(), rosters())
def test_taking_in_loses_no_point_of_one_party_and_a_second_time_changes_nothing(ours, theirs):
    draft = Roster(bytearray(ours.state))
    if not take_in(draft, theirs):
        assert draft.state == ours.state and ours.party != theirs.party
        return
    assert Side(1, Roster(bytes(draft.state)).check(), True).has_all_of(Side(2, theirs, True))
    for side in (ours, theirs):
        if side.party == draft.party:
            assert not side.played & ~draft.played
            assert all(draft.points[bot] >= side.points[bot] for bot in range(BOTS, FORMER))
            for slot in range(8):
                kept = draft.slot_of(side.profile(slot).identity)
                if kept != NO_SLOT:
                    assert draft.points[kept] >= side.points[slot]
                else:  # a table has room for eight
                    assert side is theirs or not side.points[slot]
