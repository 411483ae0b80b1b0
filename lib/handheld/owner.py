"""The person whose handheld this is: keeps their saved data and the table in step."""

from engine.catalog import mode_rows
from handheld.fields import keep_best, printable
from handheld.link.session import LOOKING

if False:  # for annotations only
    from handheld.light import Light
    from handheld.link.session import Session
    from handheld.saved import Saved


class Owner:
    """`name` and `sweep_ms` come from settings.toml, and count until others are saved."""

    def __init__(
        self, saved: "Saved", session: "Session", light: "Light", name: str, sweep_ms: int
    ) -> None:
        self.saved, self.sweep_ms = saved, sweep_ms
        self.name = ""
        self.broke_record = False  # in this match
        self._match = 0
        self._session, self._light, self._defaults = session, light, (name, sweep_ms)
        session.come_back(int.from_bytes(saved.table, "big"), bytes(saved.identity), saved.expected)
        self.apply()

    def apply(self) -> None:
        """Put the saved choices into effect."""
        saved = self.saved
        self.name = printable(saved.name) or self._defaults[0]
        self.sweep_ms = saved.sweep * 10 or self._defaults[1]
        self._light.tunes.mute(bool(saved.mute))
        self._session.introduce(self.name.encode(), min(saved.boost, 4), saved.learned)

    def keep(self) -> None:
        """A page has changed the saved data."""
        self.saved.save()
        self.apply()

    def rename(self, name: str) -> None:
        self.saved.name[:] = (name.encode() + bytes(6))[:6]
        self.keep()

    def toggle_sound(self) -> None:
        self.saved.mute = not self.saved.mute
        self.keep()

    def learn(self, mode: int) -> None:
        self.saved.learned |= 1 << mode
        self.apply()

    def note_buzz(self, mode: int, ms: int) -> None:
        self.saved.note_buzz(ms)
        self.broke_record |= keep_best(self.saved.records, mode, ms, True)

    def follow_table(self) -> bool:
        """Note where it sits, whatever page is open. Returns whether it counted a result."""
        saved, session = self.saved, self._session
        roster = session.roster
        if roster.match != self._match:
            self._match, self.broke_record = roster.match, False
        if session.has_left():
            saved.expected = False
        elif session.phase != LOOKING:
            saved.sit_at(session.table, session.identity(), roster.last_match)
        if session.phase != LOOKING and roster.took_part >> session.slot & 1:
            # It may have lost that game's pack since, and then has nowhere to count it.
            if not saved.has_counted(roster.last_match) and roster.last_mode < len(mode_rows()):
                won = bool(roster.won >> session.slot & 1)
                saved.count_game(roster.last_match, roster.last_mode, won)
                view = session.view()
                if view and roster.at_result() and session.seat >= 0:
                    from handheld.records import note_result

                    self.broke_record |= note_result(saved, view, session.seat)
                self.apply()
                return True
        return False
