"""What runs in a bot's worker process. It keeps nothing: a bot is rebuilt from its seed and past views."""

import multiprocessing
import os
import signal
import threading
from typing import Any, NamedTuple

from worldsfair.core.bot import Bot
from worldsfair.core.decks import Deck
from worldsfair.core.game import Game, View
from worldsfair.games import GAMES, load


class BotSeat(NamedTuple):
    seat: int
    level: str
    seed: int


class Question(NamedTuple):
    record: dict[str, Any]
    bots: list[BotSeat]
    people: list[int]
    deck: Deck | None


class Answer(NamedTuple):
    seat: int
    move: str
    remark: str | None


def begin_work() -> None:
    # Ctrl+C reaches the whole process group; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_server, daemon=True).start()
    for kind in GAMES.values():
        if kind.bot_model:
            kind.bot_model.never_wait()


def _leave_with_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def think(question: Question) -> Answer | None:
    """The move of the first bot that has one."""
    kind = GAMES[question.record["game"]]
    game = load(question.record)
    for seat, level, seed in question.bots:
        bot = kind.make_bot(level, seed, None, question.deck)
        if bot.remembers:
            _remind(bot, seat, question)
        if move := bot.choose(_view(game, seat, question), game.legal_moves(seat)):
            return Answer(seat, move, bot.remark())
    return None


def _remind(bot: Bot, seat: int, question: Question) -> None:
    past = load(question.record | {"moves": []})
    for mover, move in question.record["moves"]:
        if past.to_act():
            bot.observe(_view(past, seat, question))
        past.play(mover, move)


def _view(game: Game, seat: int, question: Question) -> View:
    return game.view(seat) | {"people": question.people}
