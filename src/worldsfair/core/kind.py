from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from worldsfair.core.asides import AsideRules
from worldsfair.core.bot import LEVELS, Bot, BotModel
from worldsfair.core.checks import whole
from worldsfair.core.coach import Coach
from worldsfair.core.decks import Deck, Decks
from worldsfair.core.editions import Editions
from worldsfair.core.game import Entry, Game, View
from worldsfair.core.messages import Message
from worldsfair.core.puzzles import Puzzles
from worldsfair.core.shapes import Result

G_co = TypeVar("G_co", bound=Game, default=Game, covariant=True)


@dataclass(frozen=True)
class GameKind(Generic[G_co]):
    """A game's entry in the registry: all that the rest of the project knows of it."""

    name: str
    title: str
    players: range
    editions: Editions[Any]
    game: Callable[[int, object, Any], G_co]
    make_bot: Callable[[str, int | None, float | None, Deck | None], Bot]
    """Takes the level, the seed, the seconds for a move and the deck (None for the standard one)."""
    ladder: tuple[str, ...] = ()
    """Its levels beyond the usual three, weakest first. Their strength depends on no clock."""
    out_of_reach: Callable[[], Sequence[str]] = tuple
    """Those of the ladder's levels that are too slow for a table on this machine."""
    secret_record: bool = False
    """Whether the record of an unfinished game would give a secret away."""
    same_views: bool = False
    """Whether every seat's view is the spectator's but for `seat`, so that a server can make it once."""
    decks: Decks | None = None
    languages: tuple[str, ...] = ("en",)
    """Those in which its bots can tell and read, for a game that is played with words."""
    bot_model: BotModel | None = None
    coach: Coach | None = None
    puzzles: Puzzles | None = None
    prompt: Callable[[Any, Deck | None, int], str] | None = None
    """Help for a player who is stuck for words. Takes their view, the deck and how often they have asked."""
    asides: AsideRules | None = None
    cooperative: bool = False
    """Whether all win or lose together."""
    draw: Callable[[Any, Sequence[str]], str] | None = None
    """A view as plain text. Takes the view and the players' names."""
    view_type: object = View
    """The TypedDict of its views. It reaches the OpenAPI document, and from there the page."""
    entry_type: object = Entry
    """The same for its log: a union of TypedDicts, told apart by `key`."""
    result_type: object = Result
    aside_type: object = None
    reason_type: object = None
    """For its coach's reasons, as in `Advice[reason_type]`: another union told apart by `key`."""
    explanation_type: object = None
    """The same for its puzzles, as in `Attempt[explanation_type]`."""
    finding_type: object = None
    """The same for the sentences of its coach's lessons."""

    @property
    def levels(self) -> tuple[str, ...]:
        return (*LEVELS, *self.ladder)

    def start(
        self, players: object, options: object = None, edition: Mapping[str, Any] | None = None
    ) -> G_co:
        count = whole(
            Message("players_in", "In {game}, players", game=self.title),
            players,
            self.players[0],
            self.players[-1],
        )
        return self.game(count, options, self.editions.make(edition))
