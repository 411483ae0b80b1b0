"""What the five picture games share."""

from buzzdeck.describe import parts, picture_names
from buzzdeck.describe.describer import Describer
from buzzdeck.describe.words import counted, listed, sentences
from engine.dice import mix, shuffle
from engine.game import MISS
from engine.modes import pictures as rules

DEAD_HEAT_MS = 5


def picture(number: int) -> dict:
    """Of the deck that is in use, which may be a pack's."""
    return {"id": number, "name": picture_names.NAMES[number], "deck": True}


def spoken_of(number: int) -> str:
    """Within a sentence, such as "the sun"."""
    return picture_names.ARTICLE + picture_names.NAMES[number]


def pictures_card(face: int, pictures: list[int]) -> dict:
    name = listed([picture_names.NAMES[each] for each in pictures])
    return parts.card("pictures", name, face, pictures=[picture(each) for each in pictures])


class PictureRace(Describer):
    """A mode writes `deed`. This lays out the seat's own card and the middle one."""

    view: "rules.PictureRace"
    UNIT = ("card", "cards")
    MIDDLE = "Pile"
    TASK = "Touch the picture that is on both cards"
    AIMED = False  # a claim names another player too

    if False:  # written by each mode

        def deed(self) -> str: ...

    def top_card(self, pile: int) -> "dict | None":
        view = self.view
        if not view.size(pile):
            return None
        pictures = view.pictures(view.top(pile))
        shuffle(pictures, mix(view.layout << 16 | pictures[0] << 8 | pictures[1]))
        return pictures_card(view.top(pile), pictures)

    def middle(self) -> dict:
        top = self.top_card(rules.CENTRE)
        return parts.heap("middle", self.MIDDLE, self.view.size(rules.CENTRE), top)

    def held(self, seats: list[int]) -> list[dict]:
        piles = []
        for seat in seats:
            top = self.top_card(seat)
            if top:
                own = seat == self.seat
                piles.append(
                    parts.pile(
                        "hand" if own else "seat%d" % seat,
                        "Your card" if own else self.cast.whose_first(seat) + " card",
                        "hand" if own else "front",
                        [top],
                        owner=seat,
                        backs=self.view.size(seat) - 1,
                        stacked=True,
                    )
                )
        return piles

    def lay_out(self) -> list[dict]:
        return [self.middle()] + self.held([self.seat] if self.seated else self.view.seats())

    def progress(self) -> str:
        if self.view.practice:
            return "Practice: %d to go" % self.view.practice
        return self.distance()

    def distance(self) -> str:
        return counted(self.view.size(rules.CENTRE), "card") + " left"

    def is_out(self, seat: int) -> bool:
        return not (self.view.over() or self.awaited(seat))

    def note(self, seat: int) -> str:
        return "missed" if self.is_out(seat) else ""

    def ask(self) -> str:
        return self.TASK

    def waiting(self) -> str:
        return "You missed. Wait for the next card" if self.seated else "The race is on"

    def choice(self, action: int) -> dict:
        if action == MISS:
            return parts.choice("Buzz with no answer")
        label = "Buzz on " + spoken_of(action & 255)
        if not self.AIMED:
            return parts.choice(label)
        target = action >> 8
        return parts.choice("%s against %s" % (label, self.cast.whom(target)), player=target)

    # The race.

    def race(self) -> dict:
        racing = self.seated and self.awaited(self.seat)
        return {
            "kind": "match",
            "slap": None,
            "label": "",
            "touches": self._touches() if racing else [],
            "wrong": sentences("No match.", self._cost()) if racing else "",
        }

    def _touches(self) -> list[dict]:
        view, touches = self.view, []
        legal, targets = view.choices(self.seat), view.targets(self.seat)
        for pile in self.piles():
            # With several rivals, only a rival's own card can say which is meant.
            if len(targets) > 1 and pile["owner"] not in targets:
                continue
            target = pile["owner"] if len(targets) > 1 else targets[0]
            for place, card in enumerate(pile["cards"]):
                for each in card["pictures"]:
                    action = target << 8 | each["id"]
                    touches.append(
                        {
                            "card": card["id"],
                            "picture": each["id"],
                            "action": action if action in legal else MISS,
                            "label": "%s, on %s" % (each["name"], self.where(pile, place)),
                        }
                    )
        return touches

    def where(self, pile: dict, place: int) -> str:
        if pile["owner"] is None:
            return "the " + self.MIDDLE.lower()
        return "your card" if pile["place"] == "hand" else self.cast.whose(pile["owner"]) + " card"

    def _cost(self) -> str:
        view = self.view
        if not view.option[1]:
            return "Look again!"
        trial = self.trial()
        trial.fine(self.seat)
        fine = abs(trial.score(self.seat) - view.score(self.seat))
        if view.practice or not fine:
            return "Sit this one out."
        return "That costs %s. Sit this one out." % counted(fine, "card")

    def own_match(self) -> "dict | None":
        view = self.view
        if not self.seated or view.over() or not view.contenders() >> self.seat & 1:
            return None
        targets = view.targets(self.seat)
        return picture(view.answer(self.seat, targets[0])) if len(targets) == 1 else None

    def judge(self, action: int) -> dict:
        view = self.view
        if view.wins_race(self.seat, action):
            return {"right": True, "text": "", "picture": picture(action & 255)}
        fault, match = "No match.", self.own_match()
        if action != MISS:
            fault = "Not %s." % spoken_of(action & 255)
            match = picture(view.answer(self.seat, action >> 8))
        if not view.option[1]:  # the seat may try again
            match = None
        told = "It was %s." % spoken_of(match["id"]) if match else ""
        return {"right": False, "text": sentences(fault, told, self._cost()), "picture": match}

    # Events.

    def ends_race(self) -> bool:
        return self.view.event in (rules.WON, rules.PRACTISED, rules.ROUND_OVER)

    def event(self) -> dict:
        view, actor = self.view, self.view.actor
        if view.event == rules.DEALT:
            return parts.event("dealt", "Get ready!")
        if view.event == rules.RETRY:
            return parts.event("retry", "Everyone missed! The same cards again.")
        if view.event == rules.MISSED:
            return parts.event("missed", self.cast.does(actor, "miss."), actor)
        name = picture_names.NAMES[view.detail]
        found = parts.card("picture", name, view.detail, picture=picture(view.detail))
        shown = [parts.reveal(actor, [parts.marked(found, "winning")], name)]
        spotted = self.cast.does(actor, "spot " + spoken_of(view.detail))
        if view.event == rules.PRACTISED:
            left = "%d more to practise." % view.practice if view.practice else "Now for real!"
            return parts.event("practised", "%s. %s" % (spotted, left), actor, shown)
        text = sentences("%s and %s." % (spotted, self.cast.verb(actor, self.deed())), self._edge())
        return parts.event("won", sentences(text, self.sequel()), actor, shown)

    def sequel(self) -> str:
        return ""

    def _edge(self) -> str:
        """Why the winner's time is not the best one."""
        times, actor = self.times, self.view.actor
        rivals = [ms for seat, ms in enumerate(times) if ms > 0 and seat != actor]
        if not rivals or min(rivals) > times[actor]:
            return ""
        if times[actor] - min(rivals) < DEAD_HEAT_MS:
            return "It was a dead heat, settled by lot."
        return "A head start decided it."
