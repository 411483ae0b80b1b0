"""It Won't Bite on phones and the TV."""

from buzzdeck.describe import parts
from buzzdeck.describe.describer import Describer
from buzzdeck.describe.words import counted, sentences
from engine.modes import biter as rules
from engine.modes.biter import WORDS, Rules

ANIMAL_PICTURES = (16, 17, 14, 21, 20, 18, 19, 22)  # in the order of the cards
VOTE_PICTURES = (0, 36, 48, 3)  # a hand, a boot and a heart
VOTES = ("", "Pet it", "Run away", "Hug it")


def picture_card(name: str, face: int, picture: int) -> dict:
    return parts.card("picture", name, face, picture={"id": picture, "name": name})


def animal_card(animal: int) -> dict:
    return picture_card(WORDS[animal], animal, ANIMAL_PICTURES[animal])


def vote_card(vote: int) -> dict:
    return picture_card(VOTES[vote], vote, VOTE_PICTURES[vote])


class Description(Describer):
    view: Rules
    GOAL = (
        "Guess whether the box holds a pet or a biter. A wrong guess scores for whoever filled it."
    )

    def progress(self) -> str:
        return "Box %d of %d" % (self.view.round, self.view.rounds())

    def round(self) -> int:
        return self.view.round

    def note(self, seat: int) -> str:
        view = self.view
        if seat == view.keeper and not view.over():
            return "box"
        return counted(view.hugs[seat], "hug") if view.hugs[seat] else ""

    def lay_out(self) -> list[dict]:
        view = self.view
        if view.over():
            return []
        if view.phase == rules.PACKING and self.seat == view.keeper:
            return [self._on_offer(animal) for animal in view.offer(self.seat)]
        piles = [parts.pile("box", self.cast.whose_first(view.keeper) + " box", "middle", backs=1)]
        if view.phase in (rules.VOTING, rules.OPENING):
            claim = "Only a %s?" % self._pet()
            piles.append(parts.pile("claim", claim, "middle", [animal_card(view.pet)]))
        if view.phase == rules.OPENING:
            piles += [self._vote_of(seat) for seat in view.others(view.keeper)]
        return piles

    def _on_offer(self, animal: int) -> dict:
        label = ("Lie: " if rules.bites(animal) else "Truth: ") + WORDS[animal]
        return parts.pile(WORDS[animal], label, "offer", [animal_card(animal)])

    def _vote_of(self, seat: int) -> dict:
        vote = self.view.votes[seat]
        label = self.cast.does(seat, VOTES[vote].split()[0].lower())
        return parts.pile("vote-%d" % seat, label, "front", [vote_card(vote)], owner=seat)

    def ask(self) -> str:
        view = self.view
        if view.phase == rules.PACKING:
            return "Secretly put one in the box"
        if view.phase == rules.TELLING:
            return "Say aloud, %s: %s" % (WORDS[view.voice], self._line())
        if view.phase == rules.VOTING:
            return "Is it really a %s?" % self._pet()
        return "Any last words?"

    def hint(self) -> str:
        view = self.view
        if self.seat != view.keeper:
            return "Ask %s anything." % self.names[view.keeper] if self.awaited(self.seat) else ""
        if view.phase == rules.PACKING:
            return "Either way, you will say that it is a %s." % self._pet()
        if view.phase == rules.OPENING:
            return ""
        return "Keep a straight face. You score for each wrong guess."

    def waiting(self) -> str:
        view = self.view
        keeper = view.keeper
        if view.phase == rules.PACKING:
            return self.cast.does(keeper, "fill the box. Watch that face!")
        if view.phase == rules.TELLING:
            return "Look up! %s has something to say." % self.names[keeper]
        if view.phase == rules.OPENING:
            return "%s is about to open the box…" % self.names[keeper]
        return super().waiting()

    def choice(self, action: int) -> dict:
        view = self.view
        if view.phase == rules.PACKING:
            detail = (
                "You will be lying." if rules.bites(action) else "You will be telling the truth."
            )
            return parts.choice(
                "Hide the " + WORDS[action], detail=detail, cards=self.ids(WORDS[action], action)
            )
        if view.phase == rules.VOTING:
            stake = rules.HUG_POINTS if action == rules.HUG else 1
            hope = "it bites" if action == rules.RUN else "it is a " + self._pet()
            detail = "You get %d if %s. If not, %s does." % (stake, hope, self.names[view.keeper])
            return parts.choice(VOTES[action], detail=detail, final=action == rules.HUG)
        return parts.choice(
            "Start the vote" if view.phase == rules.TELLING else "Open the box", final=False
        )

    def event(self) -> dict:
        view, keeper = self.view, self.view.actor
        if view.event == rules.DEALT:
            return parts.event("dealt", "A pet, or something that bites? Guess right to score.")
        if view.event == rules.TOLD:
            return parts.event("told", self.cast.does(keeper, "say: ") + self._line(), keeper)
        if view.event == rules.VOTED:
            told = [self._voters(vote) for vote in (rules.HUG, rules.PET, rules.RUN)]
            voters = sorted(view.others(keeper))
            votes = [parts.reveal(seat, [vote_card(view.votes[seat])]) for seat in voters]
            return parts.event("voted", sentences("The votes are in!", *told), keeper, votes)
        return self._opened(keeper, view.detail)

    def _voters(self, vote: int) -> str:
        seats = [seat for seat in self.view.seats() if self.view.votes[seat] == vote]
        return self.some(seats, VOTES[vote].lower() + ".") if seats else ""

    def _opened(self, keeper: int, animal: int) -> dict:
        view = self.view
        fooled, gain = view.fooled(keeper, animal), view.gains(keeper, animal)[keeper]
        right = [seat for seat in view.others(keeper) if seat not in fooled]
        cry = "CHOMP! It is a %s!" if rules.bites(animal) else "Awww! It really is a %s!"
        text = sentences(
            cry % WORDS[animal],
            self.some(right, "guess right.") if right else "",
            self.cast.does(
                keeper, "fool %s, for %s." % (self._crowd(fooled), self.score_text(gain))
            )
            if fooled
            else "",
        )
        return parts.event("opened", text, keeper, [parts.reveal(None, [animal_card(animal)])])

    def _crowd(self, seats: list[int]) -> str:
        if len(seats) == self.view.players - 1:
            return "everyone"
        return self.cast.whom(*seats) if len(seats) <= 3 else counted(len(seats), "player")

    def _pet(self) -> str:
        return WORDS[self.view.pet]

    def _line(self) -> str:
        return self.view.line().replace("\n", " ")
