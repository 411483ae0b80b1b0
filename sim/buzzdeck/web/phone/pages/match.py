"""A match, for those who play and those who watch."""

from buzzdeck.describe import describer_of
from buzzdeck.web.phone.pages.people import match_standings
from buzzdeck.web.phone.pages.playing import Playing
from buzzdeck.web.phone.touch_race import TouchRace
from engine.game import NOBODY
from handheld.link.packet import BOTS
from handheld.pages import play, watch
from handheld.pages.race import SWEEPING

if False:  # for annotations only
    from buzzdeck.web.phone.app import PhoneApp
    from buzzdeck.web.phone.scene import Scene
    from buzzdeck.web.phone.terms import Terms
    from engine.game import Game
    from handheld.screens.screen import Screen

_TURNS = 256  # their moments come after those of races


def _is_described(screen: "Screen") -> bool:
    return bool(describer_of(screen.view, NOBODY, screen.names))


def _offer_menu(scene: "Scene", app: "PhoneApp") -> None:
    scene.offer("Menu", lambda: app.open("options"), role="menu")


class Play(play.Page):
    KEEPS_PLACE = True
    app: "PhoneApp"
    race: "TouchRace | None"
    _raced: "Game | None" = None  # the view of the last race that it showed

    def _hand_over_button(self, racing: bool) -> None:
        if self.buzzer:  # a plain press, which is the same on every face
            super()._hand_over_button(racing)
            return
        if racing and self.race:
            self.race.keep_to(self._terms())
        elif racing:
            self.race = TouchRace(self.app, self.session, self.screen, self._terms())
            self.turn = None
            if not self.news_until:
                self.screen.motion.skip()
        super()._hand_over_button(racing)

    def _terms(self) -> "Terms":
        roster = self.session.roster
        terms = self.app.terms_of((self.session.table, roster.match, self.screen.view.race))
        people = [slot for slot in roster.seated() if slot < BOTS and roster.members >> slot & 1]
        if hasattr(self.screen, "draw_sweep"):  # a slap is the same on every face
            terms.follow(len(people), self.app.directory.is_mixed(roster, people))
        return terms

    def face(self) -> bool:
        race = None if self._over or self.buzzer else self.race
        if not _is_described(self.screen):
            return False
        if race and race.state == SWEEPING:
            return self.app.by_touch
        return self.app.wants_touch or bool(race and race.terms.bars_button)

    def moment(self) -> int:
        return self.race.number if self.race else _TURNS + self.session.prompt()

    def make_move(self, action: int, time: int) -> None:
        if not self._control():
            return
        if self.race and self.buzzer:
            self.buzzer.press(time)
        elif self.race:
            self.race.touch(action, time)
        elif self.turn and action in self.turn.actions:
            self.session.move(action)
            self.turn.refresh()

    def present(self, scene: "Scene") -> None:
        app, view, race = self.app, self.screen.view, self.race
        playing = Playing(scene, self.screen)
        playing.show(standings=match_standings(app, view))
        if race and not (self._over or self.buzzer):
            playing.show(rule=race.terms.sentence(app.wants_touch))
        if self.news_until:
            playing.news(view.pause_ms())
            raced = self._raced
            if raced and raced.race == view.race - (not view.over()) & 255:
                if view.actor != self.screen.seat:
                    playing.beaten(raced)
            if not view.racing():
                scene.offer("Continue", self._skip_news, role="main")
        elif self._over:
            playing.without_choices("waiting", "Game over")
        elif race and self.buzzer:
            playing.buzzer(self.buzzer)
        elif race:
            self._raced = view
            playing.race(race)
        elif self.screen.sent:
            playing.without_choices("sent")
        elif view.waiting >> self.screen.seat & 1:
            playing.show(state="turn")
        if not (race and race.state == SWEEPING):
            _offer_menu(scene, app)

    def _skip_news(self) -> None:
        self._end_news(self.app.now)


class Watch(watch.Page):
    KEEPS_PLACE = True
    app: "PhoneApp"
    _news = -1

    def refresh(self) -> None:
        """It may have come in a countdown, and must not have the cards before the players do."""
        super().refresh()
        view = self.screen.view if self.screen else None
        if view and self.app.by_touch and view.news != self._news:
            self._news = view.news
            self.news_until = self.app.now + view.pause_ms() if view.pause_ms() else 0

    def face(self) -> bool:
        return self.app.wants_touch and (not self.screen or _is_described(self.screen))

    def present(self, scene: "Scene") -> None:
        if self.screen:
            playing = Playing(scene, self.screen)
            playing.show(standings=match_standings(self.app, self.screen.view))
            if self.news_until:
                playing.news(self.screen.view.pause_ms())
        else:
            scene.show(heading="Another game")
            scene.say("They are playing a game that this phone lacks.")
        scene.say("You are watching, and play in the next game.")
        _offer_menu(scene, self.app)
