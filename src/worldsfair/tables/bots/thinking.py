"""What runs in a worker process. It keeps nothing: a bot is rebuilt from its seed and past views."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from worldsfair.core.asides import Aside
from worldsfair.core.bot import Bot
from worldsfair.core.checks import brief
from worldsfair.core.decks import Deck
from worldsfair.core.language_model import Prompt
from worldsfair.core.own_bots import own_bot
from worldsfair.core.shapes import Record
from worldsfair.games import GAMES, load
from worldsfair.tables.chat import LONGEST_LINE, LONGEST_MOVE, is_readable
from worldsfair.tables.seating import Seat
from worldsfair.tables.state import Surroundings

Replies = Mapping[Prompt, str | None]


class BotSeat(NamedTuple):
    seat: int
    level: str
    """One of the levels, or the operator's name for a bot of their own."""
    seed: int


class Question(NamedTuple):
    record: Record
    bots: Sequence[BotSeat]
    surroundings: Surroundings
    deck: Deck | None
    seconds: float | None = None
    replies: Replies | None = None
    """What the language model has said so far, or None on a server without one."""


class Answer(NamedTuple):
    seat: int
    move: str
    remark: str | None
    asides: Sequence[Aside] = ()


class Advice(NamedTuple):
    round: int
    aside: Aside | None
    remark: str | None


class Unanswered(Exception):
    """A bot has a prompt for the language model. The server gets a reply, and puts its question again."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self.prompt = prompt


def bot_in(seats: Sequence[Seat], seat: int) -> BotSeat:
    return BotSeat(seat, seats[seat].level or "", seats[seat].seed or 0)


def think(question: Question) -> Answer | None:
    """The move of the first bot that has one."""
    game = load(question.record)
    for who in question.bots:
        bot = _rebuilt(who, question)
        if move := bot.choose(game.view(who.seat) | question.surroundings, game.legal_moves(who.seat)):
            asides = bot.asides() if who.level in GAMES[game.name].levels else ()
            return Answer(who.seat, _checked_move(move), _checked_remark(bot.remark()), asides)
    return None


def advise(about: int | None, question: Question) -> Advice | None:
    """None if the moment for it has passed."""
    (who,), rules = question.bots, GAMES[question.record["game"]].asides
    view = load(question.record).view(who.seat) | question.surroundings
    if rules is None or rules.why_no_advice(view, about):
        return None
    bot = _rebuilt(who, question)
    return Advice(view["round"], bot.advise(view, about), _checked_remark(bot.remark()))


def react(question: Question) -> str | None:
    (who,) = question.bots
    view = load(question.record).view(who.seat) | question.surroundings
    return _checked_remark(_rebuilt(who, question).react(view))


def _rebuilt(who: BotSeat, question: Question) -> Bot:
    kind = GAMES[question.record["game"]]
    if who.level in kind.levels:
        bot = kind.make_bot(who.level, who.seed, question.seconds, question.deck)
        bot.language_model = None if question.replies is None else partial(_reply, question.replies)
    else:
        bot = own_bot(who.level, who.seed)
    if bot.remembers:
        _remind(bot, who.seat, question)
    return bot


def _reply(replies: Replies, prompt: Prompt) -> str | None:
    if prompt not in replies:
        raise Unanswered(prompt)
    return replies[prompt]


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
