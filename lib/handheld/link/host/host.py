"""The host: a step from a record and the table's statuses to the next record."""

from engine import const
from engine.catalog import BUILT_IN
from engine.dice import advance, mix
from engine.game import IllegalAction
from handheld.fields import word_at
from handheld.link.feats import Feats, places
from handheld.link.host import UNDECIDED, clerk
from handheld.link.packet import BRIEFING, MATCH, MOVE, NO_SLOT, START, Record, Roster

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.host.referee import Referee
    from handheld.link.packet import Status
    from handheld.link.peer import Peer

    Visitors = list[Status | Roster]  # those who knock, and branches that would give way

_THINK_MS = const(500)  # a bot's pause after news
_BOTS_CHOICE = const(-1)
_BETWEEN_MS = const(120)
_YOUNG_MS = const(5000)
_ROUNDS_MS = const(1000)  # how often it looks for players who have gone


class Host:
    """After a step, `wake` is when it next has work, and `polled` the slots that it waits for."""

    PATIENT = False

    def __init__(self, slot: int, prints: bytes, seed: int, now: int) -> None:
        self.wake, self.polled = now, 0
        self._slot, self._prints, self._number = slot, prints, mix(seed)
        self._referee: Referee | None = None
        self._news_until = self._bot_at = now + _THINK_MS
        self._action, self._young_until = 0, now + _YOUNG_MS
        self._feats, self._ranked = Feats(bytearray(Feats.SIZE)), -1  # as of that piece of news
        self._roster: Roster | None = None
        self._people: list[int] = []  # for each seat, the slot that plays it now, or NO_SLOT

    def _roll(self) -> int:
        self._number = advance(self._number)
        return self._number

    def step(
        self, record: Record, peers: "list[Peer]", linked: int, visitors: "Visitors", now: int
    ) -> "Record | None":
        """Makes at most one change. The record is one that the table has agreed on."""
        self.wake, self.polled = now + _ROUNDS_MS, 0
        game, roster = record.game, record.roster
        if game and not game.over():  # first, since a verdict is more urgent than anything below
            if game.news != self._ranked:  # now, so that no verdict waits for it
                self._feats, self._ranked = Feats(bytearray(record.feats)), game.news
                self._feats.note_places(places(game.scores(), game.LOWEST_WINS))
            seat = self._next_mover(record, game, peers, linked, now)
            if seat != UNDECIDED:  # the rules are called from here, as a board's stack is small
                if self._action == _BOTS_CHOICE:
                    self._action = game.bot_view(seat, self._roll()).bot(seat, roster.level)
                return self._apply(record, game, seat, self._action, now)
        return self._keep_roster(record, peers, linked, visitors, now)

    def _keep_roster(
        self, record: Record, peers: "list[Peer]", linked: int, visitors: "Visitors", now: int
    ) -> "Record | None":
        draft, state, game = Roster(bytearray(record.roster.state)), record.state, record.game
        leader = peers[draft.leader].status if linked >> draft.leader & 1 else None
        order = leader.order if leader and leader.order_number == draft.orders else 0
        if leader and order and (order < START or draft.stage == MATCH):  # else it is the dealer's
            from handheld.link.extra.steward import obey

            copy = Record(draft, bytearray(state))
            obey(draft, leader, Feats(copy.feats))
            state, self._ranked = bytes(copy.state), -1
        self.wake = min(self.wake, clerk.attend(draft, peers, linked, now))
        if now >= self._young_until:
            draft.young = False
        for visitor in visitors:
            if isinstance(visitor, Roster):
                from handheld.link.extra.merging import take_in

                take_in(draft, visitor)
            else:
                from handheld.link.extra.enrolment import admit

                admit(draft, visitor)
        if draft.stage < MATCH:
            draft.prints[: 2 * BUILT_IN] = self._prints[: 2 * BUILT_IN]
            if any(self._prints[2 * BUILT_IN :]):
                from handheld.link.host.listing import list_added_modes

                list_added_modes(draft, self._prints)
        if draft.stage != MATCH:
            self._referee = None  # so that its code can go before the next game is dealt
        if draft.stage == MATCH:
            if game and game.over():
                from handheld.link.extra.scorer import conclude

                conclude(draft, game, Feats(record.feats))
        elif draft.stage == BRIEFING or order >= START:
            from handheld.link.extra.dealer import attend

            dealt = attend(draft, leader, peers, self._prints, self._roll())
            if dealt and dealt.game:
                self._ranked = -1
                self._wait_for_news(dealt.game, now)
                return dealt
        if draft.state == record.roster.state:
            return None
        if draft.stage < MATCH:
            return Record(Roster(bytes(draft.state)), state[: Record.SIZE])
        return Record(Roster(bytes(draft.state)), state, game)

    def _wait_for_news(self, game: "Game", now: int) -> None:
        self._news_until = now + game.pause_ms()
        self._bot_at = self._news_until + _THINK_MS

    def _next_mover(
        self, record: Record, game: "Game", peers: "list[Peer]", linked: int, now: int
    ) -> int:
        """The seat that moves now, or UNDECIDED. It sets `_action`, unless a bot has to think."""
        roster = record.roster
        if roster is not self._roster:
            self._roster, present = roster, roster.present()
            self._people = [
                slot if present >> slot & 1 and not roster.is_idle(slot) else NO_SLOT
                for slot in roster.seated()
            ]
        mine = peers[self._slot].status
        if (
            mine
            and mine.in_menu
            and roster.present() == 1 << self._slot
            and self._slot in self._people
        ):
            self._referee = None  # alone, the menu pauses the game
            self._bot_at = now + _THINK_MS
            return UNDECIDED
        racing, referee = game.racing(), self._referee
        if not (racing and referee and referee.race == game.race):
            # A silent seat pauses the game, once any race that was under way has been judged.
            if any(slot != NO_SLOT and not linked >> slot & 1 for slot in self._people):
                return UNDECIDED
            if not racing:
                return self._whose_turn(record, game, self._people, peers, now)
            from handheld.link.host.referee import Referee

            start = max(now, self._news_until)
            referee = self._referee = Referee(game.race, self._slot, self._roll(), start)
        seat = referee.judge(record, game, self._people, peers, now)
        self._action = referee.action
        self.wake, self.polled = min(self.wake, referee.wake), referee.polled
        return seat

    def _whose_turn(
        self, record: Record, game: "Game", people: list[int], peers: "list[Peer]", now: int
    ) -> int:
        if now < self._news_until and len(people) - people.count(NO_SLOT) > 1:
            self.wake = min(self.wake, self._news_until)  # someone may still be reading
            return UNDECIDED
        bot, waiting = UNDECIDED, game.waiting
        for seat, slot in enumerate(people):
            status: Status | None = None if slot == NO_SLOT else peers[slot].status
            if status and record.asks(seat, status) == MOVE:
                self._action = status.action
                return seat
            if slot == NO_SLOT and waiting >> seat & 1:
                bot = seat
        if bot != UNDECIDED and now < self._bot_at:
            self.wake = min(self.wake, self._bot_at)
            return UNDECIDED
        self._action = _BOTS_CHOICE
        return bot

    def _apply(self, record: Record, before: "Game", seat: int, action: int, now: int) -> Record:
        game = type(before)(bytearray(before.state))
        draft = Record(record.roster, bytearray(record.state[: Record.SIZE + 1]))  # and the row
        try:
            game.apply(seat, action)
            draft.moves = draft.moves + 1 & 255
            draft.last[:] = (seat << 16 | action).to_bytes(4, "big")
        except IllegalAction:
            pass  # its counter still moves, so the handheld asks its player again
        new_prompt = game.race != before.race or game.racing() != before.racing()
        counters = draft.counters
        for each in range(8):
            if new_prompt or each == seat:  # which voids late claims
                counters[each] = counters[each] + 1 & 255
        referee = self._referee
        if referee and before.racing():
            draft.times[:], draft.wrong = referee.press_times(now), referee.wrong
            if seat < 8 and self._people[seat] != NO_SLOT and not referee.wrong >> seat & 1:
                self._feats.note_buzz(word_at(draft.times, seat), seat)
        draft.feats[:] = self._feats.state
        self._bot_at = max(self._bot_at, now + _BETWEEN_MS)
        if game.news != before.news:
            self._wait_for_news(game, now)
        return Record(record.roster, bytes(draft.state + game.state[1:]), game)
