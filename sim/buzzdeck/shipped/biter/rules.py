"""It Won't Bite: the keeper hides a pet or a biter in a box, and says aloud that it is the pet.

The others vote on whether to touch it. A right guess scores, and a wrong one scores for the keeper.
"""

from engine.game import HIDDEN, OWN, Field, Game, Row

PACKING, TELLING, VOTING, OPENING = 0, 1, 2, 3  # phases
DEALT, TOLD, VOTED, HARMLESS, BITTEN = 0, 1, 2, 3, 4  # events
PETS, BITERS, QUIRKS, VOICES = 8, 9, 10, 11  # piles
PET, RUN, HUG = 1, 2, 3  # votes
GO_ON = 0  # the keeper's action once the line is said, and to open the box
HUG_POINTS = 3

# A card is its place in WORDS. An animal is also the action that puts it in the box.
WORDS = (
    "duck",
    "rabbit",
    "cat",
    "snail",
    "turtle",
    "snake",
    "spider",
    "ghost",
    "who does my taxes",
    "in my best pyjamas",
    "that I knitted myself",
    "who thinks I'm its mum",
    "with a law degree",
    "late for a wedding",
    "who owes me money",
    "in a very small wig",
    "that I found in my soup",
    "who taught me to dance",
    "who is also my dentist",
    "going through a phase",
    "with lovely manners",
    "who has read your diary",
    "wanted by the police",
    "full of custard",
    "on roller skates",
    "who has a crush on you",
    "that I won at bingo",
    "who cuts my hair",
    "with my father's eyes",
    "learning the bagpipes",
    "that has just had lunch",
    "who lives in my sock",
    "in a whisper",
    "as a lullaby",
    "like a pirate",
    "like a robot",
    "close to tears",
    "very proudly",
    "like royalty",
    "in slow motion",
    "hand on heart",
    "like the news",
    "like a villain",
    "without blinking",
)
FIRST_BITER, FIRST_QUIRK, FIRST_VOICE = 5, 8, 32


def bites(animal: int) -> bool:
    return animal >= FIRST_BITER


class Rules(Game):
    FIELDS = 48
    PILES = 12
    PAUSES = bytes((45, 25, 30, 60, 60))
    KEPT_SECRET = ("boxed", "biter", "biter_first")

    points = Row(OWN)
    votes = Row(OWN + 8)  # they stay until the next vote, for the news
    hugs = Row(OWN + 16)  # how many are left
    lies = Row(OWN + 24)  # what everyone has seen of each player so far
    touches = Row(OWN + 32)
    round = Field(OWN + 40)
    keeper = Field(OWN + 41)
    boxed = Field(OWN + 42)
    biter_first = Field(OWN + 43)  # by lot, or the room could count the keeper's taps
    pet = Field(OWN + 44)  # this round's four cards
    biter = Field(OWN + 45)
    quirk = Field(OWN + 46)
    voice = Field(OWN + 47)

    @staticmethod
    def options(players: int) -> tuple:
        return (("hugs", 1, (0, 1, 2)), ("long_game", 0, (0, 1)))

    def rounds(self) -> int:
        """Everyone keeps the box equally often."""
        turns = 3 if self.players == 3 else 2 if self.players <= 6 else 1
        return self.players * turns * (1 + self.option[1])

    def turns_had(self, seat: int) -> int:
        """How many of this seat's boxes have been opened."""
        rounds_since = (self.keeper - seat - 1) % self.players + 1
        return (self.round - 1 - rounds_since + self.players) // self.players

    def line(self) -> str:
        """What the keeper must say, on three lines."""
        return "\"It's only a %s\n%s.\nIt won't bite!\"" % (WORDS[self.pet], WORDS[self.quirk])

    def fooled(self, keeper: int, animal: int) -> list[int]:
        wary = bites(animal)
        return [seat for seat in self.others(keeper) if (self.votes[seat] == RUN) != wary]

    def gains(self, keeper: int, animal: int) -> list[int]:
        """Each seat's points from the votes, with that animal in the box."""
        gains = [0] * self.players
        fooled = self.fooled(keeper, animal)
        for seat in self.others(keeper):
            gains[keeper if seat in fooled else seat] += (
                HUG_POINTS if self.votes[seat] == HUG else 1
            )
        return gains

    def deck(self) -> list[int]:
        return list(range(len(WORDS)))

    def deal(self) -> None:
        self.gather(PETS, self.deck())
        for pile, first in ((VOICES, FIRST_VOICE), (QUIRKS, FIRST_QUIRK), (BITERS, FIRST_BITER)):
            self.draw(PETS, pile, self.size(PETS) - first)
        for pile in (PETS, BITERS, QUIRKS, VOICES):
            self.arrange(pile, self.shuffled(self.pile(pile)))
        for seat in self.seats():
            self.hugs[seat] = self.option[0]
        self._hand_box_to(self.roll(self.players))

    def _hand_box_to(self, keeper: int) -> None:
        self.pet, self.biter = self._next_of(PETS), self._next_of(BITERS)
        self.quirk, self.voice = self._next_of(QUIRKS), self._next_of(VOICES)
        self.round += 1
        self.keeper = keeper
        self.boxed = HIDDEN
        self.biter_first = self.roll(2)
        self.ask(PACKING, 1 << keeper)

    def _next_of(self, pile: int) -> int:
        card = self.top(pile)
        self.move(card, pile, pile, under=True)
        return card

    def offer(self, seat: int) -> list[int]:
        if self.phase == PACKING:
            return [self.biter, self.pet] if self.biter_first else [self.pet, self.biter]
        if self.phase == VOTING:
            return [PET, RUN, HUG] if self.hugs[seat] else [PET, RUN]
        return [GO_ON]

    def play(self, seat: int, action: int) -> None:
        if self.phase == PACKING:
            self.boxed = action
            self.ask(TELLING, 1 << seat)
        elif self.phase == TELLING:
            self.votes[:] = bytes(8)
            self.announce(TOLD, seat)
            self.ask(VOTING, self.everyone() & ~(1 << seat))
        elif self.phase == VOTING:
            self.votes[seat] = action
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self.announce(VOTED, self.keeper)
                self.ask(OPENING, 1 << self.keeper)
        else:
            self._open_box()

    def _open_box(self) -> None:
        keeper, animal = self.keeper, self.boxed
        for seat, gain in enumerate(self.gains(keeper, animal)):
            self.points[seat] += gain
            self.hugs[seat] -= self.votes[seat] == HUG
            self.touches[seat] += self.votes[seat] in (PET, HUG)
        self.lies[keeper] += bites(animal)
        self.announce(BITTEN if bites(animal) else HARMLESS, keeper, detail=animal)
        if self.round == self.rounds():
            self.finish()
        else:
            self._hand_box_to((keeper + 1) % self.players)

    def scores(self) -> list[int]:
        return [self.points[seat] for seat in self.seats()]

    def conceal(self, seat: int) -> None:
        self.hide(PETS, piles=4)
        if seat != self.keeper:
            self.boxed = self.biter = self.biter_first = HIDDEN
            if self.phase in (PACKING, TELLING):  # the joke is the keeper's to tell
                self.pet = self.quirk = self.voice = HIDDEN
        if self.phase == VOTING:
            self.hide_others(self.votes, seat)

    def bot(self, seat: int, level: int) -> int:
        """An easy bot is mostly honest and trusting. The others go by what the table has done."""
        if self.phase == PACKING:
            lying = self._chance(50, self._lie_pays(), level)
            return self.biter if lying else self.pet
        if self.phase != VOTING:
            return GO_ON
        hugs, suspicion = self.hugs[seat], self._suspicion()
        if level and hugs >= self._votes_left(seat) and suspicion < 75:
            return HUG  # or it would go to waste
        # One hug to three runs, like one pet to one run, makes a lie pay what the truth does.
        if self._chance(75 if hugs else 50, suspicion, level):
            return RUN
        return HUG if hugs and (level or self.roll(2)) else PET

    def _chance(self, usual: int, belief: int, level: int) -> bool:
        """Whether to lie or run: by lot, to be hard to read. A sharp bot trusts its belief more."""
        return self.roll(100) < (usual + (belief - 50) * level * level if level else 35)

    def _suspicion(self) -> int:
        """The percent chance of a lie: the keeper's record, eked out with the whole table's."""
        table = 100 * (sum(self.lies) + 2) // (self.round + 3)
        return (100 * self.lies[self.keeper] + 2 * table) // (self.turns_had(self.keeper) + 2)

    def _lie_pays(self) -> int:
        """What a lie should earn, in percent of what a lie and the truth should earn together."""
        lie = truth = 0
        for seat in self.others(self.keeper):
            votes = self.round - 1 - self.turns_had(seat)
            trust = 100 * (self.touches[seat] + 1) // (votes + 2)
            lie += trust * (HUG_POINTS if self.hugs[seat] else 1)  # a touch may be a hug
            truth += 100 - trust
        return 100 * lie // (lie + truth)

    def _votes_left(self, seat: int) -> int:
        """For a seat that is not the keeper, this round's included."""
        turns_left = self.rounds() // self.players - self.turns_had(seat)
        return self.rounds() - self.round + 1 - turns_left
