"""What runs in a worker process. It keeps nothing: a bot is rebuilt from its seed and past views."""

from typing import NamedTuple

from worldsfair.core.bot import LEVELS, Bot
from worldsfair.core.checks import brief
from worldsfair.core.decks import Deck
from worldsfair.core.own_bots import own_bot
from worldsfair.core.shapes import Record
from worldsfair.games import GAMES, load
from worldsfair.tables.chat import LONGEST_LINE, LONGEST_MOVE, is_readable
from worldsfair.tables.state import Surroundings


class BotSeat(NamedTuple):
    seat: int
    level: str
    """One of the levels, or the operator's name for a bot of their own."""
    seed: int


class Question(NamedTuple):
    record: Record
    bots: list[BotSeat]
    surroundings: Surroundings
    deck: Deck | None
    seconds: float | None = None


class Answer(NamedTuple):
    seat: int
    move: str
    remark: str | None


def think(question: Question) -> Answer | None:
    """The move of the first bot that has one."""
    kind = GAMES[question.record["game"]]
    game = load(question.record)
    for seat, level, seed in question.bots:
        if level in LEVELS:
            bot = kind.make_bot(level, seed, question.seconds, question.deck)
        else:
            bot = own_bot(level, seed)
        if bot.remembers:
            _remind(bot, seat, question)
        if move := bot.choose(game.view(seat) | question.surroundings, game.legal_moves(seat)):
            return Answer(seat, _checked_move(move), _checked_remark(bot.remark()))
    return None


def _checked_move(move: object) -> str:
    """An operator's own bot is held to what a person may send."""
    if not isinstance(move, str) or len(move) > LONGEST_MOVE:
        raise ValueError(f"A move is a text of {LONGEST_MOVE} characters at most, not {brief(move)}.")
    return _storable(move)


def _checked_remark(remark: object) -> str | None:
    if not isinstance(remark, str):
        return None
    line = _storable(remark.strip())
    line = line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"
    return line if is_readable(line) else None


def _storable(text: str) -> str:
    """A Python string may hold half a character, and JSON on disk may not."""
    return text.encode(errors="replace").decode()


def _remind(bot: Bot, seat: int, question: Question) -> None:
    past = load(question.record | {"moves": []})
    for mover, move in question.record["moves"]:
        if past.to_act():
            bot.observe(past.view(seat) | question.surroundings)
        past.play(mover, move)
