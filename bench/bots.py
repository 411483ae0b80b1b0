"""How well the bots play: against random choices, and as a team."""

import argparse
import multiprocessing
import random
from typing import Any

import buzzdeck  # noqa: F401  (makes the engine importable)
from engine.autoplay import RANDOM, Autoplay
from engine.modes.circle_share import OPEN, PASS
from engine.modes.go_shark import SHOW
from engine.modes.lizards import has_partner
from engine.modes.ocean import DECK, DISCARDS
from engine.newgame import new_game

_SHARP = 2


def beats_random(mode: str, seed: int) -> bool:
    game, seat = new_game(mode, 2, seed), seed % 2
    bots = Autoplay(game, [RANDOM, _SHARP] if seat else [_SHARP, RANDOM], seed)
    while not game.over():
        bots.step()
    return game.winners() == [seat]


def team_finishes(mode: str, players: int, level: int, stubborn: bool, seed: int) -> bool:
    """The stubborn seat 0 never gives up a pair in the first 20 rounds."""
    game: Any = new_game(mode, players, seed)
    bots = Autoplay(game, [level] * players, seed)
    while not game.over():
        if stubborn and game.waiting & 1 and game.rounds <= 20:
            hand = game.pile(0)
            choices = game.choices(0)
            spare = [
                c for c in choices if c >= PASS or hand.count(c) > 1 or not has_partner(c, hand)
            ]
            cards = [choice for choice in spare if choice < PASS]
            game.apply(
                0, OPEN if OPEN in choices else random.Random(game.rounds).choice(cards or spare)
            )
        else:
            bots.step()
    return bool(game.winners())


def _playout(game: Any, seat: int, chance: random.Random) -> bool:
    while not game.over():
        turn = game.seats(game.waiting)[0]
        game.play(turn, game.bot(turn, _SHARP) if turn == seat else chance.choice(game.offer(turn)))
    return game.winners() == [seat]


def _guess(game: Any, seat: int, chance: random.Random) -> Any:
    """A copy with fresh dice and the unseen cards dealt again."""
    other = 1 - seat
    for _ in range(30):
        guess = type(game)(bytearray(game.state))
        guess._keep(chance.randrange(1, 1 << 29))
        unseen = [card for pile in (other, DECK) for card in game.pile(pile)]
        unseen += game.pile(DISCARDS)[: game.size(DISCARDS) - 4 * game.matches]
        chance.shuffle(unseen)
        for pile in (other, DECK):
            guess.arrange(pile, [unseen.pop() for _ in range(game.size(pile))])
        held = [len(guess.of_kind(other, kind)) for kind in range(6)]
        if max(held) < 4 and all(held[kind] for kind in range(6) if game.hints[other] >> kind & 1):
            break
    return guess


def search_beats_random(seed: int, playouts: int = 40) -> bool:
    """Go Shark by Monte Carlo search, which no board could afford, to see what luck allows."""
    game, seat, chance = new_game("go-shark", 2, seed), seed % 2, random.Random(seed)
    while not game.over():
        turn = game.seats(game.waiting)[0]
        choices = game.choices(turn)
        if turn != seat or game.phase == SHOW or len(choices) == 1:
            game.apply(turn, chance.choice(choices))
            continue
        wins = dict.fromkeys(choices, 0)
        for _ in range(playouts):
            guess, luck = _guess(game, seat, chance), chance.random()
            for choice in choices:
                trial = type(game)(bytearray(guess.state))
                trial.play(seat, choice)
                wins[choice] += _playout(trial, seat, random.Random(luck))
        game.apply(seat, max(choices, key=wins.__getitem__))
    return game.winners() == [seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    seeds = range(parser.parse_args().matches)
    with multiprocessing.Pool() as pool:
        for mode in ("abyssal", "go-shark", "minimalist"):
            won = pool.starmap(beats_random, [(mode, seed) for seed in seeds])
            print(f"{mode}: sharp beat random in {sum(won) / len(won):.1%}", flush=True)
        for mode in ("circle-share", "circle-dice", "circle-simple"):
            for stubborn in (False, True):
                rates = []
                for players in range(3, 9):
                    jobs = [(mode, players, seed % 3, stubborn, seed) for seed in seeds]
                    rates.append(f"{sum(pool.starmap(team_finishes, jobs)) / len(jobs):.1%}")
                print(f"{mode}{', one stubborn' * stubborn}, 3 to 8 finish:", *rates, flush=True)
        won = pool.map(search_beats_random, seeds)
        print(
            f"go-shark: search from the seat's knowledge beat random in {sum(won) / len(won):.1%}"
        )


if __name__ == "__main__":
    main()
