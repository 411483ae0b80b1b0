"""Sets simple strategies, and each level of bot, against tables of bots in It Won't Bite.

It prints the percentage of matches that the one seat wins. A shared win counts in part.
"""

from typing import Any

from buzzdeck.testing import deal, using_packs
from engine.game import Game

MATCHES = 300
LEVELS = ("easy", "middling", "sharp")
HABITS = ("lie+run", "lie+touch", "truth+run", "truth+touch")  # one who touches hugs at once


def by_habit(game: Any, seat: int, habit: str) -> int:
    from engine.modes import biter

    choices: list[int] = game.choices(seat)
    if game.phase == biter.PACKING:
        return int(game.biter if habit.startswith("lie") else game.pet)
    if game.phase == biter.VOTING and habit.endswith("run"):
        return biter.RUN
    return biter.HUG if biter.HUG in choices else choices[0]


def share_of_win(game: Game, seed: int, challenger: str, others: str) -> float:
    dice = seed * 1000
    while not game.over():
        seat, dice = game.seats(game.waiting)[0], dice + 1
        style = others if seat else challenger
        if style in LEVELS:
            game.apply(seat, game.bot_view(seat, dice).bot(seat, LEVELS.index(style)))
        else:
            game.apply(seat, by_habit(game, seat, style))
    return (0 in game.winners()) / len(game.winners())


def percent_won(players: int, challenger: str, others: str) -> float:
    games = (deal("biter", players, seed=seed) for seed in range(MATCHES))
    wins = sum(share_of_win(game, seed, challenger, others) for seed, game in enumerate(games))
    return 100 * wins / MATCHES


def print_row(*cells: object) -> None:
    print("".join(f"{cell:>12}" for cell in cells), flush=True)


def main() -> None:
    print_row("players", "against", "fair", *HABITS, *LEVELS)
    with using_packs("biter"):
        for players in (3, 5, 8):
            for others in LEVELS:
                won = [round(percent_won(players, style, others)) for style in HABITS + LEVELS]
                print_row(players, others, f"{100 / players:.1f}", *won)


if __name__ == "__main__":
    main()
