"""The host's job: turn requests and bots' choices into the table's next record."""

from engine import const
from engine.catalog import load, unload
from engine.game import IllegalAction
from handheld.link.wire import LEAVE, LOBBY_SIZE, MOVE, Record

if False:  # for annotations only
    from engine.game import Game
    from handheld.link.referee import Referee
    from handheld.link.replica import Replica

_AWAY_MS = const(4000)
_THINK_MS = const(500)  # a bot's pause after news
_BETWEEN_MS = const(120)


class Host:
    def __init__(self, node: "Replica", now: int) -> None:
        self.node = node
        self.referee: Referee | None = None
        self.news_until = self.bot_at = now + _THINK_MS

    def step(self, fresh: int, now: int) -> int:
        """Make at most one change. Called only when the last is agreed; returns when to call."""
        node = self.node
        record = node.held
        game = record.game
        members, away = record.members, record.away
        for seat in range(8):
            if not members >> seat & 1:
                continue
            peer = node.peers[seat]
            if not fresh >> seat & 1:
                gone = now - peer.heard > _AWAY_MS
                if gone and (not away >> seat & 1 or not game):
                    return self._clerk("lose", seat, now)
            elif record.seat_of(peer.state, 0) == seat:  # its status has arrived
                if away >> seat & 1 or not record.knows(seat, peer):
                    return self._clerk("welcome", seat, now)
                if record.asks(seat, peer) >= LEAVE:
                    return self._clerk("answer", seat, now)
        if not game:
            if now - node.visitor.heard < 500 and members != 255:
                node.visitor.heard -= 500
                return self._clerk("admit", 0, now)
        elif not game.over():
            # An absent seat pauses the game, once any race that was under way has been judged.
            under_way = self.referee and self.referee.race == record.race() and game.racing()
            if under_way or not members & ~away & ~fresh:
                return self._race(game, now) if game.racing() else self._turns(game, now)
        return now + 250

    def _clerk(self, task: str, seat: int, now: int) -> int:
        node = self.node
        before = node.held.match
        record = self._next()
        getattr(load("handheld.link.desk.clerk"), task)(node, record, seat)
        unload("handheld.link.desk")
        unload("engine", "newgame")
        node.publish(record.unpack(), now)
        self.referee = self.referee if record.match == before else None
        if record.game and record.match != before:
            self._wait_for_news(record.game, now)
        return now

    def _next(self) -> Record:
        record = Record(bytearray(self.node.held.state))
        record.game = self.node.held.game
        return record

    def _wait_for_news(self, game: "Game", now: int) -> None:
        self.news_until = now + game.pause_ms()
        self.bot_at = self.news_until + _THINK_MS

    def _turns(self, game: "Game", now: int) -> int:
        node = self.node
        record = node.held
        people = record.members & ~record.away
        if now < self.news_until and people & people - 1:  # someone may still be reading
            return self.news_until
        bot = -1
        for seat in range(game.players):
            if people >> seat & 1:
                if record.asks(seat, node.peers[seat]) == MOVE:
                    return self._play(game, seat, node.peers[seat].action, now)
            elif game.waiting >> seat & 1:
                bot = seat
        if bot < 0:
            return now + 250
        if now < self.bot_at:
            return self.bot_at
        return self._play(game, bot, game.bot_view(bot, node.roll()).bot(bot, record.level), now)

    def _race(self, game: "Game", now: int) -> int:
        referee = self.referee
        if not referee or referee.race != self.node.held.race():
            start = max(now, self.news_until)
            referee = self.referee = load("handheld.link.referee").Referee(self.node, start)
        seat = referee.judge(game, now)
        return self._play(game, seat, referee.action, now) if seat >= 0 else referee.wake

    def _play(self, before: "Game", seat: int, action: int, now: int) -> int:
        record = self._next()
        game = record.game = type(before)(bytearray(before.state))
        try:
            game.apply(seat, action)
            record.moves = record.moves + 1 & 255
            record.last[:] = (seat << 16 | action).to_bytes(4, "big")
        except IllegalAction:
            pass  # its counter still moves, so the handheld asks its player again
        record.state[LOBBY_SIZE : LOBBY_SIZE + len(game.state)] = game.state
        new_prompt = game.race != before.race or game.racing() != before.racing()
        record.answered(255 if new_prompt else 1 << seat)  # which voids late claims
        if self.referee and before.racing():
            self.referee.write_times(record)
        self.bot_at = max(self.bot_at, now + _BETWEEN_MS)
        if game.news != before.news:
            self._wait_for_news(game, now)
        if game.over() and record.party:
            load("handheld.link.desk.party").award(record, game)
            unload("handheld.link.desk")
        self.node.publish(record, now)
        return now
