"""My Game on phones and the TV, which draw whatever cards and choices this describes."""

from buzzdeck.describe import parts
from buzzdeck.describe.describer import Describer
from engine.modes.my_game import DEALT, SANK, Rules


def crate_card(weight: int) -> dict:
    return parts.card("text", "crate of %d" % weight, weight, text=str(weight))


class Description(Describer):
    view: Rules
    GOAL = "Load a crate. If the raft floats, the heaviest scores. If it sinks, the lightest does."

    def progress(self) -> str:
        return "Round %d of %d" % (self.view.round, self.view.option[0])

    def lay_out(self) -> list[dict]:
        view = self.view
        raft = parts.card("text", "limit of %d" % view.limit, 0, text=str(view.limit))
        loaded = view.players - len(view.seats(view.waiting))
        piles = [
            parts.pile("raft", "The raft holds", "middle", [raft]),
            parts.pile("loaded", "Loaded", "middle", backs=loaded, stacked=True),
        ]
        if self.seated:  # the TV has no hand
            cards = [crate_card(weight) for weight in sorted(view.pile(self.seat))]
            parts.mark_last(cards, view.chosen[self.seat], "chosen")
            piles.append(parts.pile("hand", "Your crates", "hand", cards, owner=self.seat))
        return piles

    def ask(self) -> str:
        return "%d crates go on the raft. Pick yours" % self.view.players

    def hint(self) -> str:
        return "Floats: the heaviest scores. Sinks: the lightest scores."

    def choice(self, action: int) -> dict:
        detail = "The raft holds %d." % self.view.limit
        return parts.choice("Load the %d" % action, detail=detail, cards=self.ids("hand", action))

    def event(self) -> dict:
        view = self.view
        if view.event == DEALT:
            return parts.event("dealt", "Everyone secretly loads a crate on the raft.")
        scorers = view.seats(view.scorers())
        shown = []
        for seat in view.seats():
            card = parts.marked(crate_card(view.shown[seat]), "winning", seat in scorers)
            shown.append(parts.reveal(seat, [card]))
        fate, best = ("sinks", "lightest") if view.event == SANK else ("floats", "heaviest")
        text = "Load %d, limit %d: it %s! " % (view.detail, view.extra, fate)
        text += self.some(scorers, "score for the %s crate." % best)
        return parts.event(fate, text, reveals=shown)
