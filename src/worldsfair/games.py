"""The registry: the one place that names the games."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from worldsfair import bruxelles, paris
from worldsfair.core import records
from worldsfair.core.bot import Bot, check_bot, check_level
from worldsfair.core.checks import both, brief
from worldsfair.core.decks import Deck
from worldsfair.core.editions import read_edition
from worldsfair.core.errors import UserError
from worldsfair.core.game import Game
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message

GAMES: Mapping[str, GameKind] = {kind.name: kind for kind in (bruxelles.KIND, paris.KIND)}


def kind_of(name: object) -> GameKind:
    if not isinstance(name, str) or name not in GAMES:
        raise UserError(
            Message(
                "no_such_game",
                "There is no game {given}; the games are {games}.",
                given=brief(name),
                games=both(GAMES),
            )
        )
    return GAMES[name]


def new_game(
    name: str,
    players: int,
    options: Mapping[str, Any] | None = None,
    edition: str | os.PathLike[str] | None = None,
) -> Game[Any, Any, Any]:
    """A game before its first chance move. `edition` is the path of an edition file."""
    kind = kind_of(name)
    if edition is None:
        return kind.start(players, options)
    return kind.start(players, options, read_edition(edition, {name: kind.editions})[1])


def load(record: Mapping[str, Any]) -> Game[Any, Any, Any]:
    """The game that a record leads to."""
    return records.load(record, GAMES)


def make_bot(
    name: str,
    level: str,
    seed: int | None = None,
    seconds: float | None = None,
    deck: str | os.PathLike[str] | None = None,
    *,
    simulations: int | None = None,
) -> Bot:
    """A bot for the game `name`. `deck` is the path of a deck folder, for a game played with one.

    `simulations` replaces the clock of a bot that searches, so that a seed always gives the same moves.
    A level of the game's ladder has a count of its own, and heeds neither it nor `seconds`.
    """
    kind = kind_of(name)
    check_level(level, kind.levels)
    check_bot(seed, seconds, simulations)
    bot = kind.make_bot(level, seed, seconds, None if deck is None else _deck(kind, deck))
    bot.simulations = simulations
    return bot


def _deck(kind: GameKind, deck: object) -> Deck:
    if kind.decks is None:
        raise UserError(
            Message("game_without_deck", "{game} is not played with a deck of pictures.", game=kind.title)
        )
    if not isinstance(deck, str | os.PathLike):
        raise UserError(f"deck must be the path of a folder, not {brief(deck)}.")
    return kind.decks.describe(Path(deck))
