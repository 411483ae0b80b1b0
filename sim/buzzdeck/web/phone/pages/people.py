"""Who is at the table, and how they stand."""

from buzzdeck.describe import describer_of
from engine.game import NOBODY
from handheld.fields import bits
from handheld.link.extra.standings import is_bot
from handheld.link.feats import places
from handheld.link.packet import BRIEFING

if False:  # for annotations only
    from collections.abc import Sequence

    from buzzdeck.web.phone.app import PhoneApp
    from buzzdeck.web.phone.scene import Scene
    from engine.game import Game


def _person(app: "PhoneApp", name: str, player: int, note: str = "") -> dict:
    return {
        "name": name,
        "you": player == app.session.slot,
        "bot": is_bot(player),
        "note": note,
        "score": None,
        "place": None,
        "winner": False,
    }


def at_the_table(app: "PhoneApp") -> list[dict]:
    roster, people = app.session.roster, []
    for slot in bits(roster.members):
        note = "leads" if slot == roster.leader and len(bits(roster.members)) > 1 else ""
        if roster.away >> slot & 1:
            note = "away"
        elif roster.stage == BRIEFING and roster.reading >> slot & 1:
            note = "reading"
        people.append(_person(app, app.names.real[slot], slot, note))
    return people


def ranked(
    app: "PhoneApp",
    real_names: list[str],
    players: "Sequence[int]",
    scores: list[int],
    lowest_wins: bool = False,
    winners: "Sequence[int]" = (),
) -> list[dict]:
    """`winners` are places in `players`."""
    rows, place = [], places(scores, lowest_wins)
    for at in sorted(range(len(scores)), key=lambda at: (place[at], at not in winners, at)):
        row = _person(app, real_names[players[at]], players[at])
        row.update(score=scores[at], place=place[at] + 1, winner=at in winners)
        rows.append(row)
    return rows


def match_standings(app: "PhoneApp", view: "Game") -> list[dict]:
    seats = view.seats(~view.unranked_seats)
    seated, scores = app.session.roster.seated(), view.scores()
    winners = [seats.index(seat) for seat in view.winners()] if view.over() else []
    players, scores = [seated[seat] for seat in seats], [scores[seat] for seat in seats]
    return ranked(app, app.names.real, players, scores, view.LOWEST_WINS, winners)


def show_scores(scene: "Scene", app: "PhoneApp", view: "Game") -> None:
    mode = describer_of(view, NOBODY, app.names.seats)
    scene.show(standings=match_standings(app, view), unit=mode.unit()[1] if mode else "points")
