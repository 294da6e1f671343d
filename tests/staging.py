"""Puts a chosen position on a server's table, by storing the events that lead to it."""

import asyncio
import itertools
import random
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import worldsfair
from tests.servers import Table
from worldsfair.games import kind_of
from worldsfair.tables.commands.opening import TableRequest, set_up
from worldsfair.tables.decks.catalogue import Catalogue
from worldsfair.tables.store import Store
from worldsfair.tables.tokens import hashed

NAMES = ("Ada", "Bertrand", "Colette", "Dmitri", "Eugénie", "Farid")
STORIES = (
    "I follow the lamplighter down to the river, and mean to cross it before dawn.",
    "Something is watching me from the roofs. I look for a door, any door, and go in.",
    "The key in my pocket is warm. I want to find what it opens.",
    "",
)


def sensible_move(legal, view, rng, pairing=None, accuracy=0.7):
    """Random, but leaning so that Paris gets somewhere."""
    if "tell" in legal:
        return f"tell {rng.choice(STORIES)}".strip()
    if "agree" in legal:
        return "agree"
    if view.get("phase") == "investigation" and None in view["marks"]:
        owner = view["marks"].index(None)
        free = [slot for slot in range(1, len(view["slots"]) + 1) if slot not in view["marks"]]
        right = pairing and pairing[owner] in free and rng.random() < accuracy
        return f"mark {owner} {pairing[owner] if right else rng.choice(free)}"
    return None if view.get("phase") == "investigation" else rng.choice(legal)


def game_until(name, players, wanted):
    """The first seeded game to reach a position for which `wanted(spectator's view)` holds."""
    for seed in range(500):
        rng, game = random.Random(seed), worldsfair.new_game(name, players)
        while True:
            game.resolve_chance(rng)
            view = game.view(None)
            if wanted(view):
                return game
            if game.result():
                break
            pairing = game.view(view["main"])["pairing"] if "main" in view else None
            moves = (
                (seat, sensible_move(game.legal_moves(seat), view, rng, pairing)) for seat in game.to_act()
            )
            game.play(*next(move for move in moves if move[1]))
    raise AssertionError("No game reached that position.")


def before_the_item(view):
    """Paris. At a staged table the server would draw the Item anew, and the Vortex stops a reveal."""
    return max(player["row"] for player in view["players"]) < view["board"]["item"]


def stage(server, game, bots=(), names=NAMES, lead="bots", then=()):
    record, kind = game.record(), kind_of(game.name)
    seats = ["bot:normal" if seat in bots else "open" for seat in range(game.players)]
    tokens = {seat: secrets.token_urlsafe() for seat in range(game.players) if seat not in bots}
    events = [
        {"type": "sit", "seat": s, "name": names[s], "token_hash": hashed(t)} for s, t in tokens.items()
    ]
    events.append({"type": "start", "options": record["options"], "chance": []})
    counter = itertools.count()
    for mover, move in record["moves"]:
        if mover == "chance":
            events[-1]["chance"].append(move)
        else:
            events.append(
                {"type": "move", "seat": mover, "id": f"{next(counter)}", "move": move, "chance": []}
            )

    async def store_it(store):
        deck = await Catalogue(store).deck(kind, None) if kind.decks else None
        setup, id = set_up(TableRequest(kind, seats, lead=lead), deck), secrets.token_hex(12)
        await store.create(id, setup, [*events, *then])
        return Table(server, id, setup["invite"], tokens)

    # In a thread, since Playwright keeps an event loop running in this one.
    with closing(Store(server.db)) as store, ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, store_it(store)).result()
