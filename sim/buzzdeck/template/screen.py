"""My Game on a handheld. A screen is 128 pixels wide, and rows 0 to 53 are the game's."""

from engine.modes.my_game import DEALT, SANK, Rules
from handheld.motion import WHOLE, glide
from handheld.screens import screen

HELP = (
    "Your cards are crates that weigh 1 to 9. Everyone secretly loads one on the same raft.",
    "If the raft holds them all, the heaviest scores. If it sinks, the lightest does.",
)

LEFT, CENTRE, RIGHT = 0, 1, 2
WAVE = bytes((8, 3, 4, 4, 2, 1, 1, 2, 4, 4))  # a sprite: its width, its height, its columns


class Screen(screen.Screen):
    view: Rules  # this seat's, with the others' secrets blanked
    PUBLIC_NEWS = True  # `news` does not use `self.seat`, so watchers can be shown it

    def draw(self, key: int) -> None:
        """`key` is the action under the cursor, or below 0 if there is none."""
        view, canvas = self.view, self.canvas
        canvas.text("Round %d/%d" % (view.round, view.option[0]), 0, 0, LEFT)
        canvas.text("Points: %d" % view.points[self.seat], 128, 0, RIGHT)
        canvas.text("The raft holds %d" % view.limit, 64, 11, CENTRE)
        hand = sorted(view.pile(self.seat))
        picked = key if key >= 0 else view.chosen[self.seat]
        for place, crate in enumerate(hand):
            x = 66 - 11 * len(hand) + 22 * place
            canvas.card(x, 21, 19, 21, filled=crate == picked and place == hand.index(crate))
            canvas.text(str(crate), x + 9, 28, CENTRE)
        question = "%d crates go on. Yours?" % view.players
        canvas.text(question if key >= 0 else self.status(), 64, 45, CENTRE)

    def label(self, key: int) -> str:
        return "load %d" % key

    def news(self) -> None:
        view, canvas, motion = self.view, self.canvas, self.motion
        if view.event == DEALT:
            canvas.paragraph("Load a crate on the raft.", 8)
            canvas.paragraph("Floats: heaviest scores\nSinks: lightest scores", 26)
            return
        sank = view.event == SANK
        canvas.text("Load %d, limit %d" % (view.detail, view.extra), 0, 0, LEFT)
        for seat in view.seats():
            self.column_name(seat, 128 // view.players, 10)
        motion.over(0, 1200, self._draw_raft, sank)
        motion.at(1200, canvas.text, "Sinks!" if sank else "Floats!", 128, 0, RIGHT)
        verdict = "%s: %s" % ("Lightest" if sank else "Heaviest", self.who(view.scorers()))
        motion.at(1200, canvas.text, verdict, 64, 45, CENTRE)

    def _draw_raft(self, part: int, sank: bool) -> None:
        """One frame, as `part` goes from 0 to WHOLE."""
        view, canvas = self.view, self.canvas
        y = glide(part, 19, 27 if sank else 23)
        sea = glide(part, 37, 21) if sank else 37
        lit = view.scorers() if part == WHOLE else 0
        pitch = 128 // view.players
        for seat in view.seats():
            middle = pitch * seat + pitch // 2
            canvas.card(middle - 6, y, 13, 11, filled=bool(lit >> seat & 1))
            canvas.text(str(view.shown[seat]), middle, y + 2, CENTRE)
        canvas.invert(0, y + 12, 128, 2)
        for x in range(0, 128, 8):
            canvas.sprite(WAVE, 0, x, sea)

    def tune(self) -> str:
        return ("CEG", "..........CEGc-", "..........GEDC-")[self.view.event]
