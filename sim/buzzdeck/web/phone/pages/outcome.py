"""Who won a match or a party."""

from buzzdeck.describe import describer_of
from buzzdeck.describe.words import counted
from buzzdeck.web.phone.pages.people import ranked, show_scores
from buzzdeck.web.phone.pages.rows import offer_rows, worded
from engine.catalog import mode_row
from engine.game import NOBODY
from handheld import records
from handheld.fields import count
from handheld.link.extra.standings import party_standings
from handheld.pages import ceremony, result
from handheld.pages.standings import who_won

if False:  # for annotations only
    from typing import Any

    from buzzdeck.web.phone.app import PhoneApp
    from buzzdeck.web.phone.scene import Scene
    from handheld.link.feats import Feats
    from handheld.link.packet import Roster


def _show_match(scene: "Scene", app: "PhoneApp", view: "Any") -> None:
    names, winners, seat = app.names.seats, view.winners(), app.session.seat
    scene.show(mode=mode_row(view.state[0])[0], celebrate=seat in winners)
    mode = describer_of(view, NOBODY, names)
    scene.say(mode.outcome() if mode else "")
    if not view.TEAM:
        scene.show(heading=who_won([names[each] for each in winners], "won!"))
        show_scores(scene, app, view)
        return
    team = "They" if seat < 0 else "You"
    scene.show(heading=team + " all won!" if winners else "Out of rounds")
    if winners and view.TEAM_RECORD_ROW >= 0:
        scene.show(stars=view.stars(view.scores()[0]))
        best = records.fewest_rounds(app.owner.saved, view)
        if best >= 0:
            scene.say("Best with %d players: %s." % (view.players, counted(best, "round")))


def _show_party(scene: "Scene", app: "PhoneApp", roster: "Roster") -> None:
    names, (players, points) = app.whole_names(roster), party_standings(roster)
    best = range(points.count(points[0]) if roster.party_is_over() else 0)
    heading = "Party: game %d of %d" % (count(roster.played), count(roster.playlist))
    if best:
        deed = "tied!" if len(best) > 1 else "won the party!"
        heading = who_won([names.players[players[at]] for at in best], deed)
    scene.show(heading=heading, celebrate=app.session.slot in players[: len(best)])
    scene.show(standings=ranked(app, names.real, players, points, False, best), unit="points")


class Ceremony(ceremony.Page):
    app: "PhoneApp"

    def _awards(self, players: list[int], feats: "Feats") -> list[str]:
        self._roster = self.topic and self.session.finale or self.session.roster
        if self.app.by_touch:
            names = self.app.whole_names(self._roster).players
            self.names = [names[player] for player in players]
        return super()._awards(players, feats)

    def present(self, scene: "Scene") -> None:
        if self.topic:
            _show_party(scene, self.app, self._roster)
        else:
            _show_match(scene, self.app, self.view)
        told = self.view.TIE_BREAK_TEXT if self.view else ""  # in the outcome
        scene.say(*[award for award in self.awards if award != told])
        if self.app.owner.broke_record and not self.topic:
            bests = records.describe(self.app.owner.saved, self.view.state[0])
            for best in ["team record"] if self.view.TEAM else bests:
                scene.say("New %s!" % best)
        scene.offer("Continue", self.hold, role="main")


class Result(result.Page):
    app: "PhoneApp"

    def present(self, scene: "Scene") -> None:
        roster = self.session.roster
        if self._party_scores or roster.in_party and roster.party_is_over():
            _show_party(scene, self.app, roster)
        elif self.view:
            _show_match(scene, self.app, self.view)
        else:
            scene.show(heading="The game is over")
        scene.show(celebrate=False)  # the ceremony has
        offer_rows(scene, self, worded)
