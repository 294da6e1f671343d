"""Positions of Paris, laid out by hand. Seat n starts with card n + 1, and each draw is the lowest card."""

import worldsfair


def draw(game):
    while (outcomes := game.chance_outcomes()) and outcomes[0][0].startswith("draw"):
        game.play("chance", outcomes[0][0])
    return game


def narration(players=4, rows=(), beast=None, item=None, **options):
    game = draw(worldsfair.new_game("paris", players, options))
    state = game._state
    for player, row in zip(state.players, rows, strict=False):
        player.row = row
    state.beast = state.beast if beast is None else beast
    state.item = item
    return game


def tell_all(game):
    while game.view(None)["phase"] == "narration":
        [seat] = game.to_act()
        game.play(seat, f"tell The story of seat {seat}.")
    return draw(game)


def pair(game, slots=None):
    """By default seat n gets slot n + 1."""
    slots = slots or range(1, game.players + 1)
    game.play(game.view(None)["main"], "pair " + " ".join(map(str, slots)))
    return game


def investigation(*args, slots=None, **more):
    return pair(tell_all(narration(*args, **more)), slots)


def mark(game, slots):
    for owner, slot in enumerate(slots):
        game.play(game.to_act()[0], f"mark {owner} {slot}")
    return game


def agree(game):
    for seat in game.to_act():
        game.play(seat, "agree")
    return game


def guess(game, slots):
    return agree(mark(game, slots))


def final_scene(item=None):
    """Y3, at its Narration: seats 0 and 1 are captured, seat 1 leads, and the chest holds two Rings."""
    return guess(investigation(rows=[0, 0, 2, 2], beast=-1, item=item), [2, 1, 4, 3])


def each(game, key):
    return [player[key] for player in game.view(None)["players"]]


def shown(game, *keys):
    return tuple(game.view(None)[key] for key in keys)
