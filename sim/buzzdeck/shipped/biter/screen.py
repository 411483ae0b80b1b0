"""It Won't Bite on a handheld."""

from engine.modes import biter as rules
from engine.modes.biter import WORDS, Rules
from handheld.motion import WHOLE, glide
from handheld.screens import screen
from handheld.wording import mid_sentence

HELP = (
    "On your turn, secretly put a pet or a biter in the box. Then swear that it's the pet.",
    "Say your line aloud, with a straight face. The others may ask you anything.",
    "They all vote: pet it, or run away. A right guess scores 1. A wrong one scores for you.",
    "Sure that it's the pet? Hug it, for 3 points either way. Hugs run out. Most points wins.",
)

LEFT, CENTRE, RIGHT = 0, 1, 2
VOTES = ("", "pet it", "run!", "hug it")
BEAT_MS = 3000  # the box opens in one beat, and the points are shown in the next
RATTLE_MS = 750
RATTLE = "CDCDCDCD."  # as long as RATTLE_MS
TUNES = ("CEGE", "GEc", "C.C.D.D.E.E.FFFF", RATTLE + "ceg-eg--", RATTLE + "bBbB.FEDC--")
ANIMALS = (  # a sheet of 16x16 sprites, in the order of the cards
    b"\x10\x10"
    b"\x80\x00\x00\x00\x00\x00\x00\x00\xbc\xfe\xfe\xf6\xfe\x3c\x30\x10"  # duck
    b"\x0f\x1f\x3e\x3e\x3a\xf7\xb7\x37\x37\xf7\xbb\x3f\x3f\x1f\x0e\x00"
    b"\x00\x00\xbe\xe3\xff\xfe\xc0\xc0\xc0\xc0\xfe\xff\xe3\xbe\x00\x00"  # rabbit
    b"\x00\x1f\x3f\x7f\x7c\xec\xdf\xd7\xd7\xdf\xec\x7c\x7f\x3f\x1f\x00"
    b"\x00\xfe\xec\xf8\x70\xf0\xf0\xf0\xf0\xf0\xf0\x70\xf8\xec\xfe\x00"  # cat
    b"\x14\x17\x3f\x7e\x7f\x6e\x5f\x6b\x6b\x5f\x6e\x7f\x7e\x3f\x17\x14"
    b"\x80\xc0\x60\xb0\xb0\xb0\xb0\xb0\x60\xc0\x00\xcc\xf0\x60\xf0\xcc"  # snail
    b"\x47\x6f\x60\x6f\x68\x6a\x6a\x6b\x68\x6f\x70\x7f\x7f\x3f\x03\x01"
    b"\x80\x60\x70\xb0\xc8\xb8\xb8\xb8\xc8\xb0\x70\x60\x00\xc0\x40\xc0"  # turtle
    b"\x03\x0b\x7b\x7a\x7b\x4b\x0b\x0b\x0b\x7a\x7b\x7b\x4c\x0f\x07\x03"
    b"\x00\x00\x00\x00\x7c\xfe\xff\xff\xc9\x85\x9f\xc7\x46\x5e\x44\x84"  # snake
    b"\x3c\x60\x70\x38\x18\x18\x79\xf3\xe7\xcf\xfe\xfc\x78\x00\x00\x00"
    b"\xcc\x22\x11\x11\xe6\x38\x7c\xfe\xfe\x7c\x38\xe6\x11\x11\x22\xcc"  # spider
    b"\x0c\x02\x79\x05\x03\x1f\x37\x07\x07\x37\x1f\x03\x05\x79\x02\x0c"
    b"\x80\xf0\xfc\xfe\xc6\xcf\xdf\xff\xff\xdf\xcf\xc6\xfe\xfc\xf0\x80"  # ghost
    b"\x01\xff\x7f\x3f\x78\xf3\x78\x31\x31\x78\xf3\x78\x3f\x7f\xff\x01"
)


class Screen(screen.Screen):
    view: Rules
    PUBLIC_NEWS = True

    def draw(self, key: int) -> None:
        view = self.view
        keeping = self.seat == view.keeper
        if view.phase == rules.OPENING:
            self._draw_votes("Any last words?" if keeping else "No going back now...")
        elif view.phase == rules.VOTING:
            if key >= 0:
                self._draw_ballot(key)
            else:
                advice = "Keep a straight face!" if keeping else "Your vote is in"
                self._draw_box(advice, self.status())
        elif not keeping:
            name = self.names[view.keeper]
            if view.phase == rules.PACKING:
                self._draw_box(name + " is filling the box", "Watch that face!")
            else:
                self._draw_box("Look up!", name + " has something to say")
        elif view.phase == rules.PACKING:
            self._draw_animals(key)
        else:
            self._draw_line("Say aloud, %s:" % WORDS[view.voice])

    def label(self, key: int) -> str:
        phase = self.view.phase
        if phase == rules.PACKING:
            return "hide " + WORDS[key]
        if phase == rules.VOTING:
            return VOTES[key]
        return "I said it" if phase == rules.TELLING else "open the box"

    def _draw_box(self, first: str, second: str) -> None:
        """The secret is never here, so a keeper can put the handheld down."""
        view = self.view
        self.canvas.text("Box %d/%d" % (view.round, view.rounds()), 0, 0, LEFT)
        self.canvas.text("Points: %d" % view.points[self.seat], 128, 0, RIGHT)
        self._draw_closed_box(64, 13)
        self.canvas.paragraph(first + "\n" + second, 36)

    def _draw_closed_box(self, middle: int, y: int) -> None:
        self.canvas.invert(middle - 15, y, 30, 3)
        self.canvas.card(middle - 13, y + 4, 26, 15, filled=True)
        self.canvas.text("?", middle, y + 8, CENTRE)

    def _draw_animals(self, key: int) -> None:
        canvas = self.canvas
        canvas.text("Secretly fill the box", 64, 0, CENTRE)
        for place, animal in enumerate(self.view.offer(self.seat)):
            middle = 36 + 56 * place
            canvas.card(middle - 20, 10, 40, 33, filled=animal == key)
            canvas.sprite(ANIMALS, animal, middle - 8, 13)
            canvas.text("lie" if rules.bites(animal) else "truth", middle, 32, CENTRE)
        canvas.text("You'll say it's a " + WORDS[self.view.pet], 64, 45, CENTRE)

    def _draw_line(self, heading: str) -> None:
        self._draw_heading(heading)
        self.canvas.paragraph(self.view.line(), 17, 11)

    def _draw_ballot(self, key: int) -> None:
        view, canvas = self.view, self.canvas
        name, pet = self.names[view.keeper], WORDS[view.pet]
        canvas.text("Is it really a %s?" % pet, 64, 0, CENTRE)
        canvas.text("Ask %s anything!" % name, 64, 9, CENTRE)
        votes = view.offer(self.seat)
        for place, vote in enumerate(votes):
            x = 64 - 43 * len(votes) // 2 + 43 * place
            canvas.card(x, 20, 41, 13, filled=vote == key)
            canvas.text(VOTES[vote], x + 21, 23, CENTRE)
        stake = rules.HUG_POINTS if key == rules.HUG else 1
        hope = "it bites" if key == rules.RUN else "it's a " + pet
        canvas.paragraph("You +%d if %s\n%s +%d if not" % (stake, hope, name, stake), 36)

    def _draw_votes(self, heading: str) -> None:
        """A row for each vote that was cast, with three names to a line."""
        view, canvas = self.view, self.canvas
        self._draw_heading(heading)
        y = 14
        for vote in (rules.HUG, rules.PET, rules.RUN):
            seats = [seat for seat in view.seats() if view.votes[seat] == vote]
            if seats:
                canvas.card(0, y - 1, 23, 9, filled=True)
                canvas.text(VOTES[vote][:3].upper(), 11, y, CENTRE)
            for place, seat in enumerate(seats):
                canvas.text(self.names[seat], 27 + place % 3 * 35, y + place // 3 * 10, LEFT)
            y += (len(seats) + 2) // 3 * 10

    def _draw_heading(self, heading: str) -> None:
        self.canvas.text(heading, 64, 0, CENTRE)
        self.canvas.invert(0, 10, 128, 1)

    def news(self) -> None:
        view = self.view
        if view.event == rules.DEALT:
            self._draw_closed_box(64, 1)
            self.canvas.paragraph("A pet, or something that\nbites? Guess right to score.", 26)
            self.canvas.text(
                "First to go: " + mid_sentence(self.names[view.keeper]), 64, 45, CENTRE
            )
        elif view.event == rules.TOLD:
            self._draw_line(self.names[view.actor] + " said:")
        elif view.event == rules.VOTED:
            self._draw_votes("The votes are in!")
        elif self.motion.beat(BEAT_MS, 2) == 0:
            self._draw_opening(view.detail)
        else:
            self._draw_gains(view.actor, view.detail)

    def _draw_opening(self, animal: int) -> None:
        motion, text = self.motion, self.canvas.text
        motion.over(0, RATTLE_MS, self._draw_rattle)
        motion.over(RATTLE_MS, 250 if rules.bites(animal) else 700, self._draw_leap, animal)
        motion.at(RATTLE_MS, text, "CHOMP!" if rules.bites(animal) else "Awww!", 92, 16, CENTRE)
        motion.at(RATTLE_MS + 400, text, "It's a %s!" % WORDS[animal], 92, 29, CENTRE)

    def _draw_rattle(self, part: int) -> None:
        if part < WHOLE:
            self._draw_closed_box(28 + part // 4 % 2 * 4 - 2, 32 - part // 8 % 2 * 2)

    def _draw_leap(self, part: int, animal: int) -> None:
        canvas = self.canvas
        canvas.invert(13, glide(part, 32, 4), 30, 3)  # the lid, on the animal's head
        canvas.sprite(ANIMALS, animal, 20, glide(part, 35, 8))
        for y in range(glide(part, 36, 25), 35, 2):  # the spring
            canvas.invert(24 + y % 4, y, 5, 1)
        canvas.card(15, 36, 26, 15, filled=True)

    def _draw_gains(self, keeper: int, animal: int) -> None:
        view = self.view
        fooled = len(view.fooled(keeper, animal))
        verdict = "A %s! %s fooled %s" % (WORDS[animal], self.names[keeper], fooled or "none")
        self._draw_heading(verdict)
        gains = view.gains(keeper, animal)
        self.canvas.pairs([(self.names[seat], "+%d" % gains[seat]) for seat in view.seats()], 15)

    def tune(self) -> str:
        return TUNES[self.view.event]
