"""Setting up positions by hand."""

from engine.newgame import new_game


def rigged(mode, hands, options=None, spare=8):
    """A dealt match in which each seat holds just these cards, taken from wherever they lie."""
    game = new_game(mode, len(hands), 1, options)
    if mode == "minimalist" and game.wild == 255:
        game.apply(game.seats(game.waiting)[0], 0)
    for seat in game.seats():
        game.draw(seat, spare, 255)
    for seat, cards in enumerate(hands):
        for card in cards:
            fetch(game, card, seat)
    return game


def fetch(game, card, target):
    source = [pile for pile in range(8, game.PILES) if card in game.pile(pile)][0]
    if source == target:
        game.move(card, source, 7)
        source = 7
    game.move(card, source, target)


def hand(game, seat):
    return sorted(game.pile(seat))
