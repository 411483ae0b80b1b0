"""Players who never look at the cards, on a simulated handheld, against one middling bot."""

import argparse
import multiprocessing

from buzzdeck.players.hands import Hands, Script
from buzzdeck.players.organiser import Organiser
from buzzdeck.rig import Rig
from handheld.pages.race import SWEEPING

MODES = ("tower", "well", "potato", "gift", "triplet")


class Masher(Hands):
    def script(self) -> Script:
        while True:
            if self.unit.page_name == "options":  # which would pause the game
                yield from self.wait(200)
                yield from self.push(600 if self.unit.page and not self.unit.page.index else 70)
                continue
            if self.control() and self.control().state > SWEEPING:  # a hold would open the menu
                yield self.clock.now + 200
                continue
            lead_in = self.control().screen.CURSOR_AFTER_MS if self.control() else 200
            for pressed, longest in ((True, lead_in + 250), (False, 200)):
                self.unit.button.set(pressed)
                yield from self.wait(self.random.uniform(30, longest))


class Holder(Hands):
    """Presses at once, and holds for as long as the circle takes, give or take."""

    def script(self) -> Script:
        while True:
            if self.open_race():
                yield from self.wait(110)
                yield from self.push(self.sweep_ms(8) + self.random.uniform(-450, 450))
            elif self.unit.page_name == "options":
                yield from self.push(600)
            else:
                yield self.clock.now + 1000


class Blind(Hands):
    """Presses as early as is allowed, and lets go on any picture."""

    def script(self) -> Script:
        while True:
            if self.open_race():
                yield from self.wait(110)
                yield from self.sweep_to(self.random.randrange(8), self.control)
            else:
                yield self.clock.now + 1000


def wins(cheat: type[Hands], seed: int, fines: int = 1) -> bool:
    organiser = Organiser(Rig(1, seed, "none", settings="BUZZDECK_SLEEP = 0").switch_on())
    organiser.start(MODES[seed % 5], players=2, options={"fines": fines})
    organiser.players[0] = cheat(organiser.rig.units[0], seed)
    return 0 in organiser.play_out()["winners"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="for each cheat, over five modes")
    count = parser.parse_args().matches
    with multiprocessing.Pool() as pool:
        for cheat in (Masher, Holder, Blind):
            won = pool.starmap(wins, [(cheat, seed) for seed in range(count)])
            each = ", ".join(f"{mode} {sum(won[at::5])}" for at, mode in enumerate(MODES))
            print(f"{cheat.__name__}: won or shared {sum(won)} of {count} ({each})", flush=True)


if __name__ == "__main__":
    main()
