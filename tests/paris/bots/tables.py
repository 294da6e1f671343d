"""Bots at a table, with a small deck of family photos that has nothing to do with the standard one."""

import random

import worldsfair
from tests.paris.positions import draw, narration, pair
from worldsfair.core.decks import Card, Deck, Motif
from worldsfair.paris.bots import make_bot

# Cards 1 to 4 start the stories, and 5 to 10 lie in the first round's slots.
PHOTOS = Deck(
    "photos",
    (
        Card("A horse in a paddock."),
        Card("Our old piano."),
        Card("A plate of sandwiches."),
        Card("A red tractor."),
        Card("A rowing boat tied to a jetty."),
        Card("A chef slices bread in a kitchen."),
        Card("A train pulls into a station."),
        Card("A boy plays the violin."),
        Card("A pony jumps a fence."),
        Card("A snowman under a lamp.", motifs=(Motif("lamp", 80, 10), Motif("snowman", 40, 70))),
    ),
)
STORIES = [
    "I need to cross the river.",
    "I am starving and want supper.",
    "I will buy a ticket and travel.",
    "I want to hear music.",
]


def bot(level="hard", seed=0, deck=PHOTOS, seconds=None):
    return make_bot(level, seed, seconds, deck)


def told(stories=STORIES, **position):
    """At the Pairing, where the plain reading of STORIES is `pair 1 2 3 4`."""
    game = narration(**position)
    for seat, story in enumerate(stories):
        game.play(seat, f"tell {story}")
    return draw(game)


def investigating(stories=STORIES, slots=None, **position):
    return pair(told(stories, **position), slots)


def ask(player, game, seat, people=None, language=None):
    table = {"people": people, "language": language}
    view = game.view(seat) | {key: value for key, value in table.items() if value is not None}
    return player.choose(view, game.legal_moves(seat))


def settle(game, people=(), deck=PHOTOS):
    """The bots move until all wait or the Investigation is over. Gives their moves and remarks."""
    said = []
    while game.view(None)["phase"] in ("investigation", "show", "swap"):
        assert len(said) < 50
        for seat in sorted(set(game.to_act()) - set(people)):
            player = bot(deck=deck)
            if move := ask(player, game, seat, list(people)):
                game.play(seat, move)
                said.append((move, player.remark()))
                break
        else:
            break
    return said


def bots_alone(players, seed, levels=("normal",), deck=None, people=None, language=None, **options):
    """Plays a game, asking the bots in any order. Yields it before each move, with the seat, move and bot."""
    game, rng = worldsfair.new_game("paris", players, options), random.Random(seed)
    bots = [bot(levels[seat % len(levels)], seed * 10 + seat, deck) for seat in range(players)]
    while game.resolve_chance(rng) or game.result() is None:
        assert game.moves_played < 600, "the bots go round in circles"
        for seat, player in enumerate(bots):
            player.observe(game.view(seat))
        asked = rng.sample(game.to_act(), len(game.to_act()))
        answers = ((seat, ask(bots[seat], game, seat, people, language)) for seat in asked)
        seat, move = next(((seat, move) for seat, move in answers if move), (None, None))
        assert move, "all the bots wait"
        yield game, seat, move, bots[seat]
        game.play(seat, move)
