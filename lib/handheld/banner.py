"""What takes the bottom line for a while: who came or went, and what is wrong."""

from engine import const
from handheld.fields import bits
from handheld.light import NUDGE
from handheld.link.packet import IDLE, LEAVING, LOBBY, MATCH, WANTS_SEAT
from handheld.link.session import BRIEFED, PLAYING, WATCHING

if False:  # for annotations only
    from handheld.light import Light
    from handheld.link.packet import Roster
    from handheld.link.session import Session
    from handheld.names import Names

_NEWS_MS = const(2000)
_REMIND_MS = const(120000)
_NUDGE_FROM_MS = const(12000)  # before a bot takes over
_NUDGE_EVERY_MS = const(3000)


class Banner:
    def __init__(self, session: "Session", light: "Light") -> None:
        self.text = ""
        self._session, self._light = session, light
        self._news: list[str] = []
        self._state = ""
        self._news_until = self._nudge_at = self._remind_at = 0

    def compare(self, before: "Roster", old_names: "Names", names: "Names") -> None:
        """Announce how the session's roster differs from this one."""
        session = self._session
        after = session.roster
        for slot in bits(before.members | after.members):
            words = _change(before, after, slot, session) if slot != session.slot else ""
            if words:
                self._news.append(
                    words % (names if after.members >> slot & 1 else old_names).players[slot]
                )
        if after.leader != before.leader:
            self._news.append(
                names.players[after.leader] + (" lead" if session.leads() else " leads")
            )
            self._news[-1] += " now"
        if after.locked != before.locked and not session.leads():
            self._news.append("The table is " + ("locked" if after.locked else "open"))
        if before.stage == MATCH and after.stage == LOBBY and before.match != after.last_match:
            self._news.append("The game was ended")
        self._news = self._news[-3:]

    def follow_table(self, names: "Names") -> None:
        session = self._session
        self._state = ""
        if session.phase in (PLAYING, WATCHING) and session.roster.stage == MATCH:
            silent = [slot for slot in bits(session.silent) if session.roster.seat_of(slot) >= 0]
            if silent:
                self._state = "Wait for " + names.players[silent[0]]
            elif session.mood() == IDLE and session.phase == PLAYING:
                self._state = "A bot plays for you: press"
        if session.link_lost and session.at_table():
            self._state = "Link lost: wait"

    def follow_battery(self, weak: bool, now: int) -> None:
        if weak and now >= self._remind_at:
            self._remind_at = now + _REMIND_MS
            self._news.append("Your battery is low!")
            self._light.signal(NUDGE)

    def dismiss(self) -> None:
        """The player wants the bottom line back."""
        if self.text and self._news_until:
            self._news_until = 1

    def step(self, now: int) -> bool:
        """Returns whether `text` has changed."""
        session = self._session
        if self._news_until and now >= self._news_until:
            self._news_until, self._news = 0, self._news[1:]
        text = self._state
        if not text and session.patience_ms() < _NUDGE_FROM_MS and self._may_nudge():
            text = "Press, or a bot will play!"
            if now >= self._nudge_at:
                self._nudge_at = now + _NUDGE_EVERY_MS
                self._light.signal(NUDGE)
        if not text and self._news:
            text = self._news[0]
            self._news_until = self._news_until or now + _NEWS_MS
        changed, self.text = text != self.text, text
        return changed

    def _may_nudge(self) -> bool:
        """A leader who takes a while to choose is not hurried."""
        session = self._session
        if session.phase == BRIEFED:
            return bool(session.roster.reading >> session.slot & 1)
        return session.phase == PLAYING and session.roster.stage == MATCH


def _change(before: "Roster", after: "Roster", slot: int, session: "Session") -> str:
    was, mood = before.profile(slot).mood, after.profile(slot).mood
    if not after.members >> slot & 1:
        return "%s was removed" if after.removed >> slot & 1 and mood != LEAVING else "%s left"
    if not before.members >> slot & 1:
        return "%s joined" if after.stage != LOBBY else ""  # the lobby lists them
    if (after.weak & ~before.weak) >> slot & 1:
        return "%s: battery low"
    if after.stage != MATCH or before.match != after.match:
        return ""
    if after.seat_of(slot) < 0:
        return "%s wants in: see menu" if session.leads() and was < WANTS_SEAT <= mood else ""
    if before.seat_of(slot) < 0:
        return "%s took a bot's seat"
    missing = mood == IDLE or after.away >> slot & 1
    if bool(missing) != bool(was == IDLE or before.away >> slot & 1):
        gone = "%s is away" if session.patient else "A bot plays for %s"
        return gone if missing else "%s is back"
    return ""
